"""The cards that a house is built from, and the ways that a guard can face and feel."""

from warlog.domain.core.values import Choice, Value
from warlog.domain.fate.zones import SIDES, Zone
from warlog.domain.model.fate.terms import Skill

OUTSIDE = "Outside"
ZONES_PER_HERO = 3


class Card(Choice):
    THIEVERY = "thievery"
    DISGUISE = "disguise"
    STEALTH = "stealth"
    ALARM = "alarm"
    BLANK = "blank"

    @property
    def skill(self) -> Skill | None:
        """That of its security challenge."""
        return None if self in (Card.ALARM, Card.BLANK) else Skill(self.value)

    @property
    def described(self) -> str:
        plain = {Card.ALARM: "an alarm", Card.BLANK: "a blank zone"}
        return plain.get(self, f"a {self.label} challenge")


_SECURITY = (Card.THIEVERY, Card.DISGUISE, Card.STEALTH)


def cards_for(heroes: int) -> list[Card]:
    """Even a party of one or two faces all three skills."""
    security = [_SECURITY[n % len(_SECURITY)] for n in range(max(heroes, len(_SECURITY)))]
    marked = [*security, *[Card.ALARM] * (heroes // 2)]
    return [*marked, *[Card.BLANK] * (ZONES_PER_HERO * heroes - len(marked))]


class Security(Value):
    """A security challenge."""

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
        return self.moons or self.difficulty


class Facing(Choice):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @classmethod
    def _missing_(cls, value: object) -> "Facing | None":
        word = str(value).strip().casefold()
        return next((each for each in cls if word in (each.value, each.value[0])), None)

    @property
    def step(self) -> tuple[int, int]:
        return SIDES[list(Facing).index(self)]

    @property
    def about(self) -> "Facing":
        return list(Facing)[list(Facing).index(self) - 2]

    def ahead_of(self, zone: Zone) -> str:
        return zone.sides[list(Facing).index(self)]


class Mood(Choice):
    """Calmest first."""

    UNAWARE = "unaware"
    SUSPICIOUS = "suspicious"
    ALERTED = "alerted"

    @property
    def invokes(self) -> int:
        """The free invokes that its aspect comes with."""
        return list(Mood).index(self)

    def aspect_of(self, guard: str) -> str:
        return f"{self}-{guard}"
