"""Names for moments. A mark is on no line, and is never undone."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from warlog.application.journal.when import is_reserved
from warlog.application.requests import Edit
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import new_id, spelling
from warlog.domain.core.values import Name

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter


class Mark(Edit, words="mark", example="mark before-the-raid"):
    """Name this moment, so that `goto`, `diff` and `--at` can find it. A name used again moves."""

    name: Annotated[Name, Argument(Takes.NAME, "What to call it.")]

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        if is_reserved(self.name) or is_reserved(new_id(self.name)):
            raise Refused(f"{self.name} already means a moment. Give the mark another name.")
        name = spelling(self.name)
        old = writer.history.labels.mark_called(name)
        writer.label(self.but(name=name))
        moved = f", which was on {old.entry}" if old else ""
        yield f"Entry {writer.history.head} is marked {name}{moved}."


COMMANDS = (Mark,)
