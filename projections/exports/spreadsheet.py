"""CSV, with a row for each roll, change and note."""

import csv
import io
from collections.abc import Iterator

from warlog.projections.changes import changes, sentence, snapshot, written
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.narration import Weight

COLUMNS = ("entry", "session", "season", "kind", "what", "before", "after", "text")
BOM = "\ufeff"
"""Without it Excel reads UTF-8 in the system's code page."""


def export(excerpt: Excerpt) -> Iterator[str]:
    yield BOM + _line(COLUMNS)
    before = snapshot(excerpt.before)
    for narrated, world, lasting in excerpt.beats():
        place = (narrated.entry, narrated.session or "", str(narrated.moment.date))
        for roll in narrated.rolls:
            yield _line(
                (*place, "roll", roll.label, "", roll.faces, "typed" if roll.typed else "rolled")
            )
        for line in narrated.sentences:
            if line.weight is Weight.NOTE or (narrated.encounter and line.weight is Weight.STORY):
                kind = "note" if line.weight is Weight.NOTE else "change"
                yield _line((*place, kind, narrated.encounter, "", "", line.text))
        if lasting:
            after = snapshot(now := world())
            for change in changes(before, after):
                values = (
                    v if type(v) is int else written(change.place, v, now) for v in change[1:]
                )
                yield _line((*place, "change", str(change.place), *values, sentence(change, now)))
            before = after


def _line(cells: tuple[object, ...]) -> str:
    out = io.StringIO()
    csv.writer(out).writerow(map(_inert, cells))
    return out.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet runs text that begins like a formula, unless an apostrophe leads."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in (*"=+-@",) else cell
