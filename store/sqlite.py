"""A campaign in one SQLite file, or in memory."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import NullPool, create_engine, event, text
from sqlalchemy.engine import ExceptionContext

from warlog.domain.core.errors import FileTrouble
from warlog.store.database import Damaged, Database
from warlog.store.files import drafted

LOCK_WAIT_SECONDS = 10.0
OLDEST_SQLITE = (3, 35)
"""No older one is supported for writing."""

# The rollback journal is kept, not WAL, since people copy, sync and mail the one file. Deleting it
# is the commit, which only EXTRA syncs, and macOS reaches the disk only with fullfsync. A spilled
# cache would lock readers out of a long transaction.
_TO_PLAY = ("trusted_schema = OFF", "synchronous = EXTRA", "fullfsync = ON", "cache_spill = OFF")
_TO_SALVAGE = ("trusted_schema = OFF", "writable_schema = ON")

_UNCHANGED = "Nothing was changed."
_REPLACED = f"was replaced while the command ran. {_UNCHANGED} Try again."
_EXPLANATIONS = {
    sqlite3.SQLITE_BUSY: f"is locked by another program. {_UNCHANGED} Try again when it is done.",
    sqlite3.SQLITE_READONLY: f"is read-only. {_UNCHANGED}",
    sqlite3.SQLITE_READONLY_DBMOVED: _REPLACED,
    sqlite3.SQLITE_FULL: f"cannot grow: the disk is full. {_UNCHANGED}",
    sqlite3.SQLITE_IOERR: f"met a disk error. The disk may be full. {_UNCHANGED}",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check its permissions and its folder's.",
    sqlite3.SQLITE_NOTADB: "is not a warlog campaign.",
}
_PRIMARY_CODE = 0xFF


class Sqlite(Database):
    """What a file and memory have in common."""

    def __init__(self, name: str) -> None:
        engine = create_engine("sqlite://", creator=self._open, poolclass=NullPool)
        event.listen(engine, "handle_error", _stay_connected)
        super().__init__(engine, name)

    def tables(self) -> set[str]:
        """A view or a trigger is a program, so a file that has one is not taken for a campaign."""
        found = self.rows(text("SELECT type, name FROM sqlite_master"))
        if any(type in ("view", "trigger") for type, _ in found):
            return set()
        return {name for type, name in found if type == "table"}

    def faults(self) -> list[str]:
        """What SQLite itself finds wrong with the pages and indexes."""
        return [fault for (fault,) in self.rows(text("PRAGMA integrity_check")) if fault != "ok"]

    def explain(self, error: BaseException) -> FileTrouble:
        if self._is_damage(error):
            return Damaged(f"{self.name} is damaged: {error}.")
        code = _code(error)
        said = _EXPLANATIONS.get(code) or _EXPLANATIONS.get(code & _PRIMARY_CODE)
        if said:
            return FileTrouble(f"{self.name} {said}")
        return FileTrouble(
            f"{self.name} cannot be used. SQLite {sqlite3.sqlite_version} says: {error}. "
            f"{_UNCHANGED}"
        )

    def _is_damage(self, error: BaseException) -> bool:
        """Python reports stored text that is not UTF-8 by itself, with no code of SQLite's."""
        is_garbled = isinstance(error, UnicodeDecodeError) or "Could not decode" in str(error)
        return is_garbled or _code(error) & _PRIMARY_CODE == sqlite3.SQLITE_CORRUPT

    def _open(self) -> sqlite3.Connection:
        raise NotImplementedError

    def _begin(self) -> None:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            oldest = ".".join(map(str, OLDEST_SQLITE))
            raise FileTrouble(
                f"Writing a campaign needs SQLite {oldest} or newer, "
                f"and this Python has SQLite {sqlite3.sqlite_version}. {_UNCHANGED}"
            )
        self.execute_sql("BEGIN IMMEDIATE")

    def _commit(self) -> None:
        self.execute_sql("COMMIT")


