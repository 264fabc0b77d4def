"""A faction as the rulebook lists it."""

from collections.abc import Iterator

from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Name
from warlog.domain.model.factions.faction import EMPIRE, RESISTANCE, Market, Role
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.stronghold.units import UnitType


class FactionListing(Listing, section="factions", noun="faction"):
    """A faction as a campaign first meets it."""

    ratings: Tally
    units: Tally = Tally()
    tragedy_units: Tally = Tally()
    """Figures that replace those of `units` on the hardest difficulty."""
    trade: Market | None = None
    luxurious: bool = False
    aspects: tuple[Name, ...] = ()
    """What can be invoked in talks with it."""

    @property
    def role(self) -> Role:
        return Role(self.id) if self.id in (EMPIRE, RESISTANCE) else Role.MINOR

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        wanted = {Conflict.DIPLOMACY} if self.role is Role.RESISTANCE else set(Conflict)
        if {conflict for conflict, _ in self.ratings} != wanted:
            yield f"ratings: give exactly {', '.join(sorted(wanted))}"
        for unit, count in (*self.units, *self.tragedy_units):
            if unit not in book.all(UnitType):
                yield f"units: there is no unit {unit!r}"
            if count < 0:
                yield f"units.{unit}: this cannot be negative"
