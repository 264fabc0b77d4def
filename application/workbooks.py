"""An Excel workbook, read as the CSV that it would be saved as."""

import csv
import io
import warnings
import zipfile
from itertools import islice

from warlog.domain import limits
from warlog.domain.errors import Unreadable

MOST_ROWS, MOST_COLUMNS = 5 * limits.COUNT, 100


def as_csv(data: bytes, name: str) -> str:
    """The first sheet that has a column of names, with the values that formulas last had."""
    from openpyxl import load_workbook

    out = io.StringIO()
    try:
        unpacked = sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
        limits.at_most(10 * limits.FILE_BYTES, unpacked, "the unpacked size of a workbook")
        with warnings.catch_warnings(action="ignore"):
            sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
            tables = [
                list(islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), MOST_ROWS))
                for sheet in sheets
            ]
    except Unreadable:
        raise
    except Exception as error:  # openpyxl passes on whatever its XML and zip readers raise.
        raise Unreadable(f"Cannot read {name} as an xlsx workbook: {error}.") from None
    named = [
        rows
        for rows in tables
        if any(str(cell).strip().casefold() in ("name", "hero") for row in rows for cell in row)
    ]
    csv.writer(out).writerows(next(iter(named or tables), []))
    return out.getvalue()
