"""A stretch of the journal as a script that plays it again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from warlog.application.history.marks import EndSession, Mark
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
    hidden, marks, season = history.hidden_notes(), history.marks(), 0
    sessions = _Sessions(history.sessions(), keep_numbers=not entry_range.after)
    for header in history.journal.headers(history.numbers(entry_range)):
        if header.moment.season != season:
            season = header.moment.season
            yield f"# {header.moment.date.label}\n"
        command = stored_command(header.command)
        if isinstance(command, Rolling):
            command = command.but(dice=tuple(map(str, stored_rolls(header.rolls))))
        if isinstance(command, Note) and header.original in hidden:
            command = command.but(secret=True)
        opening = sessions.move_to(header.session) if header.parent else []
        marked = [Mark(name=name) for name, at in marks.values() if at == header.number]
        yield from (f"{line_for(each)}\n" for each in (*opening, command, *marked))
    if entry_range == EntryRange(0, history.head):
        closing = sessions.move_to(history.open_session, through=len(history.sessions()))
        yield from (f"{line_for(each)}\n" for each in closing)


class _Sessions:
    """A session with no play in it must still be begun, for later ones to keep their numbers."""

    def __init__(self, labels: dict[int, Header], *, keep_numbers: bool) -> None:
        self._labels, self._keep_numbers = labels, keep_numbers
        self._begun = self._open = 0

    def move_to(self, session: int, through: int = 0) -> list[Declaration]:
        """The commands that begin the sessions up to it, or `through` one, and leave it open."""
        last = max(session, through)
        due = [n for n in self._labels if self._begun < n <= last]
        due = due if self._keep_numbers else due[-1:]
        commands = [stored_command(self._labels[n].command) for n in due]
        if not session and (due or self._open):
            commands.append(EndSession())
        self._begun, self._open = max(self._begun, last), session
        return commands
