"""The figures of a war that a group's pack may change."""

from collections.abc import Iterator

from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.values import Amount, Count, Number
from warlog.domain.encounters.overworld.pieces.effects import Effect
from warlog.domain.encounters.overworld.pieces.hexes import Size
from warlog.domain.encounters.overworld.pieces.units import Ability, Attribute
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.units import UnitType

AIDE = "aide"
"""The kind of attaché who is given no other ability."""


class Defaults(Listing, section="overworld", noun="table of defaults"):
    """What a war uses wherever its set-up gives no figure."""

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
    """A stock ability, under a name."""

    @property
    def ability(self) -> Ability:
        return Ability(**{name: getattr(self, name) for name in Ability.model_fields})


class SkillListing(Listing, section="overworld_skills", noun="skill"):
    """A commander's skill, and the attribute that it belongs to."""

    attribute: Attribute | None = None
    for_heroes: Attribute | None = None
    """Its attribute for one of the campaign's heroes."""

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        if not (self.attribute or self.for_heroes):
            yield "attribute: this is required"


class Success(Listing, section="overworld_strategy", noun="strategic outcome"):
    """What a strategic roll earns, from its lowest total up."""

    lowest: Number
    effect: Effect
    uses: Count = 1
    gm_tag: bool = False
    """Whether the GM gains a tag too."""
