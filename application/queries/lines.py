"""`lines`: the present line of play, and those that were left behind."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from warlog.application.journal.line_ends import LineEnd, line_ends
from warlog.application.requests import Query
from warlog.domain.core.english import listed
from warlog.projections.page import Block, Good, Page, Paragraph, Table

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class Lines(Query, words="lines", example="lines"):
    """List every line of play by its last entry. `goto` takes up any of them."""

    def answer(self, history: History) -> Page:
        ends = line_ends(history)
        marks = history.labels.marks
        rows = [(f"#{end.entry}", end.season, _described(end)) for end in ends]
        blocks: list[Block] = [Table(("Ends at", "In", "Line"), rows)]
        if marks:
            marked = listed(f"{mark.name} (#{mark.entry})" for mark in marks.values())
            blocks.append(Paragraph(f"Marks: {marked}."))
        data = {
            "lines": [_line_data(end, history.head) for end in ends],
            "marks": {id: mark.entry for id, mark in marks.items()},
        }
        return Page(blocks, lambda: data)


def _described(end: LineEnd) -> str:
    if end.left_at is None:
        return Good("the present line")
    return end.extent


def _line_data(end: LineEnd, head: int) -> dict[str, Any]:
    return {
        "entry": end.entry,
        "current": end.entry == head,
        "season": end.season,
        "left_at": end.left_at,
        "length": end.length,
    }


COMMANDS = (Lines,)
