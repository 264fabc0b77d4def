"""The cards that a house is built from, and the ways that a guard can face and feel."""

from typing import Self

from warlog.domain.core.values import Choice, Value
from warlog.domain.fate.zones import SIDES, Zone
from warlog.domain.model.fate.terms import Skill

OUTSIDE = "Outside"
ZONES_PER_HERO = 3


class Card(Choice):
    """What a zone of the house holds: a security challenge of some skill, an alarm, or nothing."""

    THIEVERY = "thievery"
    DISGUISE = "disguise"
    STEALTH = "stealth"
    ALARM = "alarm"
    BLANK = "blank"

    @property
    def skill(self) -> Skill | None:
        """That of its security challenge."""
        return Skill(self.value) if self in SECURITY_CARDS else None

    @property
    def described(self) -> str:
        if self is Card.ALARM:
            return "an alarm"
        if self is Card.BLANK:
            return "a blank zone"
        return f"a {self.label} challenge"


SECURITY_CARDS = (Card.THIEVERY, Card.DISGUISE, Card.STEALTH)


class Security(Value):
    """A security challenge. The heroes must beat every one in the house."""

    skill: Skill
    difficulty: int
    suns: int = 0
    moons: int = 0
    title: str = ""
    done: bool = False

    @property
    def name(self) -> str:
        return self.title or f"the {self.skill.label} challenge"

    @property
    def opposition(self) -> int:
        """What the next attempt is against: the moons until they are off, then the difficulty."""
        return self.moons or self.difficulty


class Facing(Choice):
    """The way that a guard patrols. They are in the order of a zone's sides."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        """Its initial is enough."""
        word = str(value).strip().casefold()
        return next((each for each in cls if word in (each.value, each.value[0])), None)

    @property
    def step(self) -> tuple[int, int]:
        """The change in x and y of going one zone that way."""
        return SIDES[self._side]

    @property
    def opposite(self) -> "Facing":
        return _OPPOSITES[self]

    def ahead_of(self, zone: Zone) -> str:
        """The next place that way, whether or not a zone is there."""
        return zone.sides[self._side]

    @property
    def _side(self) -> int:
        return list(Facing).index(self)


_OPPOSITES = {
    Facing.NORTH: Facing.SOUTH,
    Facing.EAST: Facing.WEST,
    Facing.SOUTH: Facing.NORTH,
    Facing.WEST: Facing.EAST,
}


class Mood(Choice):
    """How roused a guard is."""

    UNAWARE = "unaware"
    SUSPICIOUS = "suspicious"
    ALERTED = "alerted"

    @property
    def invokes(self) -> int:
        """The free invokes that its aspect comes with."""
        return _INVOKES[self]

    def aspect_id(self, guard: str) -> str:
        return f"{self}-{guard}"


_INVOKES = {Mood.UNAWARE: 0, Mood.SUSPICIOUS: 1, Mood.ALERTED: 2}
