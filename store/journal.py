"""Entries in and out, each verified as it is read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from eventsourcing.application import Repository
from eventsourcing.persistence import EventStore, StoredEvent
from sqlalchemy import BindParameter, bindparam, func, insert, literal_column, select, update

from warlog.domain.core.events import Aggregate, Event
from warlog.domain.model.entries import Entry, Header, Moment
from warlog.store import tables
from warlog.store.database import Damaged, Database
from warlog.store.mapper import EventMapper
from warlog.store.recorder import Recorder, ancestry
from warlog.store.rows import EventRow, Row, damaged, verified
from warlog.store.searches import Searches
from warlog.store.tables import STORED_EVENT, entries, events

CHUNK = 250
"""Entries read or copied at a time, which bounds both memory and how long a read holds the file."""

_FIRST: BindParameter[int] = bindparam("first")
_LAST: BindParameter[int] = bindparam("last")
_TIP = select(tables.journal.c.tip)
_ADVANCE = update(tables.journal).values(tip=bindparam("number"))
_INSERT = insert(entries)
_HEADERS = select(entries).where(entries.c.number.between(_FIRST, _LAST))
_EVENTS = (
    select(events.c.entry, *STORED_EVENT)
    .where(events.c.entry.between(_FIRST, _LAST))
    .order_by(events.c.entry, events.c.id)
)
_LINE = ancestry(bindparam("head"), bindparam("most"))
_ANCESTRY = select(_LINE.c.number, _LINE.c.parent).order_by(_LINE.c.step)
_LABELS = select(entries.c.number).where(entries.c.kind == literal_column("'label'"))
_IS_ACTION = entries.c.kind == literal_column("'action'")
_LATEST_NON_ACTION = (
    select(entries.c.number).where(~_IS_ACTION).order_by(entries.c.number.desc()).limit(1)
)
_COPIES = select(entries.c.number, entries.c.origin).where(_IS_ACTION, entries.c.origin > 0)
_OUTLINES = (
    select(entries.c.number, entries.c.parent, entries.c.depth, entries.c.session, entries.c.place)
    .where(_IS_ACTION, entries.c.number.between(_FIRST, _LAST))
    .order_by(entries.c.number)
)

# Weighing each checksum by its number keeps two like changes from cancelling out.
_MODULUS = 4_294_967_291
_WEIGHED = entries.c.checksum * entries.c.number % _MODULUS
_DIGEST = select(func.sum(_WEIGHED)).where(entries.c.number.between(_FIRST, _LAST))


class Stamp(NamedTuple):
    """A digest of the checksums of all entries up to one. It tells one copy from another."""

    through: int = 0
    digest: int = 0

    def including(self, row: Row) -> "Stamp":
        number = row.header.number
        return Stamp(number, self.digest + row.checksum * number % _MODULUS)


NO_ENTRIES = Stamp()


class Outline(NamedTuple):
    """Where an action stands. It is a part of its header, and is read with no checksum."""

    number: int
    parent: int
    depth: int
    session: int
    place: str

    @property
    def moment(self) -> Moment:
        try:
            return Moment.parse(self.place)
        except (TypeError, ValueError, AttributeError):
            raise damaged(self.number, "is not well formed") from None


class Journal:
    """The entries of one database, by their numbers."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.searches = Searches(database)
        self._mapper = EventMapper()
        self._recorder = Recorder(database)
        self._store: EventStore[str] = EventStore(self._mapper, self._recorder)

    def tip(self) -> int:
        """The number of the latest entry of any kind. It is kept apart, so a lost row shows."""
        match self.database.rows(_TIP):
            case [[int(tip)]]:
                return tip
        raise Damaged("The campaign is damaged: it does not say how long it is.")

    def stamp(self, through: int, known: Stamp = NO_ENTRIES) -> Stamp:
        """The entries that a `known` stamp covers are not read again."""
        [(digest,)] = self.database.rows(_DIGEST, {"first": known.through + 1, "last": through})
        return Stamp(through, known.digest + int(digest or 0))

    def append(self, entry: Entry) -> Row:
        """Called inside the transaction that read the tip."""
        stored = map(self._mapper.to_stored_event, entry.events)
        row = Row(entry.header, [tuple(vars(each).values()) for each in stored])
        self._append_headers([row])
        self._store.put(entry.events, entry=entry.header.number)
        return row

    def copy_in(self, rows: Sequence[Row]) -> None:
        """Append entries of another journal exactly as they were written."""
        if not rows:
            return
        self._append_headers(rows)
        stored = {row.header.number: [StoredEvent(*each) for each in row.events] for row in rows}
        self._recorder.insert_entries(stored)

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
        # Most callers want only the first few, so the reads start short and grow.
        most = CHUNK // 2
        while head:
            found = self.database.tuples(_ANCESTRY, {"head": head, "most": most})
            if not found:
                raise damaged(head, "is missing")
            earliest, its_parent = found[-1]
            if its_parent >= earliest:
                raise damaged(head, "has lost its place in its line")
            yield from (number for number, _ in found)
            head = its_parent
            most = min(4 * most, 8 * CHUNK)

    def outlines(self, first: int, last: int) -> list[Outline]:
        """Those of the actions on every line, from one entry to another."""
        found = self.database.tuples(_OUTLINES, {"first": first, "last": last})
        return list(map(Outline._make, found))

    def outlines_backwards(self, last: int) -> Iterator[Outline]:
        """The same, the latest first, and read only as far as they are wanted."""
        for end in range(last, 0, -CHUNK):
            yield from reversed(self.outlines(end - CHUNK + 1, end))

    def labels(self) -> list[Header]:
        """All of them, the oldest first."""
        numbers = sorted(number for (number,) in self.database.rows(_LABELS))
        return list(self.headers(numbers))

    def latest_non_action(self) -> Header | None:
        """The latest move or label."""
        found = self.database.rows(_LATEST_NON_ACTION)
        return self.header(found[0][0]) if found else None

    def origins(self) -> dict[int, int]:
        """For each action that repeats another, the number of the first playing."""
        return dict(self.searches.rows("copies", _COPIES, entries.c.number))

    def played_in(self, session: int) -> set[int]:
        """The actions, on any line, that were written while a session was open."""
        query = select(entries.c.number).where(_IS_ACTION, entries.c.session == session)
        return {number for (number,) in self.searches.rows(session, query, entries.c.number)}

    def holding(self, *kinds: type[Event[Any]]) -> set[int]:
        """The entries, on any line, that have an event of one of these kinds."""
        topics = [
            f"{kind.topic}@{version}"
            for kind in kinds
            for version in range(1, kind.schema_version + 1)
        ]
        query = select(events.c.entry).where(events.c.topic.in_(topics))
        return {number for (number,) in self.searches.rows(kinds, query, events.c.entry)}

    def aggregate(self, address: str, head: int) -> Aggregate:
        """One aggregate as it stands on a line, even if it has left the live world."""
        store: EventStore[str] = EventStore(self._mapper, Recorder(self.database, line=head))
        rebuilt: Any = Repository(store).get(address)
        assert isinstance(rebuilt, Aggregate)
        return rebuilt

    def _append_headers(self, rows: Sequence[Row]) -> None:
        headers = [row.header._asdict() | {"checksum": row.checksum} for row in rows]
        self.database.execute(_INSERT, headers)
        self.database.execute(_ADVANCE, {"number": rows[-1].header.number})
