"""Where each season, evening, encounter and exchange begins on the present line."""

from collections.abc import Iterator, Mapping
from itertools import pairwise, takewhile
from typing import NamedTuple

from warlog.application.journal.history import History
from warlog.domain.model.entries import Header, Moment


class Stretch(NamedTuple):
    """A run of actions in one season, evening, encounter and exchange."""

    step: int
    """That of its first action."""
    moment: Moment
    session: int


class Landmarks:
    """It is kept between requests, and reads only the entries that are new to it."""

    def __init__(self) -> None:
        self._line: list[int] = []
        self._stretches: list[Stretch] = []
        self._moved: Mapping[int, int] = {}

    def stretches(self, history: History) -> list[Stretch]:
        """The oldest first."""
        if self._moved != history.labels.moved:
            self._moved = history.labels.moved
            self._line.clear()
        new = list(takewhile(self._is_new, history.backwards()))
        shared = history.tip.depth - len(new)
        del self._line[shared:]
        self._stretches = [each for each in self._stretches if each.step <= shared]
        for header in reversed(new):
            self._add(header, history.labels.session_of(header))
        return self._stretches

    def _is_new(self, header: Header) -> bool:
        return header.depth > len(self._line) or self._line[header.depth - 1] != header.number

    def _add(self, header: Header, session: int) -> None:
        self._line.append(header.number)
        moment = header.moment._replace(mission=False, turn=0)
        last = self._stretches[-1] if self._stretches else None
        if last is None or (last.moment, last.session) != (moment, session):
            self._stretches.append(Stretch(header.depth, moment, session))


def changes(stretches: list[Stretch]) -> Iterator[tuple[Stretch, Stretch]]:
    """Each stretch after the one before it. The first follows an empty one."""
    return pairwise([Stretch(0, Moment(), 0), *stretches])
