"""A roster as people keep one: a row for each hero, and a column for each skill or each rank."""

import csv
import io
from collections.abc import Sequence
from itertools import zip_longest

from warlog.domain.core import limits
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import slug, spelling
from warlog.domain.model.characters.hero import Trait
from warlog.domain.rules.characters.importing.sheets import (
    NAME,
    SKILLS,
    STUNTS,
    Reading,
    Sheet,
    rank_in,
)

_SEPARATORS = ",;\t|"
_MOST_ROWS_ABOVE = 50

Row = list[str]


def read_roster(text: str, reading: Reading) -> list[Sheet]:
    rows, above = _table(text, reading)
    header = rows[above]
    for number, row in enumerate(rows[:above], start=1):
        # A title is passed over in silence. A hero is there if the header was sorted with them.
        if any(rank_in(cell) is not None for cell in row[1:]):
            reading.leave_out(f"row {number}", _joined(row), "It is above the headings.")
    heroes = [
        (number, row)
        for number, row in enumerate(rows, start=1)
        if number > above and any(row) and row != header and not row[0].startswith("# ")
    ]
    limits.at_most(limits.COUNT, len(heroes), "heroes in a roster")
    sheets: dict[str, Sheet] = {}
    for number, row in heroes:
        sheet = _sheet(f"row {number}", header, row, reading)
        if slug(sheet.name) and sheets.setdefault(spelling(sheet.name), sheet) != sheet:
            reading.mistakes.append(f"row {number}: {sheet.name} is listed twice, differently")
    return list(sheets.values())


def as_roster(sheets: Sequence[Sheet]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow([NAME, SKILLS, *Trait, STUNTS])
    for sheet in sheets:
        skills = ";".join(f"{skill}={rank}" for skill, rank in sheet.skills.items())
        writer.writerow(
            [sheet.name, skills, *(sheet.aspects.get(t, "") for t in Trait), ";".join(sheet.stunts)]
        )
    return out.getvalue()


def _sheet(where: str, header: Row, row: Row, reading: Reading) -> Sheet:
    sheet = Sheet()
    for column, (label, value) in enumerate(zip_longest(header, row, fillvalue=""), start=1):
        try:
            reading.place(sheet, label or f"column #{column}", value)
        except Unreadable as error:
            reading.mistakes.append(f"{where}: {error.message}")
    if not slug(sheet.name):
        if sheet.skills or sheet.aspects:
            reading.mistakes.append(f"{where}: it has no name")
        elif sheet.name or sheet.stunts:
            reading.leave_out(where, _joined(row), "It has no name.")
    return sheet


def _table(text: str, reading: Reading) -> tuple[list[Row], int]:
    """The rows, and how many are above the header.

    The header is the row with a name column and the most cells, under the best separator.
    """
    best: tuple[int, int] | None = None
    for separator in _SEPARATORS:
        rows = _rows(text, separator)
        for above, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
            merit = (sum(map(bool, row)), -above)
            if NAME in map(reading.meaning, row) and (best is None or merit > best):
                best, chosen = merit, separator
    if best is None:
        raise Unreadable(
            "The roster has no column called Name. --map COLUMN=name says which it is."
        )
    rows = _rows(text, chosen)
    # Where a quote is open at the end, one more line is no new row.
    if len(_rows(f"{text}\n.", chosen)) == len(rows) and "\n" in rows[-1][-1]:
        raise Unreadable(f"A quote in row {len(rows)} is never closed, and takes in the rest.")
    return rows, -best[1]


def _rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        return [[cell.strip() for cell in row] for row in reader]
    except csv.Error:
        return []


def _joined(row: Row) -> str:
    return ", ".join(filter(None, row))
