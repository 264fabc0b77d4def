"""The rows on a SQLite file's leaf pages, read without the trees that lead to them.

A tree's upper pages are written long after its first leaves, so SQLite can reach nothing in a file
that has lost them. Python's sqlite3 lacks its recovery extension. The layout is that of
https://sqlite.org/fileformat.html, sections 1.6 and 2.1.
"""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any

PAGE_SIZES = [1 << power for power in range(9, 17)]
USUAL_PAGE_SIZE = 4096
TABLE_LEAF = 13

_LEAF_HEADER_BYTES = 8
_CELL_POINTER_BYTES = 2
_PAGE_NUMBER_BYTES = 4

# By serial type, which is how a record says what each of its columns holds.
_INTEGER_WIDTHS = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_EMPTY_BLOB = 12
"""From here on, an even serial type is a blob and an odd one a text, each with its length."""


def leaf_rows(file: bytes) -> Iterator[tuple[Any, ...]]:
    """The rows of all tables, each with its rowid as its first column. Any may be garbled."""
    size = _page_size(file)
    pages = {1 + start // size: file[start : start + size] for start in range(0, len(file), size)}
    leaves = [page for page in pages.values() if page[0] == TABLE_LEAF]
    for leaf in leaves:
        for cell in _cells(leaf):
            with suppress(LookupError, ValueError):
                length = _varint(cell)
                rowid = _varint(cell)
                columns = list(_columns(_payload(cell, length, size, pages)))
                # The column that is the rowid is stored as a null.
                yield (rowid, *columns[1:])


def _page_size(file: bytes) -> int:
    """The largest size does not fit its two bytes in the header, and is written as 1."""
    stated = int.from_bytes(file[16:18])
    if stated == 1:
        return PAGE_SIZES[-1]
    return stated if stated in PAGE_SIZES else USUAL_PAGE_SIZE


def _cells(leaf: bytes) -> Iterator[BytesIO]:
    """A stream at the start of each row."""
    count = int.from_bytes(leaf[3:5])
    end = min(_LEAF_HEADER_BYTES + _CELL_POINTER_BYTES * count, len(leaf))
    for pointer in range(_LEAF_HEADER_BYTES, end, _CELL_POINTER_BYTES):
        cell = BytesIO(leaf)
        cell.seek(int.from_bytes(leaf[pointer : pointer + _CELL_POINTER_BYTES]))
        yield cell


def _payload(cell: BytesIO, length: int, size: int, pages: dict[int, bytes]) -> bytes:
    """What does not fit on the leaf runs on through a chain of pages, each of them used once."""
    on_leaf = _bytes_on_leaf(length, size)
    payload = bytearray(cell.read(on_leaf))
    if on_leaf == length:
        return bytes(payload)
    onward = cell.read(_PAGE_NUMBER_BYTES)
    while len(payload) < length:
        page = pages.pop(int.from_bytes(onward))
        onward = page[:_PAGE_NUMBER_BYTES]
        payload += page[_PAGE_NUMBER_BYTES:]
    return bytes(payload[:length])


def _bytes_on_leaf(length: int, size: int) -> int:
    """The file format's own formulas, in which these three are X, M and K."""
    most = size - 35
    if length <= most:
        return length
    least = (size - 12) * 32 // 255 - 23
    leaving_whole_pages = least + (length - least) % (size - _PAGE_NUMBER_BYTES)
    return leaving_whole_pages if leaving_whole_pages <= most else least


def _columns(payload: bytes) -> Iterator[object]:
    header = BytesIO(payload)
    header_length = min(_varint(header), len(payload))
    body = BytesIO(payload[header_length:])
    while header.tell() < header_length:
        serial_type = _varint(header)
        if serial_type >= _EMPTY_BLOB:
            held = body.read((serial_type - _EMPTY_BLOB) // 2)
            is_text = serial_type % 2 == 1
            yield held.decode() if is_text else held
        elif serial_type in _CONSTANTS:
            yield _CONSTANTS[serial_type]
        else:
            yield int.from_bytes(body.read(_INTEGER_WIDTHS[serial_type]), signed=True)


def _varint(stream: BytesIO) -> int:
    """Seven bits to a byte. The eighth says that more follow."""
    value = 0
    for _ in range(8):
        byte = stream.read(1)[0]
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value
    raise ValueError("larger than any length or id in a campaign")
