"""A campaign in one SQLite file."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import StaticPool, create_engine, text

from warlog.domain.errors import FileTrouble
from warlog.store.database import Damaged, Database

LOCK_WAIT_SECONDS = 10.0

# The rollback journal is kept, not WAL, since people copy, sync and mail the one file.
# A spilled cache would lock readers out of a long transaction.
_TO_PLAY = ("synchronous = FULL", "cache_spill = OFF")
_TO_SALVAGE = ("writable_schema = ON",)


class SqliteFile(Database):
    begin = ("BEGIN IMMEDIATE",)

    def __init__(self, path: Path | None, *, name: str = "", salvage: bool = False) -> None:
        """With no path it lives in memory. `salvage` opens even a file that was cut short."""
        self.path, self._salvage = path, salvage
        if path and not os.path.isfile(path):  # noqa: PTH113 Path.is_file raises on a long name.
            raise FileTrouble(f"There is no campaign file at {path}. `warlog new` makes one.")
        # SQLAlchemy would misread a path with `?` in it, and create a file that is missing.
        uri = f"{path.absolute().as_uri()}?mode=rw" if path else "file::memory:"

        def connect() -> sqlite3.Connection:
            connection = sqlite3.connect(
                uri,
                timeout=LOCK_WAIT_SECONDS,
                isolation_level=None,
                check_same_thread=False,
                uri=True,
            )
            for pragma in ("trusted_schema = OFF", *(_TO_SALVAGE if salvage else _TO_PLAY)):
                connection.execute(f"PRAGMA {pragma}")
            self._driver = connection
            return connection

        engine = create_engine("sqlite://", creator=connect, poolclass=StaticPool)
        super().__init__(engine, name or str(path or "The campaign"))

    def tables(self) -> set[str]:
        """A view or a trigger is a program, so a file that has one is not taken for a campaign."""
        found = self.rows(text("SELECT type, name FROM sqlite_master"))
        if any(type in ("view", "trigger") for type, _ in found):
            return set()
        return {name for type, name in found if type == "table"}

    def faults(self) -> list[str]:
        """What SQLite itself finds wrong with the file's pages and indexes."""
        return [fault for (fault,) in self.rows(text("PRAGMA integrity_check")) if fault != "ok"]

    def set_aside(self, format: str) -> None:
        if self.path:
            copy = self.path.with_name(f"{self.path.name}.format-{format}-{secrets.token_hex(2)}")
            with new_file(copy) as draft, closing(sqlite3.connect(draft)) as target:
                self._driver.backup(target)

    def explain(self, error: BaseException) -> FileTrouble:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        kept = "Nothing was changed."
        said = {
            sqlite3.SQLITE_BUSY: f"is locked by another program. {kept} Try again when it is done.",
            sqlite3.SQLITE_READONLY: f"is read-only. {kept}",
            sqlite3.SQLITE_FULL: f"cannot grow: the disk is full. {kept}",
            sqlite3.SQLITE_IOERR: f"met a disk error. The disk may be full. {kept}",
            sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check its permissions and its folder's.",
            sqlite3.SQLITE_NOTADB: "is not a warlog campaign.",
        }.get(code)
        if said and not (self._salvage and code == sqlite3.SQLITE_NOTADB):
            return FileTrouble(f"{self.name} {said}")
        return Damaged(f"{self.name} is damaged: {error}.")


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """A draft that takes the name only when it is whole, and never replaces a file."""
    taken = FileTrouble(f"{path} already exists, and a campaign is never overwritten.")
    draft = path.parent / f".warlog-{secrets.token_hex(6)}.draft"
    try:
        if os.path.lexists(path):
            raise taken
        draft.touch(exist_ok=False)
        try:
            yield draft
            _publish(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except FileExistsError:
        raise taken from None
    except OSError as error:
        raise FileTrouble(f"Cannot write {path}: {error.strerror}.") from None


def _publish(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:
        # FAT drives and some shared folders have no links. Claim the name, then fill it.
        path.touch(exist_ok=False)
        draft.replace(path)
