"""Saved worlds, so that standing on any entry folds a bounded number of events.

They are only a cache. One that is damaged or from other code is ignored, and written again.
"""

import json
import os
import zlib
from contextlib import suppress
from functools import cache

from sqlalchemy import bindparam, delete, insert, select

from warlog import domain
from warlog.domain.catalogue import aggregate_class
from warlog.domain.core import limits
from warlog.domain.core.errors import FileTrouble
from warlog.domain.core.events import Aggregate
from warlog.domain.model.entries import Entry
from warlog.domain.model.world import World
from warlog.store.journal import Journal
from warlog.store.rows import damaged
from warlog.store.tables import checkpoints

EVERY = 25
"""Actions along a line, from one checkpoint to the next."""
MOST_UNPACKED_BYTES = 10 * limits.FILE_BYTES

_SAVED = select(checkpoints.c.world).where(
    checkpoints.c.entry == bindparam("entry"), checkpoints.c.code == bindparam("code")
)


def world_at(journal: Journal, number: int) -> World:
    """The fold of an action's line, begun from its latest sound checkpoint."""
    world = World()
    to_fold = []
    depth = journal.header(number).depth if number else 0
    for behind, each in enumerate(journal.back_from(number)):
        # Among the nearest entries, any may have closed an encounter and so have one.
        may_be_saved = behind < EVERY or (depth - behind) % EVERY == 0
        saved = _load(journal, each) if may_be_saved else None
        if saved:
            world = saved
            break
        to_fold.append(each)
    for entry in journal.entries(reversed(to_fold)):
        fold(world, entry)
        save_if_due(journal, entry, world)
    return world


def fold(world: World, entry: Entry) -> None:
    """Apply an entry's events. One that does not fit the world is damage."""
    try:
        world.replay(entry.events)
    except (LookupError, AssertionError, AttributeError, TypeError, ValueError) as error:
        raise damaged(entry.header.number, "does not follow from those before it") from error


def save_if_due(journal: Journal, entry: Entry, world: World) -> None:
    """One also follows each encounter, so that the next upkeep need not import its rules."""
    header = entry.header
    is_due = header.depth % EVERY == 0 or any(each.event.closes for each in entry.events)
    if not is_due:
        return
    aggregates = [f"{each.kind} {each.model_dump_json()}" for each in world]
    saved = "\n".join([str(header.number), *aggregates])
    row = {"entry": header.number, "code": _fingerprint(), "world": zlib.compress(saved.encode())}
    database = journal.database
    with suppress(FileTrouble), database.transaction():
        database.execute(delete(checkpoints).where(checkpoints.c.entry == header.number))
        database.execute(insert(checkpoints), row)


def _load(journal: Journal, number: int) -> World | None:
    """zlib's own checksum notices damage."""
    with suppress(FileTrouble, ValueError, LookupError, TypeError, zlib.error):
        [(saved,)] = journal.database.rows(_SAVED, {"entry": number, "code": _fingerprint()})
        inflater = zlib.decompressobj()
        entry, *aggregates = inflater.decompress(saved, MOST_UNPACKED_BYTES).split(b"\n")
        if inflater.eof and json.loads(entry) == number:
            return World(map(_aggregate, aggregates))
    return None


def _aggregate(saved: bytes) -> Aggregate:
    kind, _, state = saved.partition(b" ")
    return aggregate_class(kind.decode()).model_validate_json(state)


@cache
def _fingerprint() -> int:
    """Of the code that folds events."""
    total = 0
    for folder, folders, names in os.walk(domain.__path__[0]):
        folders[:] = sorted(each for each in folders if each != "__pycache__")
        for name in sorted(name for name in names if name.endswith(".py")):
            with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123 It is quicker.
                total = zlib.crc32(file.read(), total)
    return total
