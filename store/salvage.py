"""Picking out what is sound in a damaged journal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

from sqlalchemy import func, select

from warlog.domain.core.errors import FileTrouble
from warlog.domain.model.entries import Kind
from warlog.store import tables
from warlog.store.database import Damaged, Database
from warlog.store.journal import EventRow, Journal, Row, verified
from warlog.store.pages import leaf_rows
from warlog.store.sqlite import SqliteFile


def salvage(journal: Journal, lost: list[int]) -> Iterator[Row]:
    """Every entry that is sound and rests on sound ones, numbered afresh without gaps."""
    # SQLite is asked first, which has it roll back a write that a crash left half done.
    lengths = list(_stated_lengths(journal))
    loose, tip = _loose_rows(journal.database)
    kept = {0: 0}
    depths = [0]
    head = 0
    for number in range(1, _believable([*lengths, tip, max(loose, default=0)]) + 1):
        try:
            row = _read(journal, number) or loose[number]
            was = row.header
            moved_from = was.parent if was.kind == Kind.ACTION or was.parent in kept else None
            kept[number] = len(depths)
            header = was._replace(
                number=kept[number],
                parent=head if moved_from is None else kept[moved_from],
                head=kept[was.head] if was.kind != Kind.LABEL else kept.get(was.head, head),
                origin=kept.get(was.origin, 0),
            )
        except KeyError:
            kept.pop(number, None)
            lost.append(number)
            continue
        head = header.head
        depths.append(header.depth if header.kind == Kind.ACTION else -1)
        yield Row(header._replace(depth=depths[head]), row.events)


def _read(journal: Journal, number: int) -> Row | None:
    with suppress(FileTrouble):
        return next(journal.rows([number]))
    return None


def _loose_rows(database: Database) -> tuple[dict[int, Row], int]:
    """The entries on a file's pages that match their checksums, and the tip that it records."""
    headers, tip = [], 0
    held: defaultdict[int, dict[int, EventRow]] = defaultdict(dict)
    for row in leaf_rows(_contents(database)):
        match row:
            case (1, int(recorded), str()):
                tip = recorded
            case (id, entry, address, version, topic, state):
                held[entry][id] = (address, version, topic, state)
            case _ if len(row) == len(tables.entries.c):
                headers.append(row)
    rows = {}
    for header in headers:
        events = [event for _, event in sorted(held[header[0]].items())]
        with suppress(Damaged):
            rows[header[0]] = verified(header[0], header, events)
    return rows, tip


def _contents(database: Database) -> bytes:
    with suppress(OSError):
        if isinstance(database, SqliteFile):
            return database.path.read_bytes()
    return b""


def _stated_lengths(journal: Journal) -> Iterator[int]:
    for query in (select(tables.journal.c.tip), select(func.max(tables.entries.c.number))):
        with suppress(Damaged):
            yield from (n for (n,) in journal.database.rows(query) if isinstance(n, int))


def _believable(lengths: Iterable[int]) -> int:
    """The longest, unless damage has made it absurd."""
    found = [length for length in lengths if length > 0] or [0]
    return min(max(found), 2 * min(found) + 100_000)
