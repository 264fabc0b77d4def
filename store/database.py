"""One connection, its transactions, and its failures in plain words."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import RLock
from typing import Any

from sqlalchemy import Connection, Engine, Executable
from sqlalchemy.exc import DBAPIError

from warlog.domain.errors import FileTrouble


class Damaged(FileTrouble):
    def __init__(self, what: str, entry: int | None = None) -> None:
        super().__init__(f"{what} `warlog recover NEWFILE` saves all that is sound.")
        self.what, self.entry = what, entry


class Database:
    """Nothing is held between calls: a read is fetched whole, so that it never blocks a writer."""

    begin: Sequence[str]
    """What opens a transaction and takes the one write lock."""

    def __init__(self, engine: Engine, name: str) -> None:
        self.name = name
        """What to call it in a message. It never holds a password."""
        self._engine = engine
        self._lock = RLock()
        self._depth = 0
        with self._plain_errors():
            self.connection: Connection = engine.connect()

    @property
    def in_transaction(self) -> bool:
        return self._depth > 0

    def rows(self, statement: Executable, values: Any = None) -> Sequence[Any]:
        with self._lock, self._plain_errors():
            return self.connection.execute(statement, values).all()

    def tuples(self, query: Executable, values: Any) -> Sequence[Any]:
        """The driver's own rows, for bulk reads: wrapping them would be a tenth of a replay."""
        with self._lock, self._plain_errors(), self.connection.execute(query, values) as result:
            return result.cursor.fetchall()

    def execute(self, statement: Executable, values: Any = None) -> None:
        with self._lock, self._plain_errors():
            self.connection.execute(statement, values)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One inside another is a savepoint."""
        with self._lock, self._plain_errors():
            savepoint = f"SAVEPOINT level_{self._depth}"
            begin, commit, rollback = (
                ([savepoint], f"RELEASE {savepoint}", f"ROLLBACK TO {savepoint}")
                if self._depth
                else (self.begin, "COMMIT", "ROLLBACK")
            )
            self._depth += 1
            try:
                for statement in begin:
                    self.connection.exec_driver_sql(statement)
                yield
                self.connection.exec_driver_sql(commit)
            except BaseException:
                # After a full disk or a refused lock there is nothing left to roll back.
                with suppress(DBAPIError):
                    self.connection.exec_driver_sql(rollback)
                raise
            finally:
                self._depth -= 1

    def close(self) -> None:
        with self._lock, suppress(DBAPIError):
            self.connection.close()
            self._engine.dispose()

    def tables(self) -> set[str]:
        raise NotImplementedError

    def set_aside(self, format: str) -> None:
        """Keep a copy before an upgrade, where there is a file to copy."""

    def explain(self, error: BaseException) -> FileTrouble:
        raise NotImplementedError

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise self.explain(error.orig or error) from error
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self.explain(error) from error
