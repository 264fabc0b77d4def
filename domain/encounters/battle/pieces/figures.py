"""Weapons, range keywords and figures, as the rulebook lists them."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import slug
from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.values import Amount, Choice, Count, Name, Value, whole_number

UNARMED = "unarmed"
MOST_DECOYS = 9

Decoys = Annotated[int, Field(ge=1, le=MOST_DECOYS), BeforeValidator(whole_number)]
Damage = tuple[Amount, Amount, Count]
"""For a green, a blue and a red die."""


class Score(Choice):
    """What a check is made against."""

    FIGHT = "fight"
    OPERATE = "operate"
    MOVE = "move"
    STRENGTH = "strength"
    SNEAK = "sneak"
    STUDY = "study"


class Range(Value):
    """Beyond `free` an attack has a penalty, and beyond `furthest` it is not allowed."""

    free: Amount
    furthest: Amount

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.furthest < self.free:
            raise Unreadable("furthest cannot be less than free")
        return self


class RangeListing(Range, Listing, section="battle_ranges", noun="range keyword"):
    """A range under a name that weapons can give, such as `close`."""


class Design(Value):
    """A weapon as a pack or a battle's file describes it."""

    reach: Count | None = None
    range: Name | None = None
    score: Score | None = None
    dice: Count
    damage: Damage

    @model_validator(mode="after")
    def _reach_or_range(self) -> Self:
        if self.reach and self.range:
            raise Unreadable("a weapon has a reach or a range, and not both")
        return self


class WeaponListing(Design, Listing, section="battle_weapons", noun="weapon"):
    """A weapon of the content, which any battle may use."""

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        if self.range and slug(self.range) not in book.all(RangeListing):
            yield f"range: there is no range keyword {self.range!r}"


class Traits(Value):
    """Figures to lay over others. Those left out stay as they were."""

    fight: Count | None = None
    operate: Count | None = None
    move: Count | None = None
    strength: Count | None = None
    sneak: Count | None = None
    study: Count | None = None
    speed: Count | None = None
    sight: Amount | None = None
    out_at: Count | None = None
    """The markers that put it out."""
    decoys: Decoys | None = None
    defences: Amount | None = None
    """Granted by an ability at the start of each turn."""
    weapons: tuple[Name, ...] | None = None

    @property
    def stated(self) -> dict[str, Any]:
        """The traits that are not left out, by name."""
        traits = {name: getattr(self, name) for name in Traits.model_fields}
        return {name: value for name, value in traits.items() if value is not None}


class Figure(Traits, Listing, section="battle_figures", noun="figure"):
    """The traits of a kind of individual, such as a bandit or a unit of archers."""

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        for weapon in self.weapons or ():
            if slug(weapon) not in book.all(WeaponListing):
                yield f"weapons: there is no weapon {weapon!r}"
