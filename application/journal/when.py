"""WHEN: an entry number, `y2-spring`, `session:3`, `exchange:2` or a mark."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import dropwhile, takewhile
from typing import TYPE_CHECKING, NamedTuple

from warlog.application.journal.entry_range import EntryRange
from warlog.domain.core.errors import Refused, UnknownName, Unreadable
from warlog.domain.core.names import find, slug
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.entries import Header, Kind, Moment
from warlog.projections.audience import Audience

if TYPE_CHECKING:
    from warlog.application.journal.history import History

_ENTRY = re.compile(r"#?([0-9]{1,12})")
_SEASON = re.compile(r"y[0-9]+-.*")
_NUMBERED = re.compile(r"(session|exchange|round) ?: ?(.*)")


class Span(NamedTuple):
    start: int
    """The entry to stand on for its start."""
    entry_range: EntryRange


def is_reserved(name: str) -> bool:
    text = name.strip().casefold()
    return any(pattern.fullmatch(text) for pattern in (_ENTRY, _SEASON, _NUMBERED))


def entry_at(history: History, when: str | None, audience: Audience = Audience.GM) -> int:
    return history.head if when is None else span_of(history, when, audience).start


def range_of(
    history: History, start: str | None, to: str | None, session: str | None, audience: Audience
) -> EntryRange:
    if session is not None:
        if start or to:
            raise Unreadable("Give either --session, or --from and --to.")
        start = to = f"session:{session}"
    after = span_of(history, start, audience).entry_range.after if start else 0
    last = span_of(history, to, audience).entry_range.last if to else history.head
    if after and history.header(after).original > history.header(last).original:
        raise Refused(f"{start} comes after {to or 'the present'}.")
    return EntryRange(after and history.counterpart(after, last), last)


def span_of(history: History, when: str, audience: Audience) -> Span:
    span = _span(history, when.strip().casefold(), audience)
    if audience is Audience.PLAYERS and not history.is_on_line(span.start):
        raise Refused(f"{when} is not part of the story as it stands.")
    return span


def _span(history: History, text: str, audience: Audience) -> Span:
    if found := _ENTRY.fullmatch(text):
        header = history.header(int(found[1]))
        if not header.head:
            raise Refused(
                f"Nothing stood at entry {header.number}, since the founding was amended."
            )
        after = header.parent if header.kind == Kind.ACTION else header.head
        return Span(header.head, EntryRange(after, header.head))
    if _SEASON.fullmatch(text):
        date = Date.parse(text)
        return _run_of(history, lambda moment: moment.season == date.number, date.label)
    if found := _NUMBERED.fullmatch(text):
        if found[1] == "session":
            return _session(history, session_number(history, found[2]))
        return _exchange(history, _number(found[2]))
    head = _marked(history, text, audience)
    return Span(head, EntryRange(head, head))


def _marked(history: History, text: str, audience: Audience) -> int:
    # Players may use a mark that they have been told, and are shown no other.
    marks = {
        mark.name: mark
        for mark in history.marks().values()
        if audience is Audience.GM or slug(mark.name) == slug(text)
    }
    # The first release stored only a mark's id, which may lack letters of its name.
    for typed in (text, slug(text)):
        with suppress(UnknownName):
            return find(typed, marks, "mark").entry
    names = ", ".join(marks)
    raise Unreadable(
        f"Cannot read {text!r} as a moment. Give an entry number, y2-spring, session:3, "
        f"exchange:2 or a mark{f' ({names})' if names else ''}."
    )


def _number(text: str) -> int:
    if not (found := _ENTRY.fullmatch(text)):
        raise Unreadable(f"{text!r} is not a number.")
    return int(found[1])


def session_number(history: History, text: str) -> int:
    sessions = history.sessions()
    if not sessions:
        raise Refused("No session has been started. `warlog session start` begins one.")
    number = max(sessions) if slug(text) == "last" else _number(text.strip())
    if number not in sessions:
        raise Refused(f"There is no session {number}. They run from 1 to {max(sessions)}.")
    return number


def _session(history: History, number: int) -> Span:
    later = dropwhile(lambda header: header.session != number, history.backwards())
    began = history.sessions()[number].head
    empty = began if history.is_on_line(began) else history.head
    run = _spanning(takewhile(lambda header: header.session == number, later))
    return run or Span(empty, EntryRange(empty, empty))


def _exchange(history: History, number: int) -> Span:
    latest = next((h.moment.encounter for h in history.backwards() if h.moment.encounter), None)
    if latest is None:
        raise Refused("There has been no encounter yet.")
    return _run_of(
        history, lambda m: (m.encounter, m.exchange) == (latest, number), f"Exchange {number}"
    )


def _run_of(history: History, belongs: Callable[[Moment], bool], what: str) -> Span:
    later = dropwhile(lambda header: not belongs(header.moment), history.backwards())
    if run := _spanning(takewhile(lambda header: belongs(header.moment), later)):
        return run
    if belongs(Moment.of(history.world)):
        return Span(history.head, EntryRange(history.head, history.head))
    raise Refused(f"{what} has not been played.")


def _spanning(backwards: Iterable[Header]) -> Span | None:
    last, after = 0, 0
    for header in backwards:
        last, after, first = last or header.number, header.parent, header.number
    return Span(after or first, EntryRange(after, last)) if last else None
