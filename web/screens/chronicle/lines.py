"""Marks, and the lines of play that were left behind, with the ways back to each."""

from typing import NamedTuple

from warlog.application.history.marks import Mark
from warlog.application.history.rerun import Rerun
from warlog.application.history.undo import Goto
from warlog.application.journal.line import Line
from warlog.application.journal.line_ends import LineEnd, ends_left_behind
from warlog.application.queries.diff import Diff
from warlog.application.queries.lines import Lines
from warlog.domain.core.english import counted
from warlog.web.actions import Action
from warlog.web.tasks.files import MergeACopy
from warlog.web.view import View

MOST_LINES = 30


class Waypoint(NamedTuple):
    """A mark, or the end of a line."""

    entry: int
    title: str
    where: str
    compare: Action | None
    goto: Action | None
    rerun: Action | None = None


def context(view: View) -> dict[str, object]:
    marks = sorted(view.history.labels.marks.values(), key=lambda mark: mark.entry, reverse=True)
    left_behind = ends_left_behind(view.history, most=MOST_LINES + 1)
    present = view.history.line()
    return {
        "marks": [_waypoint(view, mark.entry, mark.name) for mark in marks],
        "mark": view.form(Mark, "Mark this moment"),
        "lines": [_line(view, end, present) for end in left_behind[:MOST_LINES]],
        "every_line": view.act(Lines(), "List every line") if left_behind[MOST_LINES:] else None,
        "merge": view.form(MergeACopy, "Merge another copy"),
    }


def _waypoint(view: View, entry: int, title: str) -> Waypoint:
    history = view.history
    where = f"Entry {entry}, in {history.header(entry).moment.date.label}"
    if entry == history.head:
        return Waypoint(entry, title, f"{where}. Play stands here", compare=None, goto=None)
    diff = Diff.read({"start": str(entry), "end": str(history.head)})
    compare = view.act(diff, f"Compare entry {entry} with the present")
    goto = view.form(Goto, f"Play on from entry {entry}", when=str(entry))
    return Waypoint(entry, title, where, compare, goto)


def _line(view: View, end: LineEnd, present: Line) -> Waypoint:
    length = counted(end.length, "entry", "entries")
    fork = f"after entry {end.left_at}" if end.left_at else "from another founding"
    waypoint = _waypoint(view, end.entry, f"{length} {fork}")
    # A line that was mended has been run again already.
    if not present.lacks(end.entry):
        return waypoint
    label = f"Rerun the line of entry {end.entry} here"
    return waypoint._replace(rerun=view.form(Rerun, label, line=str(end.entry)))