class SqliteMemory(Sqlite):
    """It lives as long as its connection, so its whole life is one visit."""

    def __init__(self) -> None:
        super().__init__("The campaign")
        self._connection = self._engine.connect()

    def _open(self) -> sqlite3.Connection:
        return sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)


class SqliteFile(Sqlite):
    """Between visits the file is closed, so that it can be replaced, on Windows too."""

    def __init__(self, path: Path, *, name: str = "", salvage: bool = False) -> None:
        """`salvage` opens even a file that was cut short."""
        super().__init__(name or str(path))
        self.path = path.absolute()
        self._salvage = salvage
        self._as_locked: tuple[int, ...] = ()

    def set_aside(self, format: str) -> None:
        # Earlier upgrades, cut short or of a restored backup, have left copies that must not clash.
        copy = self.path.with_name(f"{self.path.name}.format-{format}-{secrets.token_hex(6)}")
        with (
            new_file(copy) as draft,
            self._plain_errors(),
            closing(self._open()) as source,
            closing(sqlite3.connect(draft)) as target,
        ):
            source.backup(target)

    def _is_damage(self, error: BaseException) -> bool:
        """A file that has lost its first page has no header and no tables."""
        headless = _code(error) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
        return (self._salvage and headless) or super()._is_damage(error)

    def _open(self) -> sqlite3.Connection:
        if not os.path.isfile(self.path):  # noqa: PTH113 Path.is_file raises on a long name.
            raise FileTrouble(f"There is no campaign file at {self.name}. `warlog new` makes one.")
        # Only a URI can forbid creating the file. With every separator escaped, SQLite takes the
        # path as it stands, and finds no host in \\nas\games.
        uri = f"file:{quote(os.fsencode(self.path), safe='')}?mode=rw"
        pragmas = _TO_SALVAGE if self._salvage else _TO_PLAY
        connection = sqlite3.connect(
            uri, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        try:
            for pragma in pragmas:
                connection.execute(f"PRAGMA {pragma}")
        except BaseException:
            connection.close()
            raise
        return connection

    def _begin(self) -> None:
        super()._begin()
        self._as_locked = self._signature()

    def _commit(self) -> None:
        # Nothing that honours the lock writes to the file before this, but a copy does not.
        if self._signature() != self._as_locked:
            raise FileTrouble(f"{self.name} {_REPLACED}")
        try:
            super()._commit()
        except FileTrouble as trouble:
            # Some shared folders cannot be synced. SQLite tries that when all else is done.
            cause = getattr(trouble.__cause__, "orig", trouble)
            if _code(cause) != sqlite3.SQLITE_IOERR_DIR_FSYNC:
                raise

    def _signature(self) -> tuple[int, ...]:
        """What changes when the file is written to, or another takes its name."""
        try:
            status = self.path.stat()
        except OSError:
            return ()
        return status.st_ino, status.st_size, status.st_mtime_ns


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """A draft of a campaign, which never replaces a file."""
    taken = FileTrouble(f"{path} already exists, and a campaign is never overwritten.")
    if os.path.lexists(path):
        raise taken
    for leftover in (f"{path}-journal", f"{path}-wal"):
        if os.path.lexists(leftover):
            raise FileTrouble(
                f"{leftover} is left from a write to an earlier {path.name}, and would damage a "
                "new one. Choose another name, or move it away. If that campaign was moved, this "
                "file belongs beside it."
            )
    try:
        with drafted(path, replace=False) as draft:
            yield draft
    except FileExistsError:
        raise taken from None
    except OSError as error:
        raise FileTrouble(f"Cannot write {path}: {error.strerror}.") from None


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK)


def _stay_connected(context: ExceptionContext) -> None:
    """SQLAlchemy drops a connection on Ctrl-C, in case a server was in mid-answer."""
    context.is_disconnect = False
