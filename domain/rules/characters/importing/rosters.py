"""A roster as people keep one: a row for each hero, and a column for each skill or each rank."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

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


class _Header(NamedTuple):
    separator: str
    rows_above: int
    cells: int


def read_roster(text: str, reading: Reading) -> list[Sheet]:
    """The sheets of a CSV roster, whatever its separator and wherever its header."""
    rows, above = _table(text, reading)
    header = rows[above]
    numbered = list(enumerate(rows, start=1))
    for number, row in numbered[:above]:
        # A title is passed over in silence. A hero is there if the header was sorted with them.
        if any(rank_in(cell) is not None for cell in row[1:]):
            reading.leave_out(f"row {number}", _joined(row), "It is above the headings.")
    heroes = [(number, row) for number, row in numbered[above:] if _is_a_hero(row, header)]
    limits.at_most(limits.COUNT, len(heroes), "heroes in a roster")
    sheets: dict[str, Sheet] = {}
    for number, row in heroes:
        sheet = _sheet(f"row {number}", header, row, reading)
        if not slug(sheet.name):
            continue
        if sheets.setdefault(spelling(sheet.name), sheet) != sheet:
            reading.mistakes.append(f"row {number}: {sheet.name} is listed twice, differently")
    return list(sheets.values())


def as_roster(sheets: Sequence[Sheet]) -> str:
    """Sheets as CSV that `read_roster` reads back with no mapping."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow([NAME, SKILLS, *Trait, STUNTS])
    for sheet in sheets:
        skills = ";".join(f"{skill}={rank}" for skill, rank in sheet.skills.items())
        aspects = [sheet.aspects.get(trait, "") for trait in Trait]
        writer.writerow([sheet.name, skills, *aspects, ";".join(sheet.stunts)])
    return out.getvalue()


def _is_a_hero(row: Row, header: Row) -> bool:
    """It is not blank, the header again, or a comment."""
    return any(row) and row != header and not row[0].startswith("# ")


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
    headers = list(_possible_headers(text, reading))
    if not headers:
        advice = "--map COLUMN=name says which it is."
        raise Unreadable(f"The roster has no column called Name. {advice}")
    header = max(headers, key=lambda each: (each.cells, -each.rows_above))
    rows = _rows(text, header.separator)
    # Where a quote is open at the end, one more line is no new row.
    ends_in_a_quote = len(_rows(f"{text}\n.", header.separator)) == len(rows)
    if ends_in_a_quote and "\n" in rows[-1][-1]:
        raise Unreadable(f"A quote in row {len(rows)} is never closed, and takes in the rest.")
    return rows, header.rows_above


def _possible_headers(text: str, reading: Reading) -> Iterator[_Header]:
    for separator in _SEPARATORS:
        for rows_above, row in enumerate(_rows(text, separator)[:_MOST_ROWS_ABOVE]):
            if NAME in map(reading.meaning, row):
                filled = [cell for cell in row if cell]
                yield _Header(separator, rows_above, len(filled))


def _rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        return [[cell.strip() for cell in row] for row in reader]
    except csv.Error:
        return []


def _joined(row: Row) -> str:
    return ", ".join(filter(None, row))
