"""What is kept of a tile battle, until it is worded."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from warlog.domain.encounters.battle.events.endings import FightEnded
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.pieces.terms import Terms
from warlog.projections.maps import Map


class What(Enum):
    """What can befall an individual."""

    INJURED = auto()
    OUT = auto()
    FLED = auto()
    ESCAPED = auto()
    SURRENDERED = auto()
    CAPTURED = auto()
    KILLED = auto()
    ARRIVED = auto()
    DISMISSED = auto()
    RETURNED = auto()


class Incident(NamedTuple):
    round: int
    """0 outside the rounds of a fight."""
    what: What
    who: str
    by: str = ""
    how: str = ""
    """Such as `with the bow, by surprise`."""


@dataclass
class Bout:
    """One fight, with its pursuit."""

    hotspot: str
    terms: Terms
    is_a_sequel: bool = False
    opening: Map | None = None
    closing: Map | None = None
    incidents: list[Incident] = field(default_factory=list)
    aftermath: list[Incident] = field(default_factory=list)
    """Those that came after play in the zone had stopped."""
    ending: FightEnded | None = None
    round: int = 0


@dataclass
class Record:
    is_whole: bool = False
    """Whether it has been watched since it was opened."""
    bouts: list[Bout] = field(default_factory=list)
    unopposed: dict[str, Side | None] = field(default_factory=dict)
    """Who holds each hotspot that had no fight."""
    captives: tuple[str, ...] = ()
    """All who were in the other side's hands at the end."""
    ending: str = ""

    @property
    def incidents(self) -> list[Incident]:
        return [each for bout in self.bouts for each in (*bout.incidents, *bout.aftermath)]
