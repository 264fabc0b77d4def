"""WHEN: an entry number, `y2-spring`, `session:3`, `exchange:2` or a mark."""

from __future__ import annotations

import re
from collections.abc import Callable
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
    """What a WHEN names."""

    start: int
    """The entry to stand on for its start."""
    entry_range: EntryRange


def _empty_span(entry: int) -> Span:
    return Span(entry, EntryRange(entry, entry))


def is_reserved(name: str) -> bool:
    """Whether it reads as a WHEN of another kind than a mark."""
    text = name.strip().casefold()
    return any(pattern.fullmatch(text) for pattern in (_ENTRY, _SEASON, _NUMBERED))


def entry_at(history: History, when: str | None, audience: Audience = Audience.GM) -> int:
    """The entry to stand on. With no WHEN, the head."""
    return history.head if when is None else span_of(history, when, audience).start


def range_of(
    history: History, start: str | None, to: str | None, session: str | None, audience: Audience
) -> EntryRange:
    """What --from, --to and --session select. With none of them, the whole present line."""
    if session is not None:
        if start or to:
            raise Unreadable("Give either --session, or --from and --to.")
        start = to = f"session:{session}"
    after = span_of(history, start, audience).entry_range.after if start else 0
    last = span_of(history, to, audience).entry_range.last if to else history.head
    if not after:
        return EntryRange(0, last)
    if history.header(after).original > history.header(last).original:
        end = to or "the present"
        raise Refused(f"{start} comes after {end}.")
    return EntryRange(history.counterpart(after, last), last)


def span_of(history: History, when: str, audience: Audience) -> Span:
    """Players may name only what is on the present line."""
    span = _span(history, when.strip().casefold(), audience)
    if audience is Audience.PLAYERS and not history.is_on_line(span.start):
        raise Refused(f"{when} is not part of the story as it stands.")
    return span


def _span(history: History, text: str, audience: Audience) -> Span:
    if found := _ENTRY.fullmatch(text):
        return _entry(history, int(found[1]))
    if _SEASON.fullmatch(text):
        date = Date.parse(text)
        return _moments(history, lambda moment: moment.season == date.number, date.label)
    if found := _NUMBERED.fullmatch(text):
        unit, number = found.groups()
        if unit == "session":
            return _session(history, session_number(history, number))
        return _exchange(history, _number(number))
    return _empty_span(_marked(history, text, audience))


def _entry(history: History, number: int) -> Span:
    header = history.header(number)
    if not header.head:
        raise Refused(f"Nothing stood at entry {header.number}, since the founding was amended.")
    if header.kind == Kind.ACTION:
        return Span(header.head, EntryRange(header.parent, header.head))
    return _empty_span(header.head)


def _marked(history: History, text: str, audience: Audience) -> int:
    marks = {mark.name: mark for mark in history.marks().values()}
    if audience is not Audience.GM:
        # Players may use a mark that they have been told, and are shown no other.
        marks = {name: mark for name, mark in marks.items() if slug(name) == slug(text)}
    # The first release stored only a mark's id, which may lack letters of its name.
    for typed in (text, slug(text)):
        with suppress(UnknownName):
            return find(typed, marks, "mark").entry
    names = f" ({', '.join(marks)})" if marks else ""
    raise Unreadable(
        f"Cannot read {text!r} as a moment. Give an entry number, y2-spring, session:3, "
        f"exchange:2 or a mark{names}."
    )


def _number(text: str) -> int:
    found = _ENTRY.fullmatch(text)
    if not found:
        raise Unreadable(f"{text!r} is not a number.")
    return int(found[1])


def session_number(history: History, text: str) -> int:
    """A session that has begun, typed as its number or as `last`."""
    sessions = history.sessions()
    if not sessions:
        raise Refused("No session has been started. `warlog session start` begins one.")
    number = max(sessions) if slug(text) == "last" else _number(text.strip())
    if number not in sessions:
        raise Refused(f"There is no session {number}. They run from 1 to {max(sessions)}.")
    return number


def _session(history: History, number: int) -> Span:
    if span := _latest_run(history, lambda header: header.session == number):
        return span
    began = history.sessions()[number].head
    return _empty_span(began if history.is_on_line(began) else history.head)


def _exchange(history: History, number: int) -> Span:
    """Of the latest encounter."""
    encounter = history.latest_encounter(history.head)

    def belongs(moment: Moment) -> bool:
        return moment.encounter == encounter and moment.exchange == number

    return _moments(history, belongs, f"Exchange {number}")


def _moments(history: History, belongs: Callable[[Moment], bool], what: str) -> Span:
    """A season or an exchange. One that has only just begun is empty."""
    if span := _latest_run(history, lambda header: belongs(header.moment)):
        return span
    if belongs(Moment.of(history.world)):
        return _empty_span(history.head)
    raise Refused(f"{what} has not been played.")


def _latest_run(history: History, belongs: Callable[[Header], bool]) -> Span | None:
    """The latest unbroken run of actions that belong."""
    from_its_end = dropwhile(lambda header: not belongs(header), history.backwards())
    run = takewhile(belongs, from_its_end)
    last = next(run, None)
    if last is None:
        return None
    first = min(run, key=lambda header: header.number, default=last)
    # Nothing stands before the founding, so a span that holds it starts there.
    return Span(first.parent or first.number, EntryRange(first.parent, last.number))
