"""Checking a whole journal, where it lies or as it is copied."""

from collections.abc import Callable, Iterable, Iterator

from sqlalchemy import func, select

from warlog.domain.core.errors import FileTrouble
from warlog.domain.model.entries import Header, Kind, Moment
from warlog.domain.model.world import World
from warlog.domain.stored import stored_fields, stored_rolls, stored_scope
from warlog.store import checkpoints, tables
from warlog.store.database import Damaged
from warlog.store.journal import CHUNK, Journal
from warlog.store.rows import Row, damaged
from warlog.store.sqlite import Sqlite

NOT_AN_ACTION = -1
"""In a list of depths, that of an entry on which nothing can rest."""


def check(journal: Journal) -> Iterator[int]:
    """Verify and replay every entry, on every line, yielding each number as it passes."""
    tip = journal.tip()
    [(highest,)] = journal.database.rows(select(func.max(tables.entries.c.number)))
    # The tip is read again, since another program may have written meanwhile.
    if (highest or 0) > tip and journal.tip() == tip:
        raise damaged(tip + 1, "lies beyond the journal's recorded end")
    for row in replayed(journal, _rows(journal, range(1, tip + 1))):
        yield row.header.number
    faults = journal.database.faults() if isinstance(journal.database, Sqlite) else []
    if faults:
        raise Damaged(f"The entries are sound, but the file around them is not: {faults[0]}.")


def copy(rows: Iterable[Row], into: Journal) -> None:
    """Fill an empty journal. Each row is replayed first, and many are written at a time."""
    waiting: list[Row] = []

    def write_waiting() -> None:
        into.copy_in(waiting)
        waiting.clear()

    for row in replayed(into, rows, checkpointing=True, before_reading=write_waiting):
        waiting.append(row)
        if len(waiting) == CHUNK:
            write_waiting()
    write_waiting()


def replayed(
    journal: Journal,
    rows: Iterable[Row],
    *,
    after: Iterable[Header] = (),
    checkpointing: bool = False,
    before_reading: Callable[[], None] = lambda: None,
) -> Iterator[Row]:
    """Pass rows on, each once it is known to follow from the journal's earlier entries.

    `after` are all the entries that come before the rows, and are taken to be sound. Where a row
    begins another line the journal is read, so `before_reading` must write any rows held back.
    """
    world = World()
    head = 0
    depths = [0, *map(_depth, after)]
    """By entry number, the length of its line."""
    for row in rows:
        header = row.header
        if not (_is_readable(header) and _follows(header, depths)):
            raise damaged(header.number, "is not well formed")
        depths.append(_depth(header))
        if header.kind == Kind.ACTION:
            if header.parent != head:
                before_reading()
                world = checkpoints.world_at(journal, header.parent)
            entry = row.decoded()
            checkpoints.fold(world, entry)
            if not world.complete:
                raise damaged(header.number, "belongs to no founded campaign")
            if checkpointing:
                checkpoints.save_if_due(journal, entry, world)
            head = header.number
        yield row


def _rows(journal: Journal, numbers: range) -> Iterator[Row]:
    """Where a whole chunk cannot be read, go on singly to find the entry at fault."""
    reached = numbers.start
    try:
        for row in journal.rows(numbers):
            yield row
            reached += 1
    except Damaged as error:
        if error.entry:
            raise
        for number in range(reached, numbers.stop):
            try:
                yield from journal.rows([number])
            except Damaged as cause:
                if cause.entry:
                    raise
                raise damaged(number, "cannot be read") from None


def _depth(header: Header) -> int:
    return header.depth if header.kind == Kind.ACTION else NOT_AN_ACTION


def _is_readable(header: Header) -> bool:
    try:
        Kind(header.kind)
        Moment.parse(header.place)
        stored_fields(header.command)
        stored_rolls(header.rolls)
        if header.kind == Kind.LABEL:
            stored_scope(header.command)
    except (ValueError, FileTrouble):
        return False
    return True


def _follows(header: Header, depths: list[int]) -> bool:
    """Whether its parent, head and depth agree with the entries before it."""

    def can_be_stood_on(number: int) -> bool:
        return 0 <= number < len(depths) and depths[number] >= 0

    if not can_be_stood_on(header.parent):
        return False
    if header.kind == Kind.ACTION:
        return header.head == header.number and header.depth == depths[header.parent] + 1
    return can_be_stood_on(header.head) and header.depth == depths[header.head]
