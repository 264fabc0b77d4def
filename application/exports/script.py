"""Part of the journal as a script that plays it again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from warlog.application.history.marks import Mark
from warlog.application.history.sessions import EndSession, StartSession
from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.stored_commands import stored_command
from warlog.domain.core.declarations import Declaration
from warlog.domain.model.entries import Header, Session
from warlog.domain.rules.commands import Rolling
from warlog.domain.rules.story.notes import Note
from warlog.domain.stored import stored_rolls
from warlog.projections.command_line import line_for

if TYPE_CHECKING:
    from warlog.application.journal.history import History


def script_of(history: History, entry_range: EntryRange) -> Iterator[str]:
    """Every roll is typed, so the script does not depend on how warlog makes its own."""
    hidden = history.labels.hidden_notes
    line = history.line(entry_range.last)
    marks = [(mark.name, line.copy_of(mark.entry)) for mark in history.labels.marks.values()]
    is_whole = not entry_range.after
    sessions = _Sessions(history.labels.sessions, _unplayed(history) if is_whole else [])
    season = 0
    for header, _ in history.entries(history.numbers(entry_range)):
        if header.moment.season != season:
            season = header.moment.season
            yield f"# {header.moment.date.label}\n"
        if header.parent:
            yield from _lines(sessions.move_to(header.session))
        yield from _lines([_as_played(header, hidden)])
        yield from _lines(Mark(name=name) for name, entry in marks if entry == header.number)
    if entry_range == EntryRange(0, history.head):
        yield from _lines(sessions.finish(history.open_session))


def _unplayed(history: History) -> list[int]:
    """The sessions that have no play on the present line, after its founding."""
    line = set(history.line_to(history.head)[1:])
    labels = history.labels
    return [number for number in labels.sessions if line.isdisjoint(labels.in_session(number))]


def _as_played(header: Header, hidden: set[int]) -> Declaration:
    """An entry's command, with the dice that fell. A note that was hidden is secret."""
    command = stored_command(header.command)
    if isinstance(command, Rolling):
        return command.but(dice=tuple(map(str, stored_rolls(header.rolls))))
    if isinstance(command, Note) and header.original in hidden:
        return command.but(secret=True)
    return command


def _lines(commands: Iterable[Declaration]) -> Iterator[str]:
    return (f"{line_for(command)}\n" for command in commands)


class _Sessions:
    """A session with no play in it must still be begun, for later ones to keep their numbers."""

    def __init__(self, sessions: dict[int, Session], unplayed: list[int]) -> None:
        self._sessions = sessions
        self._unplayed = unplayed
        self._open = 0

    def move_to(self, session: int) -> list[Declaration]:
        """The commands that leave a session open, or none if it is 0."""
        if session == self._open:
            return []
        self._open = session
        if session not in self._sessions:
            return [EndSession()]
        due = [number for number in self._unplayed if number < session]
        self._unplayed = [number for number in self._unplayed if number > session]
        return [self._start(number) for number in (*due, session)]

    def finish(self, open_session: int) -> list[Declaration]:
        """The commands that begin those that are left, and end with the right one open."""
        if not self._unplayed:
            return self.move_to(open_session)
        return [*self.move_to(self._unplayed[-1]), *self.move_to(open_session)]

    def _start(self, number: int) -> Declaration:
        session = self._sessions[number]
        return StartSession.read({"title": session.title or None, "date": session.date or None})
