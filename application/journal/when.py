"""WHEN: an entry number, `y2-spring`, `session:3`, `exchange:2` or a mark."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import dropwhile, takewhile
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import AfterValidator

from warlog.application.journal.entry_range import EntryRange
from warlog.domain.core.errors import Refused, UnknownName, Unreadable
from warlog.domain.core.names import find, slug
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.entries import Header, Kind, Moment
from warlog.domain.stored import stored_words
from warlog.projections.audience import Audience

if TYPE_CHECKING:
    from warlog.application.journal.history import History
    from warlog.application.journal.line import Line

_ENTRY = re.compile(r"#?([0-9]{1,12})")
_SEASON = re.compile(r"y[0-9]+-.*")
_NUMBERED = re.compile(r"(session|exchange|round) ?: ?(.*)")


def number_or_mark(typed: str) -> int | str:
    """`45` and `#45` are numbers. Anything else is taken for a mark."""
    found = _ENTRY.fullmatch(typed.strip())
    return int(found[1]) if found else typed


NumberOrMark = Annotated[int | str, AfterValidator(lambda typed: number_or_mark(str(typed)))]
"""An entry, as a field of a command."""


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
        return _session(history, session_number(history, session)).entry_range
    after = present_span(history, start, audience).entry_range.after if start else 0
    last = present_span(history, to, audience).entry_range.last if to else history.head
    if after > last and last in history.line(after):
        raise Refused(f"{start} comes after {to or 'the present'}.")
    return EntryRange(history.line(last).counterpart(after), last)


def entry_named(history: History, typed: int | str) -> int:
    """The very entry that a number or a mark names."""
    if isinstance(typed, int):
        return history.header(typed).number
    if is_reserved(typed):
        raise Unreadable(f"{typed} is no single entry. Give a number from `warlog log`, or a mark.")
    return _marked(history, typed.strip().casefold(), Audience.GM)


def action_on(line: Line, history: History, typed: int | str) -> int:
    """The action of a line that a number or a mark means. An old one follows to its copy."""
    number = entry_named(history, typed)
    if copy := line.copy_of(number):
        return copy
    which = "the present line" if line.end == history.head else "that line"
    raise Refused(f"Entry {number} is not an action of {which}. {_what_it_is(history, number)}")


def _what_it_is(history: History, number: int) -> str:
    header = history.header(number)
    words = stored_words(header.command)
    if header.kind == Kind.ACTION:
        return "It was undone or dropped, or is on another line. `warlog log --all` shows it."
    if words.startswith("session "):
        return f"It is a `{words}`, which `session edit` and `session end --at` mend."
    return f"It records `{words}`, which is not play."


def span_of(history: History, when: str, audience: Audience) -> Span:
    """A number or a mark means the very entry, on whatever line it is."""
    return _if_open_to(audience, history, _span(history, when, audience), when)


def present_span(history: History, when: str, audience: Audience) -> Span:
    """A number or a mark follows to its copy on the present line, if it has one."""
    span = _span(history, when, audience)
    after, last, _ = span.entry_range
    copy = history.line().copy_of(last)
    if copy and copy != last:
        span = _empty_span(copy) if after == last else _entry(history, copy)
    return _if_open_to(audience, history, span, when)


def _if_open_to(audience: Audience, history: History, span: Span, when: str) -> Span:
    """Players may name only what is on the present line."""
    if audience is Audience.PLAYERS and span.start not in history.line():
        raise Refused(f"{when} is not part of the story as it stands.")
    return span


def _span(history: History, when: str, audience: Audience) -> Span:
    text = when.strip().casefold()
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
    marks = {mark.name: mark for mark in history.labels.marks.values()}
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
    sessions = history.labels.sessions
    if not sessions:
        raise Refused("No session has been started. `warlog session start` begins one.")
    number = _last_session(history) if slug(text) == "last" else _number(text.strip())
    if number not in sessions:
        raise Refused(f"There is no session {number}. They run from 1 to {max(sessions)}.")
    return number


def _last_session(history: History) -> int:
    """The one that is open, or else the latest on the present line, whatever its number."""
    if history.open_session:
        return history.open_session
    played = filter(None, map(history.labels.session_of, history.backwards()))
    return next(played, max(history.labels.sessions))


def _session(history: History, number: int) -> Span:
    """Where one copy's play follows another's, a session may be broken by others."""
    members = history.labels.in_session(number)
    reach = EntryRange(min(members, default=history.head + 1) - 1, history.head)
    line = history.numbers(reach)
    on_line = [each for each in line if each in members]
    if not on_line:
        began = history.line().copy_of(history.labels.began_at(number))
        return _empty_span(began or history.head)
    first = history.header(on_line[0])
    last = on_line[-1]
    others = frozenset(each for each in line if first.number < each < last) - members
    return _span_from(first, last, others)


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
    return _span_from(first, last.number)


def _span_from(first: Header, last: int, without: frozenset[int] = frozenset()) -> Span:
    """Nothing stands before the founding, so a span that holds it starts there."""
    return Span(first.parent or first.number, EntryRange(first.parent, last, without))
