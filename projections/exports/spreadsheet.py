"""CSV, with a row for each roll, change and note."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from warlog.domain.model.world import World
from warlog.domain.rules.figures.paths import Place
from warlog.projections.changes import Change, changes, sentence, snapshot, written
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.narration import NarratedEntry, Weight

COLUMNS = ("entry", "session", "season", "kind", "what", "before", "after", "text")
BOM = "\ufeff"
"""Without it Excel reads UTF-8 in the system's code page."""

_FORMULA_SIGNS = ("=", "+", "-", "@")
_FIGURES = re.compile(r"[\s$€£(.,]*\d[\d\s.,:/%)eE+-]*")
"""What some spreadsheet takes for a number, a date or a time."""


class _Row(NamedTuple):
    """The columns that follow the entry's own."""

    kind: str
    what: str
    before: int | str = ""
    after: int | str = ""
    text: str = ""


def export(excerpt: Excerpt) -> Iterator[str]:
    """The file, a row at a time."""
    yield BOM + _as_csv(COLUMNS)
    before = snapshot(excerpt.before)
    for beat in excerpt.beats():
        narrated = beat.narrated
        rows = list(_rolls_and_sentences(narrated))
        if beat.lasting:
            world = beat.world()
            after = snapshot(world)
            rows += [_change_row(change, world) for change in changes(before, after)]
            before = after
        for row in rows:
            yield _as_csv([narrated.entry, narrated.session or "", str(narrated.moment.date), *row])


def _rolls_and_sentences(narrated: NarratedEntry) -> Iterator[_Row]:
    """An encounter has no lasting figures, so its story stands in for its changes."""
    for roll in narrated.rolls:
        yield _Row("roll", roll.label, after=roll.faces, text="typed" if roll.typed else "rolled")
    for each in narrated.sentences:
        if each.weight is Weight.NOTE:
            yield _Row("note", narrated.encounter, text=_marked(each.text, each.secret))
        elif each.weight is Weight.STORY and narrated.encounter:
            yield _Row("change", narrated.encounter, text=_marked(each.text, each.secret))


def _change_row(change: Change, world: World) -> _Row:
    before = _cell(change.place, change.before, world)
    after = _cell(change.place, change.after, world)
    text = _marked(sentence(change, world), _is_secret(change.place, world))
    return _Row("change", str(change.place), before, after, text)


def _is_secret(place: Place, world: World) -> bool:
    """Whether it is a figure of a secret person or thread."""
    people = [f"people.{id}." for id, each in world.people.items() if each.secret]
    threads = [f"threads.{id}." for id, each in world.threads.items() if each.secret]
    return f"{place}.".startswith((*people, *threads))


def _marked(text: str, secret: bool) -> str:
    return f"(secret) {text}" if secret else text


def _cell(place: Place, value: object, world: World) -> int | str:
    """A number stays one, so that it can be summed."""
    return value if type(value) is int else written(place, value, world)


def _as_csv(cells: Iterable[int | str]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(map(_as_it_is, cells))
    return text.getvalue()


def _as_it_is(cell: int | str) -> int | str:
    """A spreadsheet runs `=1+1`, and reads the dice `5,4` as 5.4, unless an apostrophe leads."""
    if isinstance(cell, int):
        return cell
    is_a_formula = cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_a_formula or _FIGURES.fullmatch(cell) else cell
