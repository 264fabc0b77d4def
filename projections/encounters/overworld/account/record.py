"""What is kept of a hex war, until it is worded."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from warlog.projections.maps import Map


class What(Enum):
    """What can befall a unit, or be done by one."""

    BEATEN = auto()
    REPULSED = auto()
    DESTROYED = auto()
    DESTROYED_ATTACKING = auto()
    IMPERILLED = auto()
    PERISHED = auto()
    RESTORED = auto()
    WON_OVER = auto()
    CAPTURED = auto()
    ESCAPED = auto()
    RESCUED = auto()
    RELEASED = auto()
    SCHEMED = auto()
    FOUND = auto()
    ARRIVED = auto()
    DISMISSED = auto()


KILLS = (What.DESTROYED, What.DESTROYED_ATTACKING)


class Incident(NamedTuple):
    round: int
    what: What
    who: str
    by: str = ""
    leader: str = ""
    """Who led `by` in person."""
    thing: str = ""
    """The peril, the cache, the stratagem, or the advantage that made the difference."""


@dataclass
class Record:
    is_whole: bool = False
    """Whether it has been watched since play began."""
    opening: Map | None = None
    incidents: list[Incident] = field(default_factory=list)
    ending: str = ""
