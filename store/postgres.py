"""A campaign in a PostgreSQL database."""

import re
from functools import partial
from typing import Any
from urllib.parse import unquote

from sqlalchemy import create_engine, text

from warlog.domain.core.errors import FileTrouble
from warlog.store.database import Database

_WRITE_LOCK = int.from_bytes(b"warlog")
_UNTRANSLATABLE_CHARACTER = "22P05"
_ADDRESS = re.compile(r"[^:]+://(?:(?P<user>[^:/?]*)(?::(?P<password>[^@]*))?@)?(?P<rest>.*)", re.S)


class Postgres(Database):
    """The connection is pooled between visits, and tried before each, so a restart is no fault."""

    def __init__(self, address: str) -> None:
        # psycopg is an extra, so it is imported only where it is used.
        try:
            import psycopg
        except ImportError:
            raise FileTrouble(
                "PostgreSQL needs warlog installed with its `postgres` extra."
            ) from None
        settings = _settings(address)
        settings["client_encoding"] = "UTF8"
        self._password = settings.get("password")
        engine = create_engine(
            "postgresql+psycopg://",
            creator=partial(psycopg.connect, **settings),
            isolation_level="AUTOCOMMIT",
            pool_size=1,
            pool_pre_ping=True,
        )
        name = settings.get("dbname", "")
        database = f"The database {name}".rstrip()
        host = settings.get("host", "this machine")
        super().__init__(engine, f"{database} on {host}")

    def tables(self) -> set[str]:
        query = text("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        return {name for (name,) in self.rows(query)}

    def explain(self, error: BaseException) -> FileTrouble:
        said = str(error).strip().partition("\n")[0]
        if self._password:
            said = said.replace(self._password, "***")
        if getattr(error, "sqlstate", None) == _UNTRANSLATABLE_CHARACTER:
            return FileTrouble(
                f"{self.name} cannot hold this text: {said}. Nothing was changed. "
                "`warlog backup` moves the campaign to a database made with ENCODING 'UTF8'."
            )
        return FileTrouble(f"{self.name} cannot be used: {said}")

    def _begin(self) -> None:
        # At any stricter level, a writer would not see what was written while it waited.
        self.execute_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
        self.execute_sql("SET LOCAL lock_timeout = '10s'")
        self.execute_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")

    def _commit(self) -> None:
        try:
            self.execute_sql("COMMIT")
        except FileTrouble as trouble:
            if getattr(trouble.__cause__, "connection_invalidated", False):
                raise FileTrouble(
                    f"{self.name} was lost just as it was asked to keep this, which it may have "
                    "done. Look at `warlog log -n 1` before you try again."
                ) from trouble
            raise


def _settings(address: str) -> dict[str, Any]:
    """libpq reads the address, less the user and password. Its complaints quote what it read."""
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    unreadable = FileTrouble(
        "Cannot read that address. Write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with any @ or / in the password as %40 or %2F, and only libpq's parameters after a ?."
    )
    parts = _ADDRESS.fullmatch(address)
    if not parts or "@" in parts["rest"].partition("?")[0]:
        raise unreadable
    credentials = {key: unquote(parts[key]) for key in ("user", "password") if parts[key]}
    try:
        return credentials | conninfo_to_dict(f"postgresql://{parts['rest']}")
    except (ProgrammingError, UnicodeError):
        raise unreadable from None
