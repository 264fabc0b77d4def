"""Armies fight, take damage, and clear hexes."""

from warlog.domain.core.events import Event
from warlog.domain.core.values import Value
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.throws import Throw
from warlog.domain.encounters.overworld.state import Opening, War


class Effort(Value):
    """One army's half of a fight."""

    throw: Throw
    leader: str = ""
    """Who led it in person."""
    excuse: str = ""
    """The class or kit, and the reason, that let a skill of another attribute count."""


class Attacked(Event[War], name="overworld.attacked"):
    attack: Effort
    defence: Effort
    distance: int = 1
    loser: str = ""
    """A tie has none."""
    damage: int = 0


class HpChanged(Event[War], name="overworld.hp-changed"):
    army: str
    by: int
    hp: int

    def apply(self, war: War) -> None:
        war.change(self.army, hp=self.hp)


class ArmyDestroyed(Event[War], name="overworld.army-destroyed"):
    army: str
    stranded: tuple[str, ...] = ()
    """Those who were aboard."""

    def apply(self, war: War) -> None:
        war.change(self.army, at=None)
        for id in self.stranded:
            war.change(id, host="")


class OpeningChanged(Event[War], name="overworld.opening-changed"):
    """A victor is offered the hex that it has cleared or, with None, has made its choice."""

    opening: Opening | None

    def apply(self, war: War) -> None:
        war.opening = self.opening


class Stayed(Event[War], name="overworld.stayed"):
    """A victor leaves the hex that it has cleared empty."""

    army: str
    at: Hex
