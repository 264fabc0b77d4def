"""The kinds of unit, with their prices and their figures in warfare."""

from collections.abc import Iterator

from warlog.domain.rulebook import Listing, Rulebook
from warlog.domain.stronghold.developments import Development
from warlog.domain.stronghold.resources import Amounts
from warlog.domain.values import Amount, Choice, Name, Value

MILITIA = "militia"


class RangedSkill(Choice):
    MARKSMANSHIP = "marksmanship"
    LORE = "lore"
    SIEGE = "siege"


class Ranged(Value):
    skill: RangedSkill
    rank: Amount
    aimed: Amount | None = None
    """The rank when its force has not moved."""
    range: Amount | None = None


class UnitType(Listing, section="units", noun="unit"):
    price: Amounts | None = None
    """None for a unit that the Stronghold cannot muster."""
    needs: str = ""
    fighting: Amount = 0
    armor: Amount = 0
    movement: Amount = 2
    ranged: Ranged | None = None
    charge: Amount | None = None
    """Its Fighting on a turn in which it has moved."""
    homeland: Amount | None = None
    """Its Fighting while defending a region."""
    traits: tuple[str, ...] = ()
    aspects: tuple[Name, ...] = ()

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        if self.needs and self.needs not in book.all(Development):
            yield f"needs: there is no development {self.needs!r}"
