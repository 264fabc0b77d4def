"""Entries in and out, each verified as it is read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple
from zlib import crc32

from eventsourcing.application import Repository
from eventsourcing.persistence import EventStore, StoredEvent
from sqlalchemy import bindparam, func, insert, literal_column, select, update

from warlog.domain.core.errors import FileTrouble
from warlog.domain.core.events import Aggregate, Recorded
from warlog.domain.model.entries import Entry, Header
from warlog.store import tables
from warlog.store.database import Damaged, Database
from warlog.store.mapper import EventMapper, UnknownEvent, decode
from warlog.store.recorder import Recorder, ancestry
from warlog.store.tables import entries, events

CHUNK = 250
"""Entries read at a time, which bounds both memory and how long a read holds the file."""

EventRow = tuple[str, int, str, bytes]
"""Originator, version, topic and state."""

_SPAN: Any = bindparam("first"), bindparam("last")
_TIP = select(tables.journal.c.tip)
_ADVANCE = update(tables.journal).values(tip=bindparam("number"))
_INSERT = insert(entries)
_HEADERS = select(entries).where(entries.c.number.between(*_SPAN))
_IN_ORDER = select(*list(events.c)[1:]).order_by(events.c.entry, events.c.id)
_EVENTS = _IN_ORDER.where(events.c.entry.between(*_SPAN))
_LINE = ancestry(bindparam("head"), bindparam("most"))
_ANCESTRY = select(_LINE.c.number, _LINE.c.parent).order_by(_LINE.c.step)
_LABELS = select(entries.c.number).where(entries.c.kind == literal_column("'label'"))

# Weighing each checksum by its number keeps two like changes from cancelling out.
_MODULUS = 4_294_967_291
_DIGEST = select(func.sum(entries.c.checksum * entries.c.number % _MODULUS)).where(
    entries.c.number.between(*_SPAN)
)


class Stamp(NamedTuple):
    """A digest of the checksums of all entries up to one. It tells one copy from another."""

    through: int = 0
    digest: int = 0

    def including(self, row: "Row") -> "Stamp":
        number = row.header.number
        return Stamp(number, self.digest + row.checksum * number % _MODULUS)


NO_ENTRIES = Stamp()


class Row(NamedTuple):
    """An entry as it is stored, with its events still encoded."""

    header: Header
    events: Sequence[EventRow]

    @property
    def checksum(self) -> int:
        total = crc32((_HEADER_FORM % self.header).encode())
        for address, version, topic, state in self.events:
            total = crc32(state, crc32(f"{address} {version} {topic}".encode(), total))
        return total

    def decoded(self) -> Entry:
        try:
            recorded = [Recorded(a, v, decode(topic, state)) for a, v, topic, state in self.events]
        except UnknownEvent as error:
            raise FileTrouble(
                f"Entry {self.header.number} holds an event that this warlog does not know, "
                f"{error}. Install a newer warlog."
            ) from None
        except (ValueError, LookupError, TypeError):
            raise damaged(self.header.number, "has an event that cannot be read") from None
        return Entry(self.header, tuple(recorded))


_HEADER_FORM = "\x1f".join(["%s"] * len(Header._fields))


def damaged(number: int, how: str) -> Damaged:
    return Damaged(f"The campaign is damaged: entry {number} {how}.", number)


class Journal:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._mapper = EventMapper()
        self._store: EventStore[str] = EventStore(self._mapper, Recorder(database))

    def tip(self) -> int:
        """The number of the latest entry of any kind. It is kept apart, so a lost row shows."""
        found = self.database.rows(_TIP)
        if len(found) != 1 or not isinstance(found[0][0], int):
            raise Damaged("The campaign is damaged: it does not say how long it is.")
        return found[0][0]

    def stamp(self, through: int, known: Stamp = NO_ENTRIES) -> Stamp:
        """The entries that a `known` stamp covers are not read again."""
        [(digest,)] = self.database.rows(_DIGEST, {"first": known.through + 1, "last": through})
        return Stamp(through, known.digest + int(digest or 0))

    def append(self, entry: Entry) -> Row:
        """Called inside the transaction that read the tip."""
        stored = map(self._mapper.to_stored_event, entry.events)
        row = Row(entry.header, [tuple(vars(each).values()) for each in stored])
        self._append_header(row)
        self._store.put(entry.events, entry=entry.header.number)
        return row

    def copy_in(self, row: Row) -> None:
        """Append an entry of another journal exactly as it was written."""
        self._append_header(row)
        stored = [StoredEvent(*each) for each in row.events]
        self._store.recorder.insert_events(stored, entry=row.header.number)

    def rows(self, numbers: Iterable[int]) -> Iterator[Row]:
        """Neighbours are read together, with whatever undone entries lie between them."""
        for _, neighbours in groupby(numbers, lambda number: number // CHUNK):
            chunk = list(neighbours)
            span = {"first": min(chunk), "last": max(chunk)}
            headers = {row[0]: row for row in self.database.tuples(_HEADERS, span)}
            held: defaultdict[int, list[EventRow]] = defaultdict(list)
            for entry, address, version, topic, state in self.database.tuples(_EVENTS, span):
                held[entry].append((address, version, topic, state))
            for number in chunk:
                yield verified(number, headers.get(number), held[number])

    def entries(self, numbers: Iterable[int]) -> Iterator[Entry]:
        return map(Row.decoded, self.rows(numbers))

    def headers(self, numbers: Iterable[int]) -> Iterator[Header]:
        return (row.header for row in self.rows(numbers))

    def header(self, number: int) -> Header:
        return next(self.headers([number]))

    def back_from(self, head: int) -> Iterator[int]:
        """The numbers of an action and its parents, read only as far as they are wanted."""
        most = CHUNK // 2
        while head:
            found = self.database.tuples(_ANCESTRY, {"head": head, "most": most})
            if not found or not found[-1][1] < found[-1][0]:
                raise damaged(head, "has lost its place in its line" if found else "is missing")
            yield from (number for number, _ in found)
            head, most = found[-1][1], min(most * 4, 8 * CHUNK)

    def labels(self) -> list[Header]:
        return list(self.headers(sorted(number for (number,) in self.database.rows(_LABELS))))

    def aggregate(self, address: str, head: int) -> Aggregate:
        """One aggregate as it stands on a line, even if it has left the live world."""
        store: EventStore[str] = EventStore(self._mapper, Recorder(self.database, line=head))
        rebuilt: Any = Repository(store).get(address)
        assert isinstance(rebuilt, Aggregate)
        return rebuilt

    def _append_header(self, row: Row) -> None:
        self.database.execute(_INSERT, row.header._asdict() | {"checksum": row.checksum})
        self.database.execute(_ADVANCE, {"number": row.header.number})


def verified(number: int, stored: Any, held: list[EventRow]) -> Row:
    if stored is None:
        raise damaged(number, "is missing")
    row = Row(Header._make(stored[:-1]), held)
    try:
        if row.checksum == stored[-1]:
            return row
    except (TypeError, ValueError):
        pass
    raise damaged(number, "does not match its checksum")
