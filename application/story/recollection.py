"""What has been read of the log. Entries never change, so a finished season is read only once."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from warlog.application.journal.notes import holding_notes, notes_in
from warlog.application.story.views import views_of
from warlog.domain.model.campaign.campaign import CalendarTurned
from warlog.domain.model.missions.encounter import EncounterEnded
from warlog.domain.model.missions.mission import MissionBrokenOff, MissionEnded
from warlog.projections.accounts.deeds import Annals, annals_of
from warlog.projections.audience import Audience
from warlog.projections.sheets.notes import FiledNote

if TYPE_CHECKING:
    from warlog.application.journal.history import History

_MOST_ANNALS = 256
"""Enough for every part of a campaign, for both audiences."""


class Recollection:
    """It belongs to one journal, and serves any entry of any line."""

    def __init__(self) -> None:
        self._line: list[int] = []
        self._season_ends: dict[int, int] = {}
        self._annals: dict[tuple[int, int, Audience], Annals] = {}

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
        return _cut(line, (self._end_before(history, turn) for turn in turns))

    def notes_to(self, history: History, entry: int, audience: Audience) -> list[FiledNote]:
        """The oldest first."""
        journal = history.journal
        on_the_line = _among(self.line_to(history, entry), holding_notes(journal))
        return notes_in(journal, history.labels, on_the_line, audience)

    def parts_to(self, history: History, entry: int) -> list[list[int]]:
        """The seasons, with the last cut after each mission and each encounter that stood alone.

        Play adds to the last part only, so the others need not be read again.
        """
        *finished, season = self.seasons_to(history, entry)
        journal = history.journal
        fights = journal.headers(sorted(_among(season, journal.holding(EncounterEnded))))
        rests = [each.number for each in fights if not each.moment.mission]
        rests += _among(season, journal.holding(MissionEnded, MissionBrokenOff))
        return finished + _cut(season, rests)

    def annals(self, history: History, part: Sequence[int], audience: Audience) -> Annals:
        """Those of one of `parts_to`. The ones longest unused are forgotten."""
        key = (part[0], part[-1], audience)
        annals = self._annals.pop(key, None) or annals_of(views_of(history, part, audience))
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


def _cut(line: list[int], after: Iterable[int]) -> list[list[int]]:
    ends = {bisect_right(line, number) for number in after}
    return [line[start:end] for start, end in pairwise(sorted({0, *ends, len(line)}))]


def _among(line: list[int], numbers: Iterable[int]) -> Iterator[int]:
    return (number for number in numbers if _holds(line, number))


def _holds(line: list[int], number: int) -> bool:
    at = bisect_left(line, number)
    return line[at : at + 1] == [number]
