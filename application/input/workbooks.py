"""An Excel workbook, read as the CSV that it would be saved as."""

import csv
import io
import warnings
import zipfile
from collections.abc import Callable
from itertools import chain, zip_longest
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter

from warlog.domain.core import limits
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Unreadable

MOST_ROWS = 5 * limits.COUNT
MOST_COLUMNS = 100
MOST_UNPACKED_BYTES = 10 * limits.FILE_BYTES
MOST_CELLS_NAMED = 10

Rows = list[tuple[object, ...]]


def as_csv(data: bytes, name: str, warn: Callable[[str], None]) -> str:
    """The first sheet that has a column of names, with the values that formulas last had."""
    sheets = _sheets(data, name, formulas=False)
    filled = [title for title, rows in sheets.items() if rows]
    if not filled:
        return ""
    title = next((each for each in filled if _has_names(sheets[each])), filled[0])
    if others := [repr(each) for each in filled if each != title]:
        warn(f"Only the sheet {title!r} of {name} was read, and not {listed(others)}.")
    rows = sheets[title]
    _require_within_limits(rows, f"the sheet {title!r}")
    formulas = _sheets(data, name, formulas=True)[title]
    if cells := _never_worked_out(rows, formulas):
        warn(
            f"{name} has formulas with no saved result, which were read as empty: "
            f"{listed(cells[:MOST_CELLS_NAMED])}. Open it in a spreadsheet and save it."
        )
    out = io.StringIO()
    csv.writer(out).writerows(row + (None,) * (MOST_COLUMNS - len(row)) for row in rows)
    return out.getvalue()


def _sheets(data: bytes, name: str, *, formulas: bool) -> dict[str, Rows]:
    try:
        unpacked = sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
        limits.at_most(MOST_UNPACKED_BYTES, unpacked, "the unpacked size of a workbook")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=not formulas)
            return {sheet.title: _rows(sheet) for sheet in book.worksheets}
    except Unreadable:
        raise
    except Exception as error:  # openpyxl passes on whatever its XML and zip readers raise.
        raise Unreadable(f"Cannot read {name} as an xlsx workbook: {error}.") from None


def _rows(sheet: Any) -> Rows:
    """Up to the last filled cell, or just past the limit. Formatted cells may run far beyond."""
    # The size that a sheet states is often too small, and openpyxl would stop there.
    sheet.reset_dimensions()
    rows: Rows = []
    for number, cells in enumerate(sheet.iter_rows(), start=1):
        row = [_value(cell) for cell in cells]
        while row and row[-1] is None:
            row.pop()
        if not row:
            continue
        skipped = number - 1 - len(rows)
        rows += [()] * skipped
        rows.append(tuple(row))
        if number > MOST_ROWS or len(row) > MOST_COLUMNS:
            break
    return rows


def _value(cell: Any) -> object:
    """A formula whose result is empty text is told from one that has no result."""
    return "" if cell.value is None and cell.data_type == "str" else cell.value


def _has_names(rows: Rows) -> bool:
    cells = chain.from_iterable(rows)
    return any(str(cell).strip().casefold() in ("name", "hero") for cell in cells)


def _require_within_limits(rows: Rows, what: str) -> None:
    limits.at_most(MOST_ROWS, len(rows), f"the rows of {what}")
    limits.at_most(MOST_COLUMNS, max(map(len, rows)), f"the columns of {what}")


def _never_worked_out(values: Rows, formulas: Rows) -> list[str]:
    """The cells, such as B2, that have a formula and no result."""
    cells = []
    for number, rows in enumerate(zip_longest(values, formulas, fillvalue=()), start=1):
        for column, (value, formula) in enumerate(zip_longest(*rows), start=1):
            if value is None and formula:
                cells.append(f"{get_column_letter(column)}{number}")
    return cells
