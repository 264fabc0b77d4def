"""What can be asked of a campaign besides play.

Commands import the journal for its types alone, so that their help need not load the database.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any

from warlog.domain.core.declarations import Declaration, Option, Takes
from warlog.projections.audience import Audience
from warlog.projections.narration import Sentence
from warlog.projections.page import Page

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter
    from warlog.application.journal.history import History
    from warlog.domain.model.game import Game

For = Annotated[Audience, Option(Takes.WHO, "Players see no secrets.", flag="for")]
At = Annotated[str | None, Option(Takes.WHEN, "As it was then.")]
From = Annotated[str | None, Option(Takes.WHEN, "Begin here.", flag="from")]
To = Annotated[str | None, Option(Takes.WHEN, "End here.")]
InSession = Annotated[str | None, Option(Takes.VALUE, "Only this session.", metavar="N|last")]


class Request(Declaration):
    """What a question and an edit have in common."""

    @classmethod
    def choices(
        cls, field: str, game: Game, given: Mapping[str, Any], history: History
    ) -> Mapping[str, str] | None:
        """The values that fit a field now, each with its name, as a command lists them."""
        return None


class Query(Request):
    """A question. It changes nothing."""

    @property
    def is_question(self) -> bool:
        return True

    def answer(self, history: History) -> Page:
        raise NotImplementedError


class Calculation(Query):
    """A question that needs no campaign."""

    def answer(self, history: History) -> Page:
        return self.calculate()

    def calculate(self) -> Page:
        raise NotImplementedError


class Edit(Request):
    """A change to the journal that is not itself play."""

    def perform(self, writer: EntryWriter) -> Iterable[str | Sentence]:
        """Write the entries, and say what was done."""
        raise NotImplementedError
