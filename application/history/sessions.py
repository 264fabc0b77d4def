"""Evenings of play. Their starts and ends are on no line, and are never undone."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from warlog.application.requests import Edit
from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter


class StartSession(Edit, words="session start", example='session start --title "The Thaw"'):
    """Begin an evening of play. One that is still open ends."""

    title: Annotated[Name | None, Option(Takes.TEXT, "What to call it.")] = None
    date: Annotated[
        datetime.date | None, Option(Takes.VALUE, "Today by default.", metavar="YYYY-MM-DD")
    ] = None

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        number = len(writer.history.sessions()) + 1
        writer.label(self.but(date=self.date or datetime.date.today()), session=number)
        title = f": {self.title}" if self.title else ""
        yield f"Session {number} begins{title}."


class EndSession(Edit, words="session end", example="session end"):
    """End the evening."""

    def perform(self, writer: EntryWriter) -> Iterator[str]:
        number = writer.history.open_session
        if not number:
            raise Refused("No session is open.", instead=StartSession())
        writer.label(self, session=0)
        yield f"Session {number} ends. `warlog export --session {number}` writes its log."


COMMANDS = (StartSession, EndSession)
