"""Where each season, evening, encounter and exchange begins on the present line."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from warlog.application.journal.history import History
from warlog.domain.model.entries import Moment
from warlog.store.journal import Outline


class Stretch(NamedTuple):
    """A run of actions in one season, evening, encounter and exchange."""

    step: int
    """That of its first action."""
    moment: Moment
    session: int


class Landmarks:
    """It is kept between requests, and reads only the entries that are new to it."""

    def __init__(self) -> None:
        self.stretches: list[Stretch] = []
        """The oldest first."""
        self.openings: list[Stretch] = []
        """Those of them that begin a season or an evening."""
        self._line: list[int] = []
        self._moved: Mapping[int, int] = {}

    def catch_up(self, history: History) -> None:
        """Follow the present line to its end."""
        if self._moved != history.labels.moved:
            self._moved = history.labels.moved
            self._line.clear()
        new = set(self._unread(history))
        shared = history.tip.depth - len(new)
        del self._line[shared:]
        for stretches in (self.stretches, self.openings):
            del stretches[begun_by(shared, stretches) :]
        for action in history.journal.outlines(min(new, default=history.head), history.head):
            if action.number in new:
                self._add(action)

    def _unread(self, history: History) -> Iterator[int]:
        """The actions of the present line since the last that is known, the latest first."""
        step = history.tip.depth
        for number in history.journal.back_from(history.head):
            if self._line[step - 1 : step] == [number]:
                return
            yield number
            step -= 1

    def _add(self, action: Outline) -> None:
        self._line.append(action.number)
        season, _, encounter, exchange, _ = action.moment
        moment = Moment(season, encounter=encounter, exchange=exchange)
        stretch = Stretch(action.depth, moment, self._moved.get(action.number, action.session))
        last = self.stretches[-1] if self.stretches else _BEFORE_ALL
        if (last.moment, last.session) != (moment, stretch.session):
            self.stretches.append(stretch)
        if (last.moment.season, last.session) != (season, stretch.session):
            self.openings.append(stretch)


_BEFORE_ALL = Stretch(0, Moment(), 0)


def begun_by(step: int, stretches: list[Stretch]) -> int:
    """How many of them have."""
    return bisect_right(stretches, step, key=lambda each: each.step)


def changes(stretches: list[Stretch]) -> Iterator[tuple[Stretch, Stretch]]:
    """Each stretch after the one before it. The first follows an empty one."""
    return pairwise([_BEFORE_ALL, *stretches])
