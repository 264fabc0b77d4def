"""Reaching into a campaign's file behind warlog's back."""

import sqlite3
from contextlib import closing


def sql(file, *statements):
    """Returns the rows of the last statement."""
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return [connection.execute(each).fetchall() for each in statements][-1]
