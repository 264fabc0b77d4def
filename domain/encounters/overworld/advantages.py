"""Narrative advantages: gained by strategy or from a cache, and spent on rolls."""

from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.names import find, new_id
from warlog.domain.encounters.overworld.effects import Effect
from warlog.domain.encounters.overworld.hexes import HEX_NUMBER, Hex
from warlog.domain.encounters.overworld.rolling import Modifier
from warlog.domain.encounters.overworld.state import Advantage, War
from warlog.domain.encounters.overworld.units import Army, Side


class AdvantageGained(Event[War], name="overworld.advantage-gained"):
    advantage: Advantage
    fresh: bool = False

    def apply(self, war: War) -> None:
        war.advantages[self.advantage.id] = self.advantage
        if self.fresh:
            war.fresh.append(self.advantage.id)


class AdvantageSpent(Event[War], name="overworld.advantage-spent"):
    advantage: str
    name: str
    left: int = 0

    def apply(self, war: War) -> None:
        war.advantages[self.advantage] = war.advantages[self.advantage].but(uses=self.left)
        if not self.left:
            del war.advantages[self.advantage]
            war.fresh = [id for id in war.fresh if id != self.advantage]


class SetbackChanged(Event[War], name="overworld.setback-changed"):
    player: str
    penalty: int = 0

    def apply(self, war: War) -> None:
        war.setbacks[self.player] = self.penalty
        if not self.penalty:
            del war.setbacks[self.player]


def gain(
    war: War,
    side: Side,
    name: str,
    effect: Effect,
    *,
    uses: int = 1,
    tie: str | None = None,
    fresh: bool = False,
) -> None:
    """`tie` is a hex or an army's id, as `read_tie` gives it."""
    advantage = Advantage(
        id=new_id(name, war.advantages),
        name=name,
        side=side,
        effect=effect,
        uses=uses,
        army=tie if tie and not isinstance(tie, Hex) else "",
        hex=tie if isinstance(tie, Hex) else None,
    )
    war.record(AdvantageGained(advantage=advantage, fresh=fresh))


def read_tie(war: War, typed: str | None, rolling: Side) -> str | None:
    """The hex or the army that an advantage is tied to. It falls on that side's rolls."""
    if typed is None:
        return None
    if HEX_NUMBER.fullmatch(typed) and typed not in war.units:
        war.map.require_passable(Hex(typed))
        return Hex(typed)
    army = war.find(typed, Army)
    if army.side is not rolling:
        raise Refused(
            f"This would fall on {possessive(rolling.label)} rolls, "
            f"so it cannot be tied to {army.name}."
        )
    return army.id


def declared(war: War, typed: tuple[str, ...], *armies: Army) -> list[Advantage]:
    """The advantages named for a fight. Each must fit the roll of one of its armies."""
    found = [find(name, war.advantages, "narrative advantage") for name in typed]
    for advantage in found:
        if found.count(advantage) > 1:
            raise Refused(f"{advantage.name} can be used only once on a roll.")
        if not any(map(advantage.fits, armies)):
            tie = war.units[advantage.army].name if advantage.army else advantage.hex
            raise Refused(f"{advantage.name} is tied to {tie}, and does not reach this fight.")
    return found


def worth(advantage: Advantage) -> Modifier:
    return Modifier(source=advantage.name, bonus=advantage.effect.bonus, edge=advantage.effect.edge)


def spend(war: War, advantage: Advantage) -> None:
    war.record(AdvantageSpent(advantage=advantage.id, name=advantage.name, left=advantage.uses - 1))


def suffer_setback(war: War, army: Army) -> list[Modifier]:
    if not (penalty := war.setbacks.get(army.controller)):
        return []
    war.record(SetbackChanged(player=army.controller))
    return [Modifier(source="Setback", bonus=-penalty)]
