"""Commanders and attachés are taken, get away, or are given back."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.throws import Throw
from warlog.domain.encounters.overworld.state import War


class Cornered(Event[War], name="overworld.cornered"):
    """A commander must escape or submit."""

    commander: str
    captor: str

    def apply(self, war: War) -> None:
        war.cornered[self.commander] = self.captor


class EscapeTried(Event[War], name="overworld.escape-tried"):
    flight: Throw
    pursuit: Throw
    escaped: bool

    def apply(self, war: War) -> None:
        del war.cornered[self.flight.who]


class Captured(Event[War], name="overworld.captured"):
    unit: str
    captor: str
    no_way_out: bool = False
    """Whether it is a commander who had nowhere to run."""

    def apply(self, war: War) -> None:
        war.change(self.unit, at=None)
        war.cornered.pop(self.unit, None)


class Freed(Event[War], name="overworld.freed"):
    unit: str
    at: Hex
    rescued: bool = False

    def apply(self, war: War) -> None:
        war.change(self.unit, at=self.at)
