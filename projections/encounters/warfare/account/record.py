"""What is kept of a battle between forces, until it is worded."""

from dataclasses import dataclass, field
from typing import NamedTuple

from warlog.domain.encounters.warfare.pieces import Unit
from warlog.projections.maps import Map

MARCHED_OFF = "marched off the field"


class Loss(NamedTuple):
    """One unit destroyed."""

    exchange: int
    unit: Unit
    commander: str
    zone: str
    by: str = ""
    """The commander of those who struck it, if anyone did."""
    strikers: tuple[str, ...] = ()
    aspect: str = ""
    """One that made the difference."""


class Incident(NamedTuple):
    """A coming or a going."""

    exchange: int
    who: str
    verb: str
    units: tuple[Unit, ...] = ()


@dataclass
class Record:
    is_whole: bool = False
    """Whether it has been watched since play began."""
    opening: Map | None = None
    losses: list[Loss] = field(default_factory=list)
    latest_losses: dict[str, Loss] = field(default_factory=dict)
    """Each commander's, unless they have parted with other units since."""
    incidents: list[Incident] = field(default_factory=list)
    novices: dict[str, str] = field(default_factory=dict)
    """The force that each took over."""
    ending: str = ""
