"""The words of the Fate rules: sides, conflicts, skills, the ladder and harm."""

from warlog.domain.core.english import signed
from warlog.domain.core.values import Choice

_LADDER = (
    "Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary "
    "Astonishing Wondrous Mythic Otherworldly Inconceivable"
)
LADDER = dict(enumerate(_LADDER.split(), start=-2))


def rung(rank: int) -> str:
    """A rank as the ladder words it: `Good (+3)`."""
    return f"{LADDER[rank]} ({signed(rank)})" if rank in LADDER else signed(rank)


class Side(Choice):
    STRONGHOLD = "stronghold"
    AUTARCH = "autarch"

    @property
    def other(self) -> "Side":
        return Side.AUTARCH if self is Side.STRONGHOLD else Side.STRONGHOLD


class Conflict(Choice):
    """The four ways in which a mission is decided."""

    DIPLOMACY = "diplomacy"
    INFILTRATION = "infiltration"
    SKIRMISH = "skirmish"
    WARFARE = "warfare"


class Skill(Choice):
    ATHLETICS = "athletics"
    CHANNELING = "channeling"
    COMMAND = "command"
    DISGUISE = "disguise"
    ENGINEERING = "engineering"
    FIGHTING = "fighting"
    LORE = "lore"
    MARKSMANSHIP = "marksmanship"
    PHYSIQUE = "physique"
    RAPPORT = "rapport"
    SOCIETY = "society"
    STEALTH = "stealth"
    SURVIVAL = "survival"
    TACTICS = "tactics"
    THIEVERY = "thievery"
    WILL = "will"
    WITS = "wits"


class Track(Choice):
    """A kind of stress."""

    PHYSICAL = "physical"
    MENTAL = "mental"

    @property
    def skill(self) -> Skill:
        """The one that sets how many boxes it has."""
        return Skill.PHYSIQUE if self is Track.PHYSICAL else Skill.WILL


class Severity(Choice):
    """How grave a consequence is."""

    MINOR = "minor"
    MAJOR = "major"
    SEVERE = "severe"

    @property
    def absorbs(self) -> int:
        return {Severity.MINOR: 2, Severity.MAJOR: 4, Severity.SEVERE: 6}[self]

    @property
    def steps_to_heal(self) -> int:
        return 2 if self is Severity.SEVERE else 1


class Slot(Choice):
    """A place for one consequence. The bonus slots take only one kind of stress."""

    PHYSICAL_MINOR = "physical-minor"
    MENTAL_MINOR = "mental-minor"
    ASSET_MINOR = "asset-minor"
    MINOR = "minor"
    SECOND_MINOR = "second-minor"
    PHYSICAL_MAJOR = "physical-major"
    MENTAL_MAJOR = "mental-major"
    MAJOR = "major"
    SEVERE = "severe"

    @property
    def severity(self) -> Severity:
        if self is Slot.SEVERE:
            return Severity.SEVERE
        if self in (Slot.MAJOR, Slot.PHYSICAL_MAJOR, Slot.MENTAL_MAJOR):
            return Severity.MAJOR
        return Severity.MINOR

    def takes(self, track: Track) -> bool:
        """Whether a consequence here can absorb that kind of stress."""
        if self in (Slot.PHYSICAL_MINOR, Slot.PHYSICAL_MAJOR, Slot.ASSET_MINOR):
            return track is Track.PHYSICAL
        if self in (Slot.MENTAL_MINOR, Slot.MENTAL_MAJOR):
            return track is Track.MENTAL
        return True
