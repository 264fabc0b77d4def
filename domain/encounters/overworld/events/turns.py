"""Turns begin, and orders are counted."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.turns import Phase
from warlog.domain.encounters.overworld.state import War


class TurnBegan(Event[War], name="overworld.turn-began"):
    """One side's part of a phase."""

    phase: Phase
    side: Side

    def apply(self, war: War) -> None:
        war.phase = self.phase
        war.side = self.side
        war.orders = {}
        war.fresh = []
        war.turns += 1


class UnitsReadied(Event[War], name="overworld.units-readied"):
    """In a new round, every unit may act again."""

    def apply(self, war: War) -> None:
        war.acted = []


class OrderGiven(Event[War], name="overworld.order-given"):
    """A controller spends an action."""

    controller: str
    acted: tuple[str, ...] = ()
    """The unit that was ordered, and those aboard it. A strategic action has none."""

    def apply(self, war: War) -> None:
        war.orders[self.controller] = war.orders.get(self.controller, 0) + 1
        war.acted += self.acted
