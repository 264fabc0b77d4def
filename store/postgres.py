"""A campaign in a PostgreSQL database."""

from sqlalchemy import NullPool, create_engine, make_url, text
from sqlalchemy.exc import ArgumentError

from warlog.domain.errors import FileTrouble
from warlog.store.database import Database

_WRITE_LOCK = int.from_bytes(b"warlog")


class Postgres(Database):
    begin = (
        "BEGIN",
        "SET LOCAL lock_timeout = '10s'",
        f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})",
    )

    def __init__(self, address: str) -> None:
        try:
            url = make_url(address).set(drivername="postgresql+psycopg")
            if "@" in f"{url.host}{url.database}":
                raise ValueError("Part of the password was taken for the host.")
            self._passwords = [url.password, *url.normalized_query.get("password", ())]
            engine = create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool)
        except (ArgumentError, ValueError):
            raise FileTrouble(
                "Cannot read that address. Write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
                "with any @ or / in the password as %40 or %2F."
            ) from None
        except ImportError:
            raise FileTrouble(
                "PostgreSQL needs warlog installed with its `postgres` extra."
            ) from None
        super().__init__(engine, f"The database {url.database} on {url.host or 'this machine'}")

    def tables(self) -> set[str]:
        query = text("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        return {name for (name,) in self.rows(query)}

    def explain(self, error: BaseException) -> FileTrouble:
        said = str(error).strip().partition("\n")[0]
        for password in filter(None, self._passwords):
            said = said.replace(password, "***")
        return FileTrouble(f"{self.name} cannot be used: {said}")
