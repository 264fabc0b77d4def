"""`lines`: the present line of play, and those that were left behind."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from warlog.application.requests import Query
from warlog.domain.core.english import counted, listed
from warlog.domain.model.entries import Kind
from warlog.projections.page import Block, Good, Page, Paragraph, Table

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class LineEnd(NamedTuple):
    """The last action of a line."""

    entry: int
    season: str
    left_at: int | None
    """The entry at which it leaves the present line. None for the present line itself."""
    length: int
    """Its actions since then."""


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


def lines_left_behind(history: History) -> dict[str, str]:
    """The last entry of each, with words to know it by. The latest is first."""
    if history.journal.latest_non_action() is None:
        return {}
    left = [end for end in reversed(line_ends(history)) if end.left_at is not None]
    return {str(end.entry): f"Left behind in {end.season}: {_described(end)}" for end in left}


def line_ends(history: History) -> list[LineEnd]:
    """The head, and every action that no other follows."""
    standing = set(history.line_to(history.head))
    forks: dict[int, tuple[int, int]] = {}
    """For each action that is off the present line, where it left and how far it has come."""
    ends: dict[int, LineEnd] = {}
    for header in history.journal.headers(range(1, history.tip.number + 1)):
        if header.kind != Kind.ACTION:
            continue
        if header.parent != history.head:
            ends.pop(header.parent, None)
        season = header.moment.date.label
        if header.number in standing:
            ends[header.number] = LineEnd(header.number, season, None, history.tip.depth)
        else:
            left_at, before = forks.get(header.parent, (header.parent, 0))
            forks[header.number] = (left_at, before + 1)
            ends[header.number] = LineEnd(header.number, season, left_at, before + 1)
    return list(ends.values())


def _described(end: LineEnd) -> str:
    if end.left_at is None:
        return Good("the present line")
    return f"{counted(end.length, 'entry', 'entries')} after #{end.left_at}"


def _line_data(end: LineEnd, head: int) -> dict[str, Any]:
    return {
        "entry": end.entry,
        "current": end.entry == head,
        "season": end.season,
        "left_at": end.left_at,
        "length": end.length,
    }


COMMANDS = (Lines,)
