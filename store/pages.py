"""The rows on a SQLite file's leaf pages, read without the trees that lead to them.

A tree's upper pages are written long after its first leaves, so SQLite can reach nothing in a file
that has lost them. Python's sqlite3 lacks its recovery extension. The layout is that of
https://sqlite.org/fileformat.html, sections 1.6 and 2.1.
"""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any

PAGE_SIZES = [2**power for power in range(9, 17)]
USUAL_PAGE_SIZE = 4096
TABLE_LEAF = 13

_INTEGER_WIDTHS = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}


def leaf_rows(file: bytes) -> Iterator[tuple[Any, ...]]:
    """The rows of all tables, each with its rowid as its first column. Any may be garbled."""
    stated = int.from_bytes(file[16:18])
    size = stated if stated in PAGE_SIZES else PAGE_SIZES[-1] if stated == 1 else USUAL_PAGE_SIZE
    pages = {1 + start // size: file[start : start + size] for start in range(0, len(file), size)}
    for page in [page for page in pages.values() if page[0] == TABLE_LEAF]:
        cells = int.from_bytes(page[3:5])
        for pointer in range(8, min(8 + 2 * cells, len(page)), 2):
            cell = BytesIO(page)
            cell.seek(int.from_bytes(page[pointer : pointer + 2]))
            with suppress(LookupError, ValueError):
                length, rowid = _varint(cell), _varint(cell)
                yield (rowid, *list(_columns(_payload(cell, length, size, pages)))[1:])


def _payload(cell: BytesIO, length: int, size: int, pages: dict[int, bytes]) -> bytes:
    """What does not fit on the leaf runs on through a chain of pages, each of them used once."""
    most, least = size - 35, (size - 12) * 32 // 255 - 23
    if length <= most:
        return cell.read(length)
    here = least + (length - least) % (size - 4)
    payload, onward = bytearray(cell.read(here if here <= most else least)), cell.read(4)
    while len(payload) < length:
        page = pages.pop(int.from_bytes(onward))
        onward = page[:4]
        payload += page[4:]
    return bytes(payload[:length])


def _columns(payload: bytes) -> Iterator[object]:
    types, body = BytesIO(payload), BytesIO(payload)
    header_length = body.seek(min(_varint(types), len(payload)))
    while types.tell() < header_length:
        serial_type = _varint(types)
        if serial_type >= 12:
            held = body.read((serial_type - 12) // 2)
            yield held.decode() if serial_type % 2 else held
        elif serial_type in _CONSTANTS:
            yield _CONSTANTS[serial_type]
        else:
            yield int.from_bytes(body.read(_INTEGER_WIDTHS[serial_type]), signed=True)


def _varint(stream: BytesIO) -> int:
    value = 0
    for _ in range(8):
        byte = stream.read(1)[0]
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value
    raise ValueError("larger than any length or id in a campaign")
