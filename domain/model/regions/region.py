"""A region: its owner, its yield and its rampart."""

from __future__ import annotations

from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.core.values import Value
from warlog.domain.model.stronghold.ramparts import Rampart
from warlog.domain.model.stronghold.resources import Amounts, Pool

NEUTRAL = "neutral"
REBELS = "rebels"


class Troops(Value):
    """Some units of one kind and one owner."""

    owner: str
    """The Stronghold, a faction, or nothing for an army of no faction."""
    unit: str
    count: int


class Region(Aggregate, kind="region"):
    """A part of the map. Its owner is the Stronghold, a faction, `NEUTRAL` or `REBELS`."""

    name: str
    owner: str
    yields: Amounts
    capital_of: str = ""
    rampart: Rampart | None = None

    def cede(self, to: str, cause: str) -> None:
        """A rampart never changes hands."""
        self.record(RegionCeded(before=self.owner, owner=to, cause=cause))
        if self.rampart:
            self.record(RampartChanged(rampart=None))

    def change_yield(self, to: Amounts, cause: str) -> None:
        if to != self.yields:
            self.record(YieldChanged(yields=to, cause=cause))


class RegionCharted(Creation[Region], name="region.charted"):
    name: str
    owner: str
    yields: Amounts
    capital_of: str = ""
    rampart: Rampart | None = None

    def create(self, id: str) -> Region:
        return Region(id=id, **dict(self))


class RegionDescribed(Event[Region], name="region.described"):
    name: str
    capital_of: str = ""

    def apply(self, region: Region) -> None:
        region.name = self.name
        region.capital_of = self.capital_of


class RegionCeded(Event[Region], name="region.ceded"):
    before: str
    owner: str
    cause: str

    def apply(self, region: Region) -> None:
        region.owner = self.owner


class YieldChanged(Event[Region], name="region.yield-changed"):
    yields: Amounts
    cause: str

    def apply(self, region: Region) -> None:
        region.yields = self.yields


class RampartChanged(Event[Region], name="region.rampart-changed"):
    rampart: Rampart | None
    paid: Pool = Pool()

    def apply(self, region: Region) -> None:
        region.rampart = self.rampart


class CasualtiesSuffered(Event[Region], name="region.casualties-suffered"):
    casualties: tuple[Troops, ...]
    costs: tuple[tuple[str, int], ...] = ()
    """The stability that each owner was charged."""
