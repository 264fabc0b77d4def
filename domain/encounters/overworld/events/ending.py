"""The war is over, and each side counts its losses."""

from warlog.domain.core.events import Event
from warlog.domain.core.values import Value
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.state import War


class Account(Value):
    """How one side came out of it."""

    side: Side
    lost: tuple[tuple[str, int], ...] = ()
    """By kind of unit. Armies that were not mustered are counted under no kind."""
    captives: tuple[str, ...] = ()
    freed: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    withdrawal: int = 0
    """In days."""


class WarReckoned(Event[War], name="overworld.war-reckoned"):
    """A commander who is still cornered is taken."""

    winner: Side | None
    rounds: int
    accounts: tuple[Account, ...]

    def apply(self, war: War) -> None:
        for id in war.cornered:
            war.change(id, at=None)
        war.cornered = {}
        war.opening = None
