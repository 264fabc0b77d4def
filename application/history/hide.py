"""Hiding a note from the players. It is on no line, and is never undone."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from warlog.application.journal.when import NumberOrMark, entry_named
from warlog.application.requests import Edit
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.campaign import NoteMade

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter


class Hide(Edit, words="hide", example="hide 2"):
    """Make a note secret after it was posted."""

    entry: Annotated[NumberOrMark, Argument(Takes.ENTRY, "The note's entry number.")]

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        history = writer.history
        named = entry_named(history, self.entry)
        [entry] = history.journal.entries([history.line().copy_of(named) or named])
        if not any(isinstance(each.event, NoteMade) for each in entry.events):
            raise Refused(f"Entry {self.entry} is not a note. `warlog log --grep TEXT` finds one.")
        writer.label(self, hides=entry.header.original)
        yield f"The note of entry {entry.header.number} is now secret."


COMMANDS = (Hide,)
