"""What is acknowledged is on the disk, and what fails leaves nothing behind."""

import itertools
import os
import sqlite3
from pathlib import Path

import pytest
from sqlalchemy import event, text

from tests.program import attempt, entries, warlog
from warlog.application import Campaign, FileTrouble, commands
from warlog.store.database import Damaged


@pytest.fixture
def campaign():
    warlog("new a.warlog --name Highmoor --players Ana", "dump -o a.jsonl")
    with Campaign.open("a.warlog") as campaign:
        yield campaign


@pytest.mark.parametrize("leftover", ["b.db-journal", "b.db-wal"])
@pytest.mark.parametrize(
    "line", ["new b.db --name B --players P", "backup b.db", "load a.jsonl b.db", "recover b.db", "demo b.db"]
)
def test_no_campaign_is_made_beside_a_leftover_journal(campaign, line, leftover):
    Path(leftover).write_bytes(b"pages of another file")
    ran = attempt(line)
    assert ran.status == 3
    assert leftover in ran.err
    assert not Path("b.db").exists()
    assert Path(leftover).read_bytes() == b"pages of another file"


def test_sqlite_is_told_to_sync_the_folder_and_the_drive(campaign):
    rows = campaign.journal.database.rows
    assert [rows(text(f"PRAGMA {name}")) for name in ("synchronous", "fullfsync")] == [[(3,)], [(1,)]]


@pytest.mark.posix("Windows cannot sync a folder")
@pytest.mark.parametrize("line", ["dump -o out", "export -o out", "backup out"])
def test_a_file_is_synced_before_it_takes_its_name_and_its_folder_after(campaign, monkeypatch, line):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append((os.fstat(descriptor).st_ino, Path("out").exists())))
    warlog(line)
    assert synced == [(Path("out").stat().st_ino, False), (Path().stat().st_ino, True)]


def test_a_commit_stands_where_the_folder_cannot_be_synced(campaign):
    def fail_after_the_commit(connection, cursor, statement, *_):
        if statement == "COMMIT":
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR_DIR_FSYNC
            raise error

    with campaign.journal.database.visit() as connection:
        event.listen(connection, "after_cursor_execute", fail_after_the_commit)
        assert campaign.do(commands.Note(text="Kept")).entry == 2
    assert entries() == 2


def test_a_sqlite_too_old_to_write_is_named_and_can_still_read(campaign, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    ran = attempt("note More")
    assert ran.status == 3
    assert "3.35" in ran.err
    assert "3.31.1" in ran.err
    assert attempt("show").status == 0


def test_an_unknown_error_is_not_called_damage(campaign):
    with pytest.raises(FileTrouble, match=r"SQLite .* says: no such function") as raised:
        campaign.journal.database.rows(text("SELECT augury()"))
    assert not isinstance(raised.value, Damaged)


def test_stored_text_that_is_garbled_is_damage(campaign):
    campaign.journal.database.execute_sql("UPDATE entries SET author = CAST(x'ff' AS TEXT)")
    assert "recover" in attempt("show").err


def test_nothing_is_kept_after_the_database_has_given_up_a_transaction(campaign):
    database = campaign.journal.database
    with pytest.raises(FileTrouble, match="disk is full"), campaign.batch():
        campaign.do(commands.Note(text="First"))
        # SQLite may do this on a full disk, and a checkpoint that fails is passed over.
        with pytest.raises(FileTrouble), database.transaction():
            database.execute_sql("ROLLBACK")
            raise FileTrouble("The disk is full.")
        campaign.do(commands.Note(text="Second"))
    assert campaign.head == 1
    assert campaign.do(commands.Note(text="Third")).entry == 2


@pytest.mark.parametrize("in_memory", [False, True])
def test_an_interrupt_at_any_statement_keeps_nothing_and_breaks_nothing(target, in_memory):
    campaign = Campaign.create(None if in_memory else target, commands.New(name="Highmoor", players="Ana"))
    notes = [commands.Note(text="One"), commands.Note(text="Two")]
    interrupts = 0
    while True:
        try:
            interrupted_at(campaign.journal.database, interrupts, lambda: campaign.do_all(notes))
            break
        except KeyboardInterrupt:
            interrupts += 1
            assert campaign.state()["entry"] == 1
    assert interrupts > 10
    assert campaign.head == 3
    campaign.close()


def interrupted_at(database, statement, work):
    """Raises inside the driver's call, where SQLAlchemy takes it for a broken connection."""
    numbers = itertools.count()

    def count(*_):
        if next(numbers) == statement:
            raise KeyboardInterrupt

    with database.visit() as connection:
        event.listen(connection.engine, "do_execute", count)
        try:
            work()
        finally:
            event.remove(connection.engine, "do_execute", count)
