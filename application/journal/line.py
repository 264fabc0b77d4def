"""One line of play, and where the entries of other lines fall on it."""

from functools import cached_property
from itertools import dropwhile, takewhile

from warlog.store.journal import Journal


class Line:
    """The actions from the founding to one entry.

    Mending copies actions onto a new line. An action and all its copies share an original, so an
    old number still finds its entry.
    """

    def __init__(self, journal: Journal, end: int) -> None:
        self.end = end
        self._journal = journal

    def __contains__(self, entry: int) -> bool:
        back = dropwhile(lambda number: number > entry, self._journal.back_from(self.end))
        return next(back, None) == entry

    def copy_of(self, entry: int) -> int | None:
        """The action itself if it is on this line, or else its copy, if there is one."""
        return entry if entry in self else self._by_original.get(self._original(entry))

    def counterpart(self, entry: int) -> int:
        """The copy of an action, or else of the latest before it that has one. Or 0."""
        if not entry or entry in self:
            return entry
        return self._by_original.get(self._original(self.last_shared_with(entry)), 0)

    def last_shared_with(self, other_end: int) -> int:
        """The latest action of another line that is on this one too, or has a copy here. Or 0."""
        back = self._journal.back_from(other_end)
        return next((each for each in back if self._original(each) in self._by_original), 0)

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

    @cached_property
    def _origins(self) -> dict[int, int]:
        return self._journal.origins()

    @cached_property
    def _by_original(self) -> dict[int, int]:
        return {self._original(number): number for number in self._journal.back_from(self.end)}

    def _original(self, entry: int) -> int:
        return self._origins.get(entry, entry)
