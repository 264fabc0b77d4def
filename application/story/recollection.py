"""What has been read of the log. Entries never change, so a finished season is read only once."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from warlog.application.story.views import views_of
from warlog.domain.model.campaign.campaign import CalendarTurned
from warlog.projections.accounts.deeds import Annals, annals_of
from warlog.projections.audience import Audience

if TYPE_CHECKING:
    from warlog.application.journal.history import History

_MOST_ANNALS = 128
"""Enough for every season of a campaign, for both audiences."""


class Recollection:
    """It belongs to one journal, and serves any entry of any line."""

    def __init__(self) -> None:
        self._line: list[int] = []
        self._season_ends: dict[int, int] = {}
        self._annals: dict[tuple[int, Audience], Annals] = {}

    def line_to(self, history: History, entry: int) -> list[int]:
        """Only what it does not share with the line that was last asked for is read."""
        unread = []
        shared = 0
        for number in history.journal.back_from(entry):
            if _holds(self._line, number):
                shared = bisect_right(self._line, number)
                break
            unread.append(number)
        self._line = self._line[:shared] + unread[::-1]
        return self._line

    def seasons_to(self, history: History, entry: int) -> list[list[int]]:
        """The line, cut wherever the calendar turned."""
        line = self.line_to(history, entry)
        turns = _among(line, history.journal.holding(CalendarTurned))
        ends = {bisect_right(line, self._end_before(history, turn)) for turn in turns}
        return [line[start:end] for start, end in pairwise(sorted({0, *ends, len(line)}))]

    def annals(self, history: History, season: Sequence[int], audience: Audience) -> Annals:
        """Those of one of `seasons_to`. The ones longest unused are forgotten."""
        key = (season[-1], audience)
        annals = self._annals.pop(key, None) or annals_of(views_of(history, season, audience))
        self._annals[key] = annals
        if len(self._annals) > _MOST_ANNALS:
            del self._annals[next(iter(self._annals))]
        return annals

    def _end_before(self, history: History, turn: int) -> int:
        """The entry that turns the calendar may belong to either season."""
        if turn not in self._season_ends:
            header = history.header(turn)
            before = history.header(header.parent) if header.parent else header
            is_the_last = before.moment.season == header.moment.season
            self._season_ends[turn] = turn if is_the_last else header.parent
        return self._season_ends[turn]


def _among(line: list[int], numbers: Iterable[int]) -> Iterator[int]:
    return (number for number in numbers if _holds(line, number))


def _holds(line: list[int], number: int) -> bool:
    at = bisect_left(line, number)
    return line[at : at + 1] == [number]
