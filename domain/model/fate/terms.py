"""The words of the Fate rules: sides, conflicts, skills, the ladder and harm."""

from warlog.domain.core.english import signed
from warlog.domain.core.values import Choice

_LADDER = (
    "Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary "
    "Astonishing Wondrous Mythic Otherworldly Inconceivable"
)
LADDER = dict(enumerate(_LADDER.split(), start=-2))


def rung(rank: int) -> str:
    return f"{LADDER[rank]} ({signed(rank)})" if rank in LADDER else signed(rank)


class Side(Choice):
    STRONGHOLD = "stronghold"
    AUTARCH = "autarch"

    @property
    def other(self) -> "Side":
        return Side.AUTARCH if self is Side.STRONGHOLD else Side.STRONGHOLD


class Conflict(Choice):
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
    PHYSICAL = "physical"
    MENTAL = "mental"

    @property
    def skill(self) -> Skill:
        return Skill.PHYSIQUE if self is Track.PHYSICAL else Skill.WILL


class Severity(Choice):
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
    PHYSICAL_MAJOR = "physical-major"
    MENTAL_MAJOR = "mental-major"
    MAJOR = "major"
    SEVERE = "severe"

    @property
    def severity(self) -> Severity:
        return Severity(self.value.rpartition("-")[2])

    def takes(self, track: Track) -> bool:
        only = self.value.rpartition("-")[0]
        return only in ("", track.value) or (only == "asset" and track is Track.PHYSICAL)
