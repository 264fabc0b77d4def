"""Finding an evening's play, for its page or for a briefing."""

from __future__ import annotations

from itertools import takewhile
from typing import TYPE_CHECKING

from warlog.application.journal.stray_play import is_play
from warlog.domain.model.entries import Header
from warlog.domain.stored import stored_words

if TYPE_CHECKING:
    from warlog.application.journal.history import History

_WRITTEN_AHEAD = ("note", "mission plan", "mission prepare")
"""What a game master also does between evenings."""


def entries_of(history: History, session: int, entry: int) -> list[int]:
    """The actions of a session, on the line that ends at an entry."""
    members = history.labels.in_session(session)
    first = min(members, default=entry + 1)
    back = takewhile(lambda number: number >= first, history.journal.back_from(entry))
    return sorted(members.intersection(back))


def last_evening(history: History, entry: int) -> tuple[int, list[int]]:
    """The session of the latest play, and its entries. Play in no session goes by its season.

    An evening that is still open counts once it has come to a mission, a fight or another season.
    """
    session, played = _latest_evening(history, entry)
    if session and session == history.open_session and _has_only_begun(history, played):
        before, played_before = _latest_evening(history, history.header(played[0]).parent)
        if played_before:
            return before, played_before
    return session, played


def _has_only_begun(history: History, played: list[int]) -> bool:
    moments = {each.moment for each in history.journal.headers(played)}
    return len(moments) == 1 and not any(each.mission or each.encounter for each in moments)


def _latest_evening(history: History, entry: int) -> tuple[int, list[int]]:
    latest = next(filter(_is_at_the_table, history.backwards(entry)), None)
    if latest is None:
        return 0, []
    if session := history.labels.session_of(latest):
        return session, entries_of(history, session, entry)
    back = history.backwards(latest.number)
    its_season = takewhile(lambda each: each.moment.season == latest.moment.season, back)
    return 0, sorted(each.number for each in its_season)


def _is_at_the_table(header: Header) -> bool:
    words = stored_words(header.command)
    return is_play(words) and words not in _WRITTEN_AHEAD
