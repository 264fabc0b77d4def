"""Evenings told in prose, as a recap or as a story, the newest first."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from warlog.application.exports.formats import excerpt_of
from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.history import History
from warlog.domain.model.entries import Header
from warlog.projections.audience import Audience
from warlog.projections.exports.chronicle import chronicle
from warlog.projections.exports.detail import Detail
from warlog.projections.exports.markdown import markdown, spaced_out
from warlog.projections.page import Block
from warlog.web.screens.chronicle import paging
from warlog.web.screens.chronicle.evenings import Evening, evening
from warlog.web.view import View

MOST_ENTRIES = 1000
"""An evening that was never ended is told in parts of this size."""
_EVENINGS_ON_A_PAGE = {Detail.RECAP: 3, Detail.STORY: 1}
_MOST_REMEMBERED = 64


class Account(NamedTuple):
    """One evening, or one season of the play that is in none."""

    evening: Evening | None
    entries: EntryRange
    blocks: list[Block]
    to_copy: str
    """A recap as the players may read it, in Markdown."""


class Tellings:
    """Those lately told, so that play costs only the telling of its own evening."""

    def __init__(self) -> None:
        self._told: dict[tuple[object, ...], list[Block]] = {}

    def of(
        self, history: History, entries: EntryRange, audience: Audience, detail: Detail
    ) -> list[Block]:
        """Its title comes first. A later label may rename an evening or hide a note."""
        key = (entries, audience, detail, _latest_label(history))
        if key not in self._told:
            if len(self._told) >= _MOST_REMEMBERED:
                del self._told[next(iter(self._told))]
            self._told[key] = list(chronicle(excerpt_of(history, entries, audience, detail)))
        return self._told[key]


def context(view: View, detail: Detail) -> dict[str, object]:
    runs = _runs(view.history, paging.newest_shown(view))
    accounts = [_account(view, run, detail) for run in islice(runs, _EVENINGS_ON_A_PAGE[detail])]
    return {
        "accounts": accounts,
        "earlier": paging.way_back(view, accounts[-1].entries.after),
        "newest": paging.way_to_the_newest(view),
    }


def _runs(history: History, last: int) -> Iterator[list[Header]]:
    """The actions of each account, the latest first."""

    def evening_or_season(header: Header) -> tuple[int, int]:
        session = history.labels.session_of(header)
        return session, 0 if session else header.moment.season

    for _, run in groupby(history.backwards(last), evening_or_season):
        while part := list(islice(run, MOST_ENTRIES)):
            yield part


def _account(view: View, run: list[Header], detail: Detail) -> Account:
    history = view.history
    tellings = view.table.memory(Tellings)
    entries = EntryRange(run[-1].parent, run[0].number)
    _title, *blocks = tellings.of(history, entries, view.audience, detail)
    to_copy = ""
    if detail is Detail.RECAP:
        public = tellings.of(history, entries, Audience.PLAYERS, detail)
        to_copy = "".join(spaced_out(markdown(public)))
    return Account(evening(view, history.labels.session_of(run[0])), entries, blocks, to_copy)


def _latest_label(history: History) -> int:
    latest = history.journal.latest_non_action()
    return latest.number if latest else 0
