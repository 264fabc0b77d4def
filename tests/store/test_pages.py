"""Reading a file's leaf pages, against what SQLite wrote there."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from warlog.store.pages import leaf_rows

POWERS = [2**exponent for exponent in range(6, 63, 4)]
NUMBERS = [None, 0, 1, -1, *POWERS, *(-power for power in POWERS)]


def written(page_size):
    """Its texts run through every length at which a row starts to overflow its page."""
    lengths = [*range(page_size - 80, page_size), *range(0, 4 * page_size, page_size // 7)]
    rows = [(1 + n**4, NUMBERS[n % len(NUMBERS)], "Höhe", bytes([n]) * length) for n, length in enumerate(lengths)]
    with closing(sqlite3.connect("pages.db")) as connection, connection:
        connection.execute(f"PRAGMA page_size = {page_size}")
        connection.execute("CREATE TABLE things (id INTEGER PRIMARY KEY, number, text, blob)")
        connection.executemany("INSERT INTO things VALUES (?, ?, ?, ?)", rows)
    return Path("pages.db").read_bytes(), rows


@pytest.mark.parametrize("page_size", [512, 4096, 65536])
def test_every_row_is_read_as_it_was_written(page_size):
    file, rows = written(page_size)
    assert set(leaf_rows(file)) == set(rows)


def test_garbled_bytes_cost_only_the_rows_that_they_touch():
    file, rows = written(512)
    random = Random(1)
    for _ in range(300):
        garbled = bytearray(file)
        at = random.randrange(512, len(file))
        garbled[at : at + 4] = random.randbytes(4)
        assert len(set(rows) - set(leaf_rows(bytes(garbled)))) <= 10
