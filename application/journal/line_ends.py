"""The last entry of each line of play."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from warlog.domain.core.english import counted

if TYPE_CHECKING:
    from warlog.application.journal.history import History
    from warlog.store.journal import Outline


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
    ends = ends_left_behind(history)
    return {str(end.entry): f"Left behind in {end.season}: {end.extent}" for end in ends}


def line_ends(history: History) -> list[LineEnd]:
    """The head, and every action that no other follows. The oldest is first."""
    if not history.head:
        return []
    head = history.header(history.head)
    present = LineEnd(head.number, head.moment.date.label, left_at=None, length=head.depth)
    return sorted([present, *ends_left_behind(history)])


def ends_left_behind(history: History, most: int | None = None) -> list[LineEnd]:
    """The latest first. The journal is read backwards, until each has met the present line."""
    ends: list[Outline] = []
    traced_to: defaultdict[int, list[int]] = defaultdict(list)
    """The ends whose forks are still sought, by the next action on their way back."""
    forks: dict[int, Outline] = {}
    next_present = history.head
    for action in history.journal.outlines_backwards(history.tip.number):
        arrived = traced_to.pop(action.number, [])
        if action.number == next_present:
            next_present = action.parent
            forks.update(dict.fromkeys(arrived, action))
        elif arrived:
            traced_to[action.parent] += arrived
        elif len(ends) != most:
            ends.append(action)
            traced_to[action.parent].append(action.number)
        if len(ends) == most and not traced_to:
            break
    return [_left_behind(end, forks.get(end.number)) for end in ends]


def _left_behind(end: Outline, fork: Outline | None) -> LineEnd:
    """A line from another founding has no fork."""
    season = end.moment.date.label
    if fork is None:
        return LineEnd(end.number, season, left_at=0, length=end.depth)
    return LineEnd(end.number, season, fork.number, end.depth - fork.depth)
