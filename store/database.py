"""A database: its connection, its transactions, and its failures in plain words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from threading import RLock
from typing import Any

from sqlalchemy import Connection, Engine, Executable
from sqlalchemy.exc import DBAPIError, PendingRollbackError

from warlog.domain.core.errors import FileTrouble


class Damaged(FileTrouble):
    """What is stored is not what was written."""

    def __init__(self, what: str, entry: int | None = None) -> None:
        super().__init__(f"{what} `warlog recover NEWFILE` saves all that is sound.")
        self.entry = entry
        """The entry at fault, if that is known."""


class Database:
    """What SQLite and PostgreSQL have in common.

    A connection lasts for one visit, which is usually one command. So the next command finds the
    file or the server as it then is, and nothing that went wrong is carried over. A read is
    fetched whole, so that it never blocks a writer.
    """

    def __init__(self, engine: Engine, name: str) -> None:
        self.name = name
        """What to call it in a message. It never holds a password."""
        self.on_connect: Callable[[], None] | None = None
        """Runs first in every visit, and may refuse what it finds."""
        self.visits = 0
        """How many have begun."""
        self._engine = engine
        self._lock = RLock()
        self._connection: Connection | None = None
        self._depth = 0
        self._aborted: FileTrouble | None = None

    @contextmanager
    def visit(self) -> Iterator[Connection]:
        """Use one connection for the whole block. One visit inside another is the same visit."""
        with self._lock:
            if self._connection is not None:
                yield self._connection
                return
            try:
                with self._plain_errors():
                    self._connection = self._engine.connect()
                self.visits += 1
                if self.on_connect:
                    self.on_connect()
                yield self._connection
            finally:
                self._disconnect()

    def rows(self, statement: Executable, values: Any = None) -> Sequence[Any]:
        """Run a statement, and return all its rows."""
        with self.visit() as connection, self._plain_errors():
            return connection.execute(statement, values).all()

    def tuples(self, query: Executable, values: Any) -> Sequence[Any]:
        """The driver's own rows, for bulk reads: wrapping them would be a tenth of a replay."""
        with (
            self.visit() as connection,
            self._plain_errors(),
            connection.execute(query, values) as result,
        ):
            return result.cursor.fetchall()

    def execute(self, statement: Executable, values: Any = None) -> None:
        with self.visit() as connection, self._plain_errors():
            connection.execute(statement, values)

    def execute_sql(self, sql: str) -> None:
        """For what SQLAlchemy has no statement for. It never holds a user's text."""
        with self.visit() as connection, self._plain_errors():
            connection.exec_driver_sql(sql)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, under the one write lock. One inside another is a savepoint."""
        with self.visit():
            scope = self._savepoint() if self._depth else self._outermost()
            with scope:
                yield

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        """Join the open transaction, whose owner must undo a failure, or else begin one."""
        with self.visit(), nullcontext() if self._depth else self._outermost():
            yield

    def migrate(self, upgrade: Callable[[Connection], None]) -> None:
        """Lend the connection to Alembic, which runs its own statements."""
        with self.visit() as connection, self._plain_errors():
            upgrade(connection)

    def close(self) -> None:
        with self._lock:
            self._disconnect()
            self._engine.dispose()

    def tables(self) -> set[str]:
        """The names of those that it holds."""
        raise NotImplementedError

    def set_aside(self, format: str) -> None:
        """Keep a copy before an upgrade, where there is a file to copy."""

    def explain(self, error: BaseException) -> FileTrouble:
        """The driver's error, in words for the table."""
        raise NotImplementedError

    def _begin(self) -> None:
        """Open a transaction and take the write lock."""
        raise NotImplementedError

    def _commit(self) -> None:
        raise NotImplementedError

    @contextmanager
    def _outermost(self) -> Iterator[None]:
        try:
            self._depth = 1
            self._begin()
            yield
            self._commit()
        except BaseException:
            self._aborted = None
            # After a full disk or a refused lock there is nothing left to roll back.
            with suppress(FileTrouble):
                self.execute_sql("ROLLBACK")
            raise
        finally:
            self._depth = 0

    @contextmanager
    def _savepoint(self) -> Iterator[None]:
        depth = self._depth
        self.execute_sql(f"SAVEPOINT level_{depth}")
        try:
            self._depth = depth + 1
            yield
            self.execute_sql(f"RELEASE SAVEPOINT level_{depth}")
        except BaseException as cause:
            try:
                self.execute_sql(f"ROLLBACK TO SAVEPOINT level_{depth}")
            except FileTrouble as failure:
                # The database has given up the whole transaction. If the caller carried on,
                # each later statement would be kept by itself.
                self._aborted = cause if isinstance(cause, FileTrouble) else failure
            raise
        finally:
            self._depth = depth

    def _disconnect(self) -> None:
        connection = self._connection
        self._connection = None
        if connection is not None:
            with suppress(DBAPIError):
                connection.close()

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        if self._aborted:
            raise self._aborted
        try:
            yield
        except DBAPIError as error:
            raise self.explain(error.orig or error) from error
        except PendingRollbackError as error:
            raise FileTrouble(f"{self.name} lost its connection. Nothing was changed.") from error
        except (self._engine.dialect.loaded_dbapi.Error, UnicodeDecodeError) as error:
            raise self.explain(error) from error
