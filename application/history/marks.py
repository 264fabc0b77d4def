"""Marks, sessions and hidden notes. They are on no line, and are never undone."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from warlog.application.journal.when import is_reserved
from warlog.application.requests import Edit
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import new_id, spelling
from warlog.domain.core.values import Name
from warlog.domain.model.campaign.campaign import NoteMade

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter


class Mark(Edit, words="mark", example="mark before-the-raid"):
    """Name this moment, so that `goto`, `diff` and `--at` can find it. A name used again moves."""

    name: Annotated[Name, Argument(Takes.NAME, "What to call it.")]

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        if is_reserved(self.name) or is_reserved(new_id(self.name)):
            raise Refused(f"{self.name} already means a moment. Give the mark another name.")
        name = spelling(self.name)
        marks = writer.history.marks().values()
        was = next((mark.entry for mark in marks if spelling(mark.name) == name), None)
        writer.label(self.but(name=name))
        moved = f", which was on {was}" if was else ""
        yield f"Entry {writer.history.head} is marked {name}{moved}."


class Hide(Edit, words="hide", example="hide 2"):
    """Make a note secret after it was posted."""

    entry: Annotated[int, Argument(Takes.ENTRY, "The note's entry number.")]

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        header = writer.history.header(self.entry)
        [entry] = writer.history.journal.entries([self.entry])
        if not any(isinstance(each.event, NoteMade) for each in entry.events):
            raise Refused(f"Entry {self.entry} is not a note. `warlog log --grep TEXT` finds one.")
        writer.label(self, hides=header.original)
        yield f"The note of entry {self.entry} is now secret."


class StartSession(Edit, words="session start", example='session start --title "The Thaw"'):
    """Begin an evening of play. One that is still open ends."""

    title: Annotated[Name | None, Option(Takes.TEXT, "What to call it.")] = None
    date: Annotated[
        datetime.date | None, Option(Takes.VALUE, "Today by default.", metavar="YYYY-MM-DD")
    ] = None

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        number = len(writer.history.sessions()) + 1
        writer.label(self.but(date=self.date or datetime.date.today()), session=number)
        yield f"Session {number} begins{f': {self.title}' if self.title else ''}."


class EndSession(Edit, words="session end", example="session end"):
    """End the evening."""

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        if not (number := writer.history.open_session):
            raise Refused("No session is open.", instead=StartSession())
        writer.label(self, session=0)
        yield f"Session {number} ends. `warlog export --session {number}` writes its log."


COMMANDS = (Mark, Hide, StartSession, EndSession)
