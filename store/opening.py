"""Opening and creating the database that a target names, in the format that this warlog reads."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from os import PathLike
from pathlib import Path

from sqlalchemy import select, update

from warlog import migrations
from warlog.domain.core.errors import FileTrouble
from warlog.store import tables
from warlog.store.database import Damaged, Database
from warlog.store.sqlite import SqliteFile, SqliteMemory, new_file

Target = str | PathLike[str]
"""A file, or an address that starts with postgresql://."""

_OURS = {tables.journal.name, tables.revisions.name}
_FORMAT = select(tables.revisions.c.version_num, tables.journal.c.made_by).select_from(
    tables.revisions.join(tables.journal, tables.journal.c.tip >= 0)
)


def _is_url(target: Target) -> bool:
    return str(target).startswith(("postgresql://", "postgres://", "postgresql+psycopg://"))


def connect(target: Target, *, salvage: bool = False) -> Database:
    """Whatever is there, with its format unchecked. `salvage` opens even a damaged file."""
    if _is_url(target):
        # Imported here, so that a file's user need not load what only a server needs.
        from warlog.store.postgres import Postgres

        return Postgres(str(target))
    if "://" in str(target):
        raise FileTrouble("A campaign is a file, or an address that starts with postgresql://.")
    return SqliteFile(Path(target), salvage=salvage)


def open_database(target: Target, *, revisions: Path = migrations.REVISIONS) -> Database:
    """Each visit checks the format again, since another file may have taken the name."""
    database = connect(target)
    known = migrations.formats(revisions)
    database.on_connect = partial(_bring_up_to_date, database, revisions, known)
    try:
        with database.visit():
            return database
    except BaseException:
        database.close()
        raise


@contextmanager
def other_copy(target: Target) -> Iterator[Database]:
    """A campaign that is only to be read. It is not upgraded, since that would change it."""
    known = migrations.formats()
    with closing(connect(target)) as database, database.visit():
        if _format_of(database, known) != known[-1]:
            raise FileTrouble(f"{database.name} has an older format. Open it once to upgrade it.")
        yield database


@contextmanager
def new_database(target: Target) -> Iterator[Database]:
    """An empty journal in an open transaction. If the block fails, nothing is left behind."""
    if _is_url(target):
        with closing(connect(target)) as database, database.transaction():
            if database.tables() & _OURS:
                raise FileTrouble(f"{database.name} is in use, and is never overwritten.")
            _migrate(database, migrations.REVISIONS)
            yield database
        return
    with (
        new_file(Path(target)) as draft,
        closing(SqliteFile(draft, name=str(target))) as database,
        database.transaction(),
    ):
        _migrate(database, migrations.REVISIONS)
        yield database


def memory_database() -> Database:
    """An empty journal that is never saved."""
    database = SqliteMemory()
    with database.transaction():
        _migrate(database, migrations.REVISIONS)
    return database


def release() -> str:
    """This warlog's version."""
    # Imported here, since it is slow to load and seldom wanted.
    from importlib.metadata import version

    return version("warlog")


def _bring_up_to_date(database: Database, revisions: Path, known: list[str]) -> None:
    format = _format_of(database, known)
    if format != known[-1]:
        database.set_aside(format)
        with database.transaction():
            _migrate(database, revisions)


def _format_of(database: Database, known: list[str]) -> str:
    if not database.tables() >= _OURS:
        raise FileTrouble(f"{database.name} is not a warlog campaign.")
    found = database.rows(_FORMAT)
    if len(found) != 1:
        raise Damaged(f"{database.name} is damaged: it does not say which format it has.")
    [(format, made_by)] = found
    if format not in known:
        raise FileTrouble(
            f"{database.name} has format {format}, from warlog {made_by}. This is warlog "
            f"{release()}, which reads up to format {known[-1]}. Install a newer warlog."
        )
    return str(format)


def _migrate(database: Database, revisions: Path) -> None:
    # Imported here, since Alembic is slow to load and seldom wanted.
    from warlog.migrations.upgrade import upgrade

    database.migrate(partial(upgrade, revisions=revisions))
    database.execute(update(tables.journal).values(made_by=release()))
