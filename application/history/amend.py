"""Mending an old entry, and playing the rest again on a new line."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.stored_commands import Nested, stored_command
from warlog.application.requests import Edit
from warlog.domain.core.declarations import Argument, Switch, Takes
from warlog.domain.core.english import counted, listed
from warlog.domain.core.errors import Refused, Unreadable, WarlogError
from warlog.domain.model.entries import Header
from warlog.domain.rules.commands import Command
from warlog.domain.rules.figures.founding import New
from warlog.domain.stored import stored_rolls
from warlog.projections.changes import changes, sentence, snapshot
from warlog.projections.command_line import line_for
from warlog.projections.narration import Sentence, detail

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter
    from warlog.application.journal.history import History

Replacement = Annotated[Nested | None, Argument(Takes.COMMAND, "What should have been typed.")]


class Amend(Edit, words="amend", example='amend 2 -- note "The toll was two sheep."'):
    """Replace or drop an old entry, and run the later ones again with their dice and choices.

    If one of them is now refused, nothing is kept. The old line stays whole.
    """

    entry: Annotated[int, Argument(Takes.ENTRY, "The entry to mend.")]
    command: Replacement = None
    drop: Annotated[bool, Switch("Leave the entry out.")] = False

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        history = writer.history
        old_head = history.head
        if self.drop == bool(self.command):
            raise Unreadable(
                "Give either --drop, or -- and the command that should have been typed."
            )
        mended = history.header(self.entry)
        if not history.is_on_line(self.entry):
            raise Refused(f"Entry {self.entry} is not an action of the present line.")
        command = self.command if mended.parent else self._new_founding(history)
        before = snapshot(history.world)
        later = history.numbers(EntryRange(self.entry, old_head))

        writer.move(self, mended.parent)
        if command:
            yield f"Entry {self.entry} is replaced."
            narrated = writer.act(command, earlier=stored_rolls(mended.rolls), like=mended)
            yield from narrated.sentences
        else:
            yield f"Entry {self.entry} is dropped."
        for entry in history.entries(later):
            yield from _play_again(writer, entry.header)

        yield f"{counted(len(later), 'later entry', 'later entries')} ran again. The difference:"
        different = changes(before, snapshot(history.world))
        yield from [f"  {sentence(each, history.world)}" for each in different] or ["  None."]
        yield detail(f"`warlog goto {old_head}` returns to the old line.")

    def _new_founding(self, history: History) -> New:
        """It keeps the campaign's seed, unless it gives another."""
        if not isinstance(self.command, New):
            raise Refused("The founding can be replaced only by another `new`.")
        if self.command.seed is None:
            return self.command.but(seed=history.world.campaign.seed)
        return self.command


def _play_again(writer: EntryWriter, header: Header) -> Iterator[Sentence]:
    command = stored_command(header.command)
    assert isinstance(command, Command)
    rolls = stored_rolls(header.rolls)
    try:
        narrated = writer.act(command, earlier=rolls, like=header)
    except WarlogError as error:
        raise Refused(
            f"Nothing was amended, since entry {header.number} (`{line_for(command)}`) "
            f"would now be refused: {error.message}"
        ) from None
    if fresh := [roll for roll in narrated.rolls if roll not in rolls]:
        yield detail(f"Entry {header.number} needed other dice: {listed(fresh)}.")


COMMANDS = (Amend,)
