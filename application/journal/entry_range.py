"""Part of a line."""

from typing import NamedTuple


class EntryRange(NamedTuple):
    """The actions after one entry, up to and including another."""

    after: int
    last: int
    without: frozenset[int] = frozenset()
    """Those between that are no part of it, as when another session interrupts this one."""
