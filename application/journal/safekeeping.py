"""Checking, copying, salvaging, dumping and loading a whole journal."""

from collections.abc import Iterable, Iterator
from contextlib import closing

from warlog.application.journal.history import Watch
from warlog.domain.core.errors import FileTrouble
from warlog.store import dumps, soundness
from warlog.store.journal import Journal
from warlog.store.opening import Target, connect, new_database
from warlog.store.rows import Row
from warlog.store.salvage import salvage

_UNKNOWN_LENGTH = 0


def check(journal: Journal, watch: Watch) -> int:
    """Returns how many entries were verified and replayed."""
    return sum(1 for _ in watch(soundness.check(journal), journal.tip()))


def backup(journal: Journal, target: Target, watch: Watch) -> int:
    """Entries never change, so those up to the tip are whole, whoever writes meanwhile."""
    tip = journal.tip()
    return _write(target, watch(journal.rows(range(1, tip + 1)), tip))


def recover(source: Target, target: Target, watch: Watch) -> tuple[int, list[int]]:
    """Returns how many entries were saved, and the numbers of those that were lost."""
    lost: list[int] = []
    with closing(connect(source, salvage=True)) as database, database.visit():
        rows = salvage(Journal(database), lost)
        saved = _write(target, watch(rows, _UNKNOWN_LENGTH))
    return saved, lost


def dump(journal: Journal, watch: Watch) -> Iterator[str]:
    """The journal as JSON Lines."""
    return (f"{line}\n" for line in watch(dumps.dump(journal), journal.tip()))


def load(lines: Iterable[str], target: Target, watch: Watch) -> int:
    """Returns how many entries of the dump were written."""
    return _write(target, watch(dumps.undump(lines), _UNKNOWN_LENGTH))


def _write(target: Target, rows: Iterable[Row]) -> int:
    with new_database(target) as database:
        journal = Journal(database)
        soundness.copy(rows, into=journal)
        count = journal.tip()
        if not count:
            raise FileTrouble("Not even the first entry can be read, so nothing could be saved.")
    return count
