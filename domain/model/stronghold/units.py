"""The kinds of unit, with their prices and their figures in warfare."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, spaced
from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Choice, Name, Value
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.resources import Amounts

MILITIA = "militia"


def counted_units(number: int, unit: str) -> str:
    """A unit's id is its plural: `3 archers`, `1 archer`, `1 pikeman`, `1 militia`."""
    plural = spaced(unit)
    return counted(number, _singular(plural), plural)


def _singular(plural: str) -> str:
    if plural.endswith("men"):
        return plural.removesuffix("men") + "man"
    if plural.endswith(("ss", "us")):
        return plural
    return plural.removesuffix("s")


class RangedSkill(Choice):
    MARKSMANSHIP = "marksmanship"
    LORE = "lore"
    SIEGE = "siege"


class Ranged(Value):
    """How a unit shoots."""

    skill: RangedSkill
    rank: Amount
    aimed: Amount | None = None
    """The rank when its force has not moved."""
    range: Amount | None = None


class Trait(Choice):
    """A rule of warfare that only some units have."""

    PINNED = "pinned"
    """It cannot shoot while an enemy unit shares its zone."""
    FORCED_MARCH = "forced-march"
    """A force of nothing else may make a long move and still clash."""
    MOUNTED_ARCHERS = "mounted-archers"
    """It shoots after any move, and attacks with fortune on a turn in which it has moved."""
    SOARING = "soaring"
    """It shoots over a rampart."""
    SUMMONED = "summoned"
    """Developments do nothing for it."""


class Body(Value):
    """What makes a unit a character too: it leads itself, and takes stress."""

    skills: Tally
    boxes: Amount


class UnitType(Listing, section="units", noun="unit"):
    """One kind of unit, such as militia."""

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
    guard: Tally = Tally()
    """What it adds to its Armor against each kind of unit."""
    body: Body | None = None
    traits: tuple[Trait, ...] = ()
    stunts: tuple[Name, ...] = ()
    aspects: tuple[Name, ...] = ()

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        if self.needs and self.needs not in book.all(Development):
            yield f"needs: there is no development {self.needs!r}"
