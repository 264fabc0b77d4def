"""The last entry of each line of play."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from warlog.domain.core.english import counted
from warlog.domain.model.entries import Kind

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class LineEnd(NamedTuple):
    """An action that no other follows, or the head."""

    entry: int
    season: str
    left_at: int | None
    """The entry at which it leaves the present line. None for the present line itself."""
    length: int
    """Its actions since then."""

    @property
    def extent(self) -> str:
        """Of a line that was left behind, in words."""
        return f"{counted(self.length, 'entry', 'entries')} after #{self.left_at}"


def lines_left_behind(history: History) -> dict[str, str]:
    """The last entry of each, with words to know it by. The latest is first."""
    if history.journal.latest_non_action() is None:
        return {}
    left = [end for end in reversed(line_ends(history)) if end.left_at is not None]
    return {str(end.entry): f"Left behind in {end.season}: {end.extent}" for end in left}


def line_ends(history: History) -> list[LineEnd]:
    """The head, and every action that no other follows."""
    standing = set(history.line_to(history.head))
    forks: dict[int, tuple[int, int]] = {}
    """For each action that is off the present line, where it left and how far it has come."""
    ends: dict[int, LineEnd] = {}
    for header in history.journal.headers(range(1, history.tip.number + 1)):
        if header.kind != Kind.ACTION:
            continue
        if header.parent != history.head:
            ends.pop(header.parent, None)
        season = header.moment.date.label
        if header.number in standing:
            ends[header.number] = LineEnd(header.number, season, None, history.tip.depth)
        else:
            left_at, before = forks.get(header.parent, (header.parent, 0))
            forks[header.number] = (left_at, before + 1)
            ends[header.number] = LineEnd(header.number, season, left_at, before + 1)
    return list(ends.values())
