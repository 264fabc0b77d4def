"""One line of play, and where the entries of other lines fall on it."""

from collections import defaultdict
from functools import cached_property
from itertools import takewhile

from warlog.store.journal import Journal


class Line:
    """The actions from the founding to one entry.

    Mending copies actions onto a new line. An action and all its copies share an original, so an
    old number still finds its entry. The line is read from its end, once, as far as is needed.
    """

    def __init__(self, journal: Journal, end: int) -> None:
        self.end = end
        self._journal = journal
        self._unread = journal.back_from(end)
        self._read: set[int] = set()
        self._earliest_read = end + 1

    def __contains__(self, entry: int) -> bool:
        while self._earliest_read > max(entry, 0):
            self._earliest_read = next(self._unread, 0)
            self._read.add(self._earliest_read)
        return entry > 0 and entry in self._read

    def copy_of(self, entry: int) -> int | None:
        """The action itself if it is on this line, or else its copy, if there is one."""
        return entry if entry in self else self._first_playing(entry)

    def counterpart(self, entry: int) -> int:
        """The copy of an action, or else of the latest before it that has one. Or 0."""
        if not entry or entry in self:
            return entry
        return self._first_playing(self.last_shared_with(entry)) or 0

    def last_shared_with(self, other_end: int) -> int:
        """The latest action of another line that is on this one too, or has a copy here. Or 0."""
        return next(filter(self.copy_of, self._journal.back_from(other_end)), 0)

    def lacks(self, other_end: int) -> list[int]:
        """The actions of another line since the last that this one holds, the oldest first."""
        shared = self.last_shared_with(other_end)
        back = self._journal.back_from(other_end)
        return list(takewhile(lambda number: number > shared, back))[::-1]

    def fork_from(self, other_end: int) -> int:
        """The latest action that is on both this line and another. Or 0."""
        ours = self._journal.back_from(self.end)
        theirs = self._journal.back_from(other_end)
        one = next(ours, 0)
        other = next(theirs, 0)
        while one != other:
            if one > other:
                one = next(ours, 0)
            else:
                other = next(theirs, 0)
        return one

    def _first_playing(self, entry: int) -> int | None:
        """The earliest action of this line that has the same original."""
        original = self._origins.get(entry, entry)
        playings = (original, *self._copies.get(original, ()))
        return next((each for each in playings if each in self), None)

    @cached_property
    def _origins(self) -> dict[int, int]:
        return self._journal.origins()

    @cached_property
    def _copies(self) -> dict[int, list[int]]:
        """By their original, the oldest first."""
        copies = defaultdict(list)
        for copy, original in sorted(self._origins.items()):
            copies[original].append(copy)
        return copies
