"""Gaining a narrative advantage: at set-up, by strategy, or from a cache."""

from typing import NamedTuple

from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, new_id
from warlog.domain.encounters.overworld.events.strategy import AdvantageGained
from warlog.domain.encounters.overworld.pieces.advantages import Advantage
from warlog.domain.encounters.overworld.pieces.effects import Effect
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.units import Army
from warlog.domain.encounters.overworld.state import War


class Tie(NamedTuple):
    """The army or the hex, if either, that a narrative advantage is limited to."""

    army: str = ""
    hex: Hex | None = None

    @property
    def as_option(self) -> str | None:
        """What `--on` would be given."""
        if self.hex:
            return str(self.hex)
        return self.army or None


_UNTIED = Tie()


def read_tie(war: War, typed: str | None, affected: Side) -> Tie:
    """An army that is named must be of the side whose rolls are affected."""
    if typed is None:
        return _UNTIED
    if war.means_a_hex(typed):
        hex = Hex(typed)
        war.map.require_passable(hex)
        return Tie(hex=hex)
    army = war.find(typed, Army)
    if army.side is not affected:
        raise Refused(
            f"This would fall on {possessive(affected.label)} rolls, "
            f"so it cannot be tied to {army.name}."
        )
    return Tie(army=army.id)


def require_advantage_name(name: str) -> None:
    """An advantage that is gained later will need an id, which not every name can give."""
    new_id(name)


def gain_advantage(
    war: War,
    side: Side,
    name: str,
    effect: Effect,
    *,
    uses: int = 1,
    tie: Tie = _UNTIED,
    fresh: bool = False,
) -> None:
    """A `fresh` one may be swapped in this turn."""
    advantage = Advantage(
        id=new_id(name, war.advantages),
        name=name,
        side=side,
        effect=effect,
        uses=uses,
        army=tie.army,
        hex=tie.hex,
    )
    war.record(AdvantageGained(advantage=advantage, fresh=fresh))


def find_advantage(war: War, typed: str) -> Advantage:
    """One that either side holds."""
    return find(typed, war.advantages, "narrative advantage")
