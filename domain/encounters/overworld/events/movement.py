"""Units move, and meet what is in the hex that they reach."""

from warlog.domain.core.events import Event
from warlog.domain.core.values import Choice
from warlog.domain.encounters.overworld.pieces.features import Peril
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.throws import Throw
from warlog.domain.encounters.overworld.pieces.units import Rider
from warlog.domain.encounters.overworld.state import War


class Manner(Choice):
    """Why a unit has left its hex."""

    MOVE = "move"
    ESCAPE = "escape"
    OCCUPATION = "occupation"


class Moved(Event[War], name="overworld.moved"):
    """An army takes those aboard with it. One who moves alone leaves their host."""

    unit: str
    start: Hex
    path: tuple[Hex, ...]
    manner: Manner = Manner.MOVE
    carried: tuple[str, ...] = ()

    def apply(self, war: War) -> None:
        for id in (self.unit, *self.carried):
            war.change(id, at=self.path[-1])
        if isinstance(war.units[self.unit], Rider):
            war.change(self.unit, host="")


class Boarded(Event[War], name="overworld.boarded"):
    unit: str
    army: str

    def apply(self, war: War) -> None:
        war.change(self.unit, host=self.army)


class CacheRecovered(Event[War], name="overworld.cache-recovered"):
    unit: str
    at: Hex
    name: str

    def apply(self, war: War) -> None:
        del war.caches[self.at]


class PerilMet(Event[War], name="overworld.peril-met"):
    """The peril is gone, whether or not it did harm."""

    at: Hex
    peril: Peril
    throw: Throw
    damage: int = 0

    def apply(self, war: War) -> None:
        del war.perils[self.at]
