"""A roll as it is recorded: its dice, what was added to them, and its total."""

from warlog.domain.core.values import Value
from warlog.domain.encounters.overworld.pieces.effects import NO_EDGE

EXPLODES = 6
"""The face that adds another die."""
THREATENS = 1
"""The face that calls for two more dice, to check for a critical failure."""


class Modifier(Value):
    """One thing that counts toward a roll, under the name by which it is told."""

    source: str
    bonus: int = 0
    edge: int = NO_EDGE


class Throw(Value):
    """One roll, with every die that it led to."""

    who: str
    faces: tuple[int, ...]
    """One die, or the pair of an advantage or a disadvantage."""
    kept: int
    further: tuple[int, ...] = ()
    """The dice that a 6 added, or the two that a 1 called for."""
    modifiers: tuple[Modifier, ...] = ()
    total: int | None
    """None for a critical failure."""

    def reaches(self, number: int) -> bool:
        """A critical failure reaches no number."""
        return self.total is not None and self.total >= number

    def beats(self, other: "Throw") -> bool:
        """A critical failure is below every total, and two of them tie."""
        if self.total is None:
            return False
        return not other.reaches(self.total)
