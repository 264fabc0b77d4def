"""`diff`: what changed between two moments."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from warlog.application.history.difference import differences
from warlog.application.journal.when import entry_at
from warlog.application.requests import For, Query
from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.projections.audience import Audience
from warlog.projections.differences import in_words
from warlog.projections.page import Block, Bullets, Page, Paragraph, Strong

if TYPE_CHECKING:
    from warlog.application.journal.history import History


Later = Annotated[str | None, Argument(Takes.WHEN, "The later one. By default, the present.")]


class Diff(Query, words="diff", example="diff y1-spring"):
    """Tell what changed between two moments: figures, encounters and notes."""

    open_to = Opening(Giver.ANY_PLAYER, "start end audience")

    start: Annotated[str, Argument(Takes.WHEN, "The earlier moment.")]
    end: Later = None
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        first = entry_at(history, self.start, self.audience)
        last = entry_at(history, self.end, self.audience)
        found = differences(history, first, last, self.audience)
        span = f"From entry {first} to entry {last}"
        opening = f"{span}:" if found else f"{span}, no figure changed."
        blocks: list[Block] = [Paragraph(Strong(opening)), Bullets(in_words(found))]
        data = {"from": first, "to": last, "changes": [each._asdict() for each in found]}
        return Page(blocks, lambda: data)


COMMANDS = (Diff,)
