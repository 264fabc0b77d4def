"""`diff`: the figures that changed between two moments."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.journal.when import entry_at
from warlog.application.requests import For, Query
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.model.world import World
from warlog.projections import changes
from warlog.projections.audience import Audience
from warlog.projections.page import Bullets, Page, Paragraph, Strong

if TYPE_CHECKING:
    from warlog.application.journal.history import History


Later = Annotated[str | None, Argument(Takes.WHEN, "The later one. By default, the present.")]


class Diff(Query, words="diff", example="diff y1-spring"):
    """Tell what changed between two moments."""

    start: Annotated[str, Argument(Takes.WHEN, "The earlier moment.")]
    end: Later = None
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        first = entry_at(history, self.start, self.audience)
        last = entry_at(history, self.end, self.audience)
        before = history.game(first, self.audience).world
        after = history.game(last, self.audience).world
        found = list(changes.changes(changes.snapshot(before), changes.snapshot(after)))
        span = f"From entry {first} to entry {last}"
        opening = f"{span}:" if found else f"{span}, no figure changed."
        sentences = [changes.sentence(change, after) for change in found]

        def data() -> dict[str, Any]:
            listed = [_change_data(change, after) for change in found]
            return {"from": first, "to": last, "changes": listed}

        return Page([Paragraph(Strong(opening)), Bullets(sentences)], data)


def _change_data(change: changes.Change, world: World) -> dict[str, Any]:
    return {
        "figure": str(change.place),
        "before": change.before,
        "after": change.after,
        "text": changes.sentence(change, world),
    }


COMMANDS = (Diff,)
