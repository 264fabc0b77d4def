"""One change to one figure, with its cause in words."""

from typing import Any, NamedTuple

from warlog.domain.model.entries import Moment

UNTOLD_CAUSE = "In the course of play"
"""Stands in where an event has no words, or none that the reader may see."""


class FigureChange(NamedTuple):
    """One step in the history of a figure."""

    entry: int
    moment: Moment
    before: Any
    after: Any
    cause: str
    topic: str
    """The stored name of the event that the cause comes from."""
    why: str
    """The reason given for a correction."""

    @property
    def by(self) -> int | None:
        """How far it rose. None if the figure is no number."""
        before = _as_number(self.before or 0)
        after = _as_number(self.after)
        if before is None or after is None:
            return None
        return after - before


def _as_number(value: Any) -> int | None:
    """A figure with a number for each key, such as an army, counts as their sum."""
    parts = list(value.values()) if isinstance(value, dict) else [value]
    if all(type(part) is int for part in parts):
        return sum(parts)
    return None
