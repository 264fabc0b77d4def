"""A region as the rulebook lists it."""

from collections.abc import Iterator

from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Value
from warlog.domain.model.factions.listing import FactionListing
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.regions.region import NEUTRAL
from warlog.domain.model.stronghold.ramparts import Rampart
from warlog.domain.model.stronghold.resources import Amounts
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.stronghold.units import UnitType


class Conquest(Value):
    """The mission that takes a region."""

    conflict: Conflict
    difficulty: Amount


class RegionListing(Listing, section="regions", noun="region"):
    """A region as it stands when a campaign is founded."""

    owner: str = NEUTRAL
    capital: bool = False
    yields: Amounts = Amounts()
    rampart: Rampart | None = None
    conquest: Conquest | None = None
    """What it takes while its first owner holds it, if that is not the owner's warfare rating."""
    sweep_reward: Tally = Tally()
    """Units given for winning it with all five issues."""

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        if self.owner not in (STRONGHOLD, NEUTRAL, *book.all(FactionListing)):
            yield f"owner: there is no faction {self.owner!r}"
        if self.owner == NEUTRAL and self.conquest is None:
            yield "conquest: a neutral region needs a conflict and a difficulty"
        if self.id in (STRONGHOLD, *book.all(FactionListing)):
            yield "name: a region cannot share its id with a faction"
        for unit, _ in self.sweep_reward:
            if unit not in book.all(UnitType):
                yield f"sweep_reward: there is no unit {unit!r}"
