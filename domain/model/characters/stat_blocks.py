"""The opposition's stat blocks, as the rulebook lists them."""

from collections.abc import Iterator
from typing import Literal

from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Choice, Name, Value
from warlog.domain.model.factions.listing import FactionListing
from warlog.domain.model.fate.terms import Conflict, Skill, Slot
from warlog.domain.model.fate.toughness import bonus_slots

THE_AUTARCH = "the-autarch"
UNIT_SKILLS = ("armor", "movement", "siege")


class Tier(Choice):
    """How much someone counts for in a fight."""

    HERO = "hero"
    LEADER = "leader"
    LIEUTENANT = "lieutenant"
    MINION = "minion"

    def slots(self, skills: Tally) -> list[Slot]:
        """A foe's. Skills earn a leader any bonus slot, and a lieutenant the minor ones."""
        bases = {Tier.LEADER: [Slot.MINOR, Slot.MAJOR], Tier.LIEUTENANT: [Slot.MINOR]}
        base = bases.get(self, [])
        severities = {slot.severity for slot in base}
        earned = [slot for slot in bonus_slots(skills.__getitem__) if slot.severity in severities]
        return [*base, *earned]


class Tracks(Value):
    """A foe's boxes and slots as they are printed, where its skills would give others."""

    physical: Amount
    mental: Amount | Literal["shared"]
    """With none it ignores mental stress. If `shared`, the physical boxes take both kinds."""
    slots: tuple[Slot, ...] = ()


class StatBlock(Listing, section="foes", noun="leader or foe"):
    """A faction's leader, or a foe that a mission names."""

    tier: Tier = Tier.LEADER
    faction: str = ""
    """The faction that it leads."""
    skills: Tally = Tally()
    stunts: tuple[Name, ...] = ()
    aspects: tuple[Name, ...] = ()
    mana: Amount | None = None
    numb: bool = False
    """Whether it takes no mental stress."""
    printed: Tracks | None = None
    survives: bool = False
    """Whether it lives through being taken out, though it leads no faction."""
    usually_in: tuple[Conflict, ...] = ()
    """The conflicts of its faction that it comes to, unless others are named."""
    always_in: tuple[Conflict, ...] = ()
    """The conflicts of its faction that it never misses."""
    leads_lent_units: bool = False
    """Whether it comes with the units that its faction lends, and commands them."""

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        if self.faction and self.faction not in book.all(FactionListing):
            yield f"faction: there is no faction {self.faction!r}"
        for skill, _ in self.skills:
            if skill not in (*Skill, *UNIT_SKILLS):
                yield f"skills: there is no skill {skill!r}"
