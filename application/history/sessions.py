"""Evenings of play. What is said of them is on no line, and is never undone."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING, Annotated

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.when import present_span, range_of, session_number
from warlog.application.requests import Edit
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.values import Name
from warlog.domain.model.entries import Header, Scope
from warlog.projections.audience import Audience

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter
    from warlog.application.journal.history import History

Title = Annotated[Name | None, Option(Takes.TEXT, "What to call it.")]
Day = Annotated[
    datetime.date | None, Option(Takes.VALUE, "The day it was played.", metavar="YYYY-MM-DD")
]


class StartSession(Edit, words="session start", example='session start --title "The Thaw"'):
    """Begin an evening of play. One that is still open ends.

    With --at it begins in the past, and runs to the next session's start, or else to the present.
    """

    title: Title = None
    date: Day = None
    at: Annotated[str | None, Option(Takes.WHEN, "Its first entry, if that is past.")] = None

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        history = writer.history
        number = history.labels.next_session
        title = f": {self.title}" if self.title else ""
        run = _run_after(history, _on_the_line(history, self.at).after) if self.at else []
        if not run:
            writer.label(self.but(date=self.date or datetime.date.today()), session=number)
            yield f"Session {number} begins{title}."
            return
        first = run[0]
        if first.session and _session_at(history, first.parent) != first.session:
            raise Refused(f"Session {first.session} begins there already.")
        is_open = run[-1].number == history.head and first.session == history.open_session
        writer.label(
            self.but(date=self.date or _day_of(first)),
            session=number if is_open else None,
            scope=Scope(number, first.parent, run[-1].number),
        )
        yield f"Session {number} begins at entry {first.number}{title}."
        yield _extent(history, number)


class EndSession(Edit, words="session end", example="session end"):
    """End the evening.

    With --at, the session of that entry ends there. Play that follows a session and belongs to
    none is added to it.
    """

    at: Annotated[str | None, Option(Takes.WHEN, "Its last entry, if that is past.")] = None

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        history = writer.history
        if self.at:
            last = _on_the_line(history, self.at).last
            if _session_at(history, last):
                yield from self._cut_short(writer, last)
            else:
                yield from self._lengthen(writer, last)
            return
        number = history.open_session
        if not number:
            raise Refused("No session is open.", instead=StartSession())
        writer.label(self, session=0)
        yield f"Session {number} ends. `warlog export --session {number}` writes its log."

    def _cut_short(self, writer: EntryWriter, last: int) -> Iterator[str]:
        history = writer.history
        number = _session_at(history, last)
        is_open = number == history.open_session
        rest = [each.number for each in _run_after(history, last) if each.session == number]
        if not (rest or is_open):
            raise Refused(f"Session {number} ends there already.")
        scope = Scope(0, last, rest[-1]) if rest else None
        writer.label(self, session=0 if is_open else None, scope=scope)
        yield f"Session {number} ends at entry {last}."
        if rest:
            count = counted(len(rest), "later entry now belongs", "later entries now belong")
            yield f"{count} to no session. `warlog session start --at {rest[0]}` begins another."

    def _lengthen(self, writer: EntryWriter, last: int) -> Iterator[str]:
        history = writer.history
        in_a_session = (each for each in history.backwards(last) if history.labels.session_of(each))
        old_end = next(in_a_session, None)
        if old_end is None:
            raise Refused(
                f"No session had begun by entry {last}. `warlog session start --at` begins one."
            )
        number = history.labels.session_of(old_end)
        writer.label(self, scope=Scope(number, old_end.number, last))
        yield f"Session {number} ends at entry {last}, and not at {old_end.number}."


class EditSession(Edit, words="session edit", example='session edit 1 --title "The Late Thaw"'):
    """Change a session's title, its date, or where it begins. Its number never changes."""

    session: Annotated[str, Argument(Takes.VALUE, "Which.", metavar="N|last")]
    title: Title = None
    date: Day = None
    start: Annotated[str | None, Option(Takes.WHEN, "Its first entry.", flag="from")] = None

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        if not (self.title or self.date or self.start):
            raise Unreadable("Give --title, --date or --from.")
        history = writer.history
        number = session_number(history, self.session)
        played = _sessions_on_the_line(history) if self.start else set()
        scope = self._move_its_start(writer, number, self.start) if self.start else Scope(number)
        writer.label(self, scope=scope)
        session = history.labels.sessions[number]
        yield f"{session.heading}, played on {session.date}."
        yield _extent(history, number)
        if played:
            for emptied in sorted(played - _sessions_on_the_line(history) - {number}):
                yield f"It has taken all the entries of {history.labels.sessions[emptied].heading}."

    def _move_its_start(self, writer: EntryWriter, number: int, start: str) -> Scope:
        """What it gives up goes to whatever came before it."""
        history = writer.history
        was = range_of(history, None, None, str(number), Audience.GM)
        after = _on_the_line(history, start).after
        if after <= was.after:
            return Scope(number, after, was.after)
        if after > was.last:
            raise Refused(f"Session {number} has ended by then, at entry {was.last}.")
        given_up = Scope(_session_at(history, was.after), was.after, after)
        writer.label(EndSession(at=str(after)), scope=given_up)
        return Scope(number)


def _on_the_line(history: History, when: str) -> EntryRange:
    entry_range = present_span(history, when, Audience.GM).entry_range
    if entry_range.last not in history.line():
        raise Refused(f"{when} is not on the present line.")
    return entry_range


def _session_at(history: History, entry: int) -> int:
    return history.labels.session_of(history.header(entry)) if entry else 0


def _sessions_on_the_line(history: History) -> set[int]:
    return set(map(history.labels.session_of, history.backwards())) - {0}


def _run_after(history: History, entry: int) -> list[Header]:
    """The next actions of the present line, for as long as they share a session or have none."""
    later = history.numbers(EntryRange(entry, history.head))
    session = _session_at(history, later[0]) if later else 0
    headers = (each.header for each in history.entries(later))
    return list(takewhile(lambda header: header.session == session, headers))


def _day_of(header: Header) -> datetime.date:
    return datetime.datetime.fromisoformat(header.time).astimezone().date()


def _extent(history: History, number: int) -> str:
    entries = history.numbers(range_of(history, None, None, str(number), Audience.GM))
    still_open = " It is open." if number == history.open_session else ""
    if not entries:
        return f"It has no entries on this line.{still_open}"
    count = counted(len(entries), "entry", "entries")
    return f"It has {count}, from {entries[0]} to {entries[-1]}.{still_open}"


COMMANDS = (StartSession, EndSession, EditSession)
