"""What can happen to a file: an odd name, a full disk, a lock, a hostile sender."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.program import attempt, entries, finish, refused, spawn, warlog
from tests.store.sqlite_files import sql
from warlog.application import Campaign, FileTrouble, commands
from warlog.store import sqlite


@pytest.mark.parametrize(
    "name",
    [pytest.param("what?.warlog", marks=pytest.mark.posix("no name holds a ?")), "100%.warlog", "a#b c.warlog", "Höhe.warlog"],
)
def test_any_file_name_is_that_file(name):
    warlog(f'new "{name}" --name A --players P', "season start")
    assert [each.name for each in Path().iterdir()] == [name]


def test_a_path_that_begins_like_a_host_is_a_file(file):
    """SQLite would take the first part of \\\\nas\\games for the host of a URI."""
    doubled = f"\\\\?\\{file.absolute()}" if sys.platform == "win32" else f"/{file.absolute()}"
    with Campaign.open(doubled) as campaign:
        assert campaign.do(commands.Note(text="Here")).entry == 4


def test_a_missing_file_is_not_created():
    ran = attempt("-c missing.warlog show")
    assert ran.status == 3
    assert "warlog new" in ran.err
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("content", [b"", b"Dear diary, " * 50, None])
def test_a_foreign_file_is_refused_and_left_alone(content):
    file = Path("other.warlog")
    if content is None:
        sql(file, "CREATE TABLE recipes (name)")
    else:
        file.write_bytes(content)
    before = file.read_bytes()
    ran = attempt("note Hello")
    assert ran.status == 3
    assert "not a warlog campaign" in ran.err
    assert file.read_bytes() == before


@pytest.mark.posix("it limits the size of files")
def test_a_full_disk_changes_nothing(file):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (file.stat().st_size,) * 2)

    ran = finish(spawn(f"note {'x' * 15_000}", preexec_fn=limit))
    assert ran.status == 3
    assert "disk" in ran.err
    assert entries() == 3


def test_a_database_that_cannot_grow_says_that_the_disk_is_full(file):
    with Campaign.open(file) as campaign, campaign.visit():
        campaign.journal.database.execute_sql("PRAGMA max_page_count = 1")
        with pytest.raises(FileTrouble, match="disk is full"):
            campaign.do(commands.Note(text="x" * 15_000))
        assert campaign.head == 3


def test_a_read_only_file_can_still_be_read(file):
    # Permissions do not bind root, but SQLite treats a later write version as read-only too.
    file.write_bytes(file.read_bytes()[:18] + b"\x03" + file.read_bytes()[19:])
    file.chmod(0o444)
    ran = attempt("note More")
    assert ran.status == 3
    assert "read-only" in ran.err
    assert "Stonemarker" in warlog("show", "check", "export").out


def test_a_locked_file_is_waited_for_and_then_reported(file, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT_SECONDS", 0.05)
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        ran = attempt("note More")
        assert ran.status == 3
        assert "locked" in ran.err
        assert attempt("show").status == 0


def test_a_file_with_a_trigger_is_not_opened(file):
    sql(file, "CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM events; END")
    refused("note More", "not a warlog campaign", status=3)


def test_an_address_of_another_kind_is_not_taken_for_a_file():
    refused("-c mysql:///games show", "starts with postgresql://", status=3)


def test_a_campaign_is_made_even_where_there_are_no_links(monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    warlog("new a.warlog --name A --players P", "check")
    assert [each.name for each in Path().iterdir()] == ["a.warlog"]


def test_a_campaign_is_not_made_in_a_folder_that_is_not_there():
    refused("new missing/a.warlog --name A --players P", "Cannot write", status=3)
