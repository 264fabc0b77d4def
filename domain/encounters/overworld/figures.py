"""The figures of a war that a group's pack may change."""

from collections.abc import Iterator

from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.values import Amount, Count, Number
from warlog.domain.encounters.overworld.effects import Effect
from warlog.domain.encounters.overworld.hexes import Size
from warlog.domain.encounters.overworld.units import Ability, Attribute
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.units import UnitType

AIDE = "aide"


class Defaults(Listing, section="overworld", noun="table of defaults"):
    size: Size
    attribute: Attribute
    value: Amount
    hp: Count
    range: Count
    movement: Amount
    damage: Count
    skill_bonus: Amount
    tag_bonus: Amount
    peril_number: Amount
    peril_damage: Count
    cache: Effect
    gm_tag: Effect
    setback: Amount
    """What a failed strategic roll takes from the player's next army roll."""
    withdrawal: Amount
    """In days, for the loser."""
    hero_mighty: Skill
    hero_deft: Skill
    hero_smart: Skill
    hero_skill_rank: Count
    """The lowest at which a hero's skill counts in a war."""


def defaults(book: Rulebook) -> Defaults:
    return book.all(Defaults)["defaults"]


class ArmyType(Listing, section="overworld_armies", noun="unit"):
    """A kind of mustered unit, as an army. What it leaves out is the default."""

    attribute: Attribute | None = None
    value: Amount | None = None
    hp: Count | None = None
    """For each unit."""
    range: Count | None = None
    movement: Amount | None = None

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        if self.id not in book.all(UnitType):
            yield f"name: there is no unit {self.id!r}"


class AttacheType(Listing, Ability, section="overworld_attaches", noun="kind of attaché"):
    @property
    def ability(self) -> Ability:
        return Ability(**{name: getattr(self, name) for name in Ability.model_fields})


class SkillListing(Listing, section="overworld_skills", noun="skill"):
    attribute: Attribute | None = None
    for_heroes: Attribute | None = None

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        if not (self.attribute or self.for_heroes):
            yield "attribute: this is required"


class Success(Listing, section="overworld_strategy", noun="strategic outcome"):
    lowest: Number
    effect: Effect
    uses: Count = 1
    gm_tag: bool = False


def success_at(total: int | None, book: Rulebook) -> Success | None:
    """What a strategic roll earns. A critical failure has no total."""
    reached = (s for s in book.all(Success).values() if total is not None and total >= s.lowest)
    return max(reached, key=lambda success: success.lowest, default=None)
