"""Part of a line."""

from typing import NamedTuple


class EntryRange(NamedTuple):
    """The actions after one entry, up to and including another."""

    after: int
    last: int
