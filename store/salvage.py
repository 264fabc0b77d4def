"""Picking out what is sound in a damaged journal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

from sqlalchemy import func, select

from warlog.domain.core.errors import FileTrouble
from warlog.domain.model.entries import Header, Kind
from warlog.store import tables
from warlog.store.database import Damaged, Database
from warlog.store.journal import Journal
from warlog.store.pages import leaf_rows
from warlog.store.renumbering import with_references
from warlog.store.rows import EventRow, Row, verified
from warlog.store.soundness import NOT_AN_ACTION
from warlog.store.sqlite import SqliteFile

_MOST_DISAGREEMENT = 100_000
"""Entries, beyond a doubling, by which two accounts of a journal's length may differ."""


def salvage(journal: Journal, lost: list[int]) -> Iterator[Row]:
    """Every entry that is sound and rests on sound ones, numbered afresh without gaps.

    The old numbers of the others are added to `lost`.
    """
    # SQLite is asked first, which has it roll back a write that a crash left half done.
    lengths = list(_stated_lengths(journal))
    loose, tip = _loose_rows(journal.database)
    length = _believable([*lengths, tip, max(loose, default=0)])
    saved = _Renumbering()
    for number in range(1, length + 1):
        row = _read(journal, number) or loose.get(number)
        if row and saved.can_follow(row.header):
            yield Row(saved.add(row.header), row.events)
        else:
            lost.append(number)


class _Renumbering:
    """The entries that have been saved so far, with the numbers that they have in the copy."""

    def __init__(self) -> None:
        self._new_numbers = {0: 0}
        self._depths = [0]
        """By new number, the length of an action's line."""
        self._head = 0

    def can_follow(self, old: Header) -> bool:
        """An action needs its parent, a move the entry that it moves to, and a label nothing."""
        if old.kind == Kind.LABEL:
            return True
        has_head = old.head == old.number or old.head in self._new_numbers
        has_parent = old.kind != Kind.ACTION or old.parent in self._new_numbers
        return has_head and has_parent

    def add(self, old: Header) -> Header:
        """Where it points to an entry that is lost, it points to the copy's head instead."""
        number = len(self._depths)
        self._new_numbers[old.number] = number
        self._depths.append(old.depth if old.kind == Kind.ACTION else NOT_AN_ACTION)
        parent = self._new_numbers.get(old.parent, self._head)
        self._head = self._new_numbers.get(old.head, self._head)
        new = with_references(old, lambda entry: self._new_numbers.get(entry, 0))
        depth = self._depths[self._head]
        return new._replace(number=number, parent=parent, head=self._head, depth=depth)


def _read(journal: Journal, number: int) -> Row | None:
    with suppress(FileTrouble):
        return next(journal.rows([number]))
    return None


def _loose_rows(database: Database) -> tuple[dict[int, Row], int]:
    """The entries on a file's pages that match their checksums, and the tip that it records."""
    headers = []
    tip = 0
    held: defaultdict[int, dict[int, EventRow]] = defaultdict(dict)
    for row in leaf_rows(_contents(database)):
        # A page does not say which table it is of, so a row is known by its shape.
        match row:
            case (1, int(recorded), str()):
                tip = recorded
            case (id, entry, address, version, topic, state):
                held[entry][id] = (address, version, topic, state)
            case _ if len(row) == len(tables.entries.c):
                headers.append(row)
    rows = {}
    for header in headers:
        number = header[0]
        events = [event for _, event in sorted(held[number].items())]
        with suppress(Damaged):
            rows[number] = verified(number, header, events)
    return rows, tip


def _contents(database: Database) -> bytes:
    with suppress(OSError):
        if isinstance(database, SqliteFile):
            return database.path.read_bytes()
    return b""


def _stated_lengths(journal: Journal) -> Iterator[int]:
    for query in (select(tables.journal.c.tip), select(func.max(tables.entries.c.number))):
        with suppress(Damaged):
            yield from (each for (each,) in journal.database.rows(query) if isinstance(each, int))


def _believable(lengths: Iterable[int]) -> int:
    """The longest, unless damage has made it absurd."""
    found = [length for length in lengths if length > 0] or [0]
    return min(max(found), 2 * min(found) + _MOST_DISAGREEMENT)
