"""The record: every entry with its dice, by evening, the newest first."""

from itertools import groupby
from typing import NamedTuple

from warlog.application.history.amend import Amend
from warlog.application.journal.entry_range import EntryRange
from warlog.application.queries.lines import Lines
from warlog.application.queries.log import Log
from warlog.projections.narration import NarratedEntry
from warlog.web.screens.chronicle import paging
from warlog.web.screens.chronicle.evenings import Evening, evening
from warlog.web.view import View


class Row(NamedTuple):
    """One entry."""

    narrated: NarratedEntry
    setting: str
    """Its season, and its mission or encounter."""
    marks: list[str]


class Chapter(NamedTuple):
    """Entries that follow each other in one evening, or in none."""

    evening: Evening | None
    rows: list[Row]


def context(view: View) -> dict[str, object]:
    search = view.query.get("q", "").strip()
    one_more = paging.ENTRIES_ON_A_PAGE + 1
    log = Log.read({"count": one_more, "grep": search or None, "audience": view.audience})
    story = list(log.story(view.history, EntryRange(0, paging.newest_shown(view))))
    left_over = story.pop(0).entry if len(story) == one_more else 0
    return {
        "search": search,
        "chapters": _chapters(view, [each for each in reversed(story) if each.sentences]),
        "may_mend": view.viewer.may_try(Amend),
        "earlier": paging.way_back(view, left_over),
        "newest": paging.way_to_the_newest(view),
    }


def _chapters(view: View, story: list[NarratedEntry]) -> list[Chapter]:
    marks = _marks(view)
    return [
        Chapter(
            evening(view, session),
            [Row(each, _setting(each), marks.get(each.entry, [])) for each in run],
        )
        for session, run in groupby(story, lambda each: each.session)
    ]


def _setting(narrated: NarratedEntry) -> str:
    season = narrated.moment.date.label
    afield = narrated.mission or narrated.encounter
    return f"{season}: {afield}" if afield else season


def _marks(view: View) -> dict[int, list[str]]:
    """By the entry of the viewed line that each is on. A mark's name may be a secret."""
    marks: dict[int, list[str]] = {}
    if view.may(Lines()):
        line = view.history.line(view.entry)
        for mark in view.history.labels.marks.values():
            if entry := line.copy_of(mark.entry):
                marks.setdefault(entry, []).append(mark.name)
    return marks
