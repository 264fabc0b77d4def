"""The last entry of each line of play."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from warlog.domain.core.english import counted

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
    left = [end for end in reversed(line_ends(history)) if end.left_at is not None]
    return {str(end.entry): f"Left behind in {end.season}: {end.extent}" for end in left}


def line_ends(history: History) -> list[LineEnd]:
    """The head, and every action that no other follows. The oldest is first."""
    actions = {each.number: each for each in history.journal.outlines()}
    followed = {each.parent for each in actions.values()} - {history.head}
    standing = set(history.line_to(history.head))
    forks: dict[int, int] = {}
    """For each action that is off the present line, where it left."""
    ends = []
    for number, action in actions.items():
        if number not in standing:
            forks[number] = forks.get(action.parent, action.parent)
        if number not in followed:
            left_at = forks.get(number)
            shared = actions[left_at].depth if left_at in actions else 0
            ends.append(LineEnd(number, action.moment.date.label, left_at, action.depth - shared))
    return ends
