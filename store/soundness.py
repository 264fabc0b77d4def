"""Checking a whole journal."""

from collections.abc import Iterable, Iterator

from sqlalchemy import func, select

from warlog.domain.core.errors import FileTrouble
from warlog.domain.model.entries import Header, Kind, Moment
from warlog.domain.model.world import World
from warlog.domain.stored import stored_fields, stored_rolls
from warlog.store import checkpoints, tables
from warlog.store.database import Damaged
from warlog.store.journal import Journal, Row, damaged
from warlog.store.sqlite import Sqlite


def check(journal: Journal) -> Iterator[int]:
    """Verify and replay every entry, on every line, yielding each number as it passes."""
    tip = journal.tip()
    highest = journal.database.rows(select(func.max(tables.entries.c.number)))[0][0] or 0
    if highest > tip and journal.tip() == tip:
        raise damaged(tip + 1, "lies beyond the journal's recorded end")
    yield from (row.header.number for row in replayed(journal, _each(journal, range(1, tip + 1))))
    if isinstance(journal.database, Sqlite) and (faults := journal.database.faults()):
        raise Damaged(f"The entries are sound, but the file around them is not: {faults[0]}.")


def replayed(
    journal: Journal, rows: Iterable[Row], *, checkpointing: bool = False
) -> Iterator[Row]:
    """Pass rows on, each once it is known to follow from the journal's earlier entries."""
    world, head = World(), 0
    depths = [0]
    """By entry number, the length of its line. -1 for an entry that is no action."""
    for row in rows:
        header = row.header
        _require_well_formed(header, depths)
        depths.append(header.depth if header.kind == Kind.ACTION else -1)
        if header.kind == Kind.ACTION:
            if header.parent != head:
                world = checkpoints.world_at(journal, header.parent)
            checkpoints.fold(world, entry := row.decoded())
            if not world.complete:
                raise damaged(header.number, "belongs to no founded campaign")
            if checkpointing:
                checkpoints.save_if_due(journal, entry, world)
            head = header.number
        yield row


def _each(journal: Journal, numbers: range) -> Iterator[Row]:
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
                raise cause if cause.entry else damaged(number, "cannot be read") from None


def _require_well_formed(header: Header, depths: list[int]) -> None:
    try:
        Moment.parse(header.place)
        stored_fields(header.command)
        stored_rolls(header.rolls)
        acts = Kind(header.kind) is Kind.ACTION
        rests_on = header.parent if acts else header.head
        placed = min(rests_on, header.parent, depths[rests_on], depths[header.parent]) >= 0
        own_head = not acts or header.head == header.number
        if placed and own_head and header.depth == depths[rests_on] + acts:
            return
    except (ValueError, IndexError, FileTrouble):
        pass
    raise damaged(header.number, "is not well formed")
