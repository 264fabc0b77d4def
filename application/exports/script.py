"""Part of the journal as a script that plays it again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from warlog.application.history.marks import Mark
from warlog.application.history.sessions import EndSession
from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.stored_commands import stored_command
from warlog.domain.core.declarations import Declaration
from warlog.domain.model.entries import Header
from warlog.domain.rules.campaign.notes import Note
from warlog.domain.rules.commands import Rolling
from warlog.domain.stored import stored_rolls
from warlog.projections.command_line import line_for

if TYPE_CHECKING:
    from warlog.application.journal.history import History


def script_of(history: History, entry_range: EntryRange) -> Iterator[str]:
    """Every roll is typed, so the script does not depend on how warlog makes its own."""
    hidden = history.hidden_notes()
    marks = history.marks().values()
    sessions = _Sessions(history.sessions(), keep_numbers=not entry_range.after)
    season = 0
    for header in history.journal.headers(history.numbers(entry_range)):
        if header.moment.season != season:
            season = header.moment.season
            yield f"# {header.moment.date.label}\n"
        command = _as_played(header, hidden)
        if header.parent:
            yield from _lines(sessions.move_to(header.session))
        yield from _lines([command])
        yield from _lines(Mark(name=mark.name) for mark in marks if mark.entry == header.number)
    if entry_range == EntryRange(0, history.head):
        yield from _lines(sessions.move_to(history.open_session, through=len(history.sessions())))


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

    def __init__(self, labels: dict[int, Header], *, keep_numbers: bool) -> None:
        self._labels = labels
        self._keep_numbers = keep_numbers
        self._begun = 0
        self._open = 0

    def move_to(self, session: int, through: int = 0) -> list[Declaration]:
        """The commands that begin the sessions up to it, or `through` one, and leave it open."""
        last = max(session, through)
        due = [number for number in self._labels if self._begun < number <= last]
        if not self._keep_numbers:
            due = due[-1:]
        commands = [stored_command(self._labels[number].command) for number in due]
        if not session and (due or self._open):
            commands.append(EndSession())
        self._begun = max(self._begun, last)
        self._open = session
        return commands
