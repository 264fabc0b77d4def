"""Saved worlds, so that standing on any entry folds a bounded number of events.

They are only a cache. One that is damaged or from other code is ignored, and written again.
"""

import json
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from sqlalchemy import bindparam, delete, insert, select

from warlog import domain
from warlog.domain.catalogue import aggregate_class
from warlog.domain.core import limits
from warlog.domain.core.errors import FileTrouble
from warlog.domain.model.entries import Entry
from warlog.domain.model.world import World
from warlog.store.journal import Journal, damaged
from warlog.store.tables import checkpoints

EVERY = 25

_SAVED = select(checkpoints.c.world).where(
    checkpoints.c.entry == bindparam("entry"), checkpoints.c.code == bindparam("code")
)


def world_at(journal: Journal, number: int) -> World:
    """The fold of an action's line, begun from its latest sound checkpoint."""
    world, to_fold = World(), []
    depth = journal.header(number).depth if number else 0
    for behind, each in enumerate(journal.back_from(number)):
        if (behind < EVERY or (depth - behind) % EVERY == 0) and (saved := load(journal, each)):
            world = saved
            break
        to_fold.append(each)
    for entry in journal.entries(reversed(to_fold)):
        fold(world, entry)
        save_if_due(journal, entry, world)
    return world


def fold(world: World, entry: Entry) -> None:
    try:
        world.replay(entry.events)
    except (LookupError, AssertionError, AttributeError, TypeError, ValueError) as error:
        raise damaged(entry.header.number, "does not follow from those before it") from error


def save_if_due(journal: Journal, entry: Entry, world: World) -> None:
    """One also follows each encounter, so that the next upkeep need not import its rules."""
    header = entry.header
    if header.depth % EVERY and not any(each.event.closes for each in entry.events):
        return
    saved = "\n".join([str(header.number), *(f"{a.kind} {a.model_dump_json()}" for a in world)])
    row = {"entry": header.number, "code": code(), "world": zlib.compress(saved.encode())}
    database = journal.database
    with suppress(FileTrouble), database.transaction():
        database.execute(delete(checkpoints).where(checkpoints.c.entry == header.number))
        database.execute(insert(checkpoints), row)


def load(journal: Journal, number: int) -> World | None:
    """zlib's own checksum notices damage."""
    with suppress(FileTrouble, ValueError, LookupError, TypeError, zlib.error):
        [(saved,)] = journal.database.rows(_SAVED, {"entry": number, "code": code()})
        inflater = zlib.decompressobj()
        entry, *lines = inflater.decompress(saved, 10 * limits.FILE_BYTES).split(b"\n")
        if inflater.eof and json.loads(entry) == number:
            parts = (line.partition(b" ") for line in lines)
            return World(aggregate_class(k.decode()).model_validate_json(s) for k, _, s in parts)
    return None


@cache
def code() -> int:
    """A fingerprint of the code that folds events."""
    total = 0
    for folder, folders, names in os.walk(domain.__path__[0]):
        folders[:] = sorted(each for each in folders if each != "__pycache__")
        for name in sorted(name for name in names if name.endswith(".py")):
            total = zlib.crc32(Path(folder, name).read_bytes(), total)
    return total
