"""What can happen to a file: a full disk, a lock, damage, another version, a hostile sender."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.program import attempt, finish, spawn, warlog
from tests.store.future import BROKEN, NEWER, revisions_with
from warlog.application import Campaign, FileTrouble, commands
from warlog.domain.model.campaign.campaign import NoteMade
from warlog.domain.model.entries import Header
from warlog.migrations.upcasters import UPCASTERS
from warlog.store import mapper, sqlite
from warlog.store.journal import Row
from warlog.store.opening import open_database


@pytest.fixture
def file():
    warlog("new a.warlog --name Highmoor --players Ana --seed 1", "season start", "note Stonemarker")
    return Path("a.warlog")


def sql(file, *statements):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return [connection.execute(each).fetchall() for each in statements][-1]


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
    assert (ran.status, "warlog new" in ran.err, list(Path().iterdir())) == (3, True, [])


@pytest.mark.parametrize("content", [b"", b"Dear diary, " * 50, None])
def test_a_foreign_file_is_refused_and_left_alone(content):
    file = Path("other.warlog")
    sql(file, "CREATE TABLE recipes (name)") if content is None else file.write_bytes(content)
    before, ran = file.read_bytes(), attempt("note Hello")
    assert (ran.status, "not a warlog campaign" in ran.err, file.read_bytes()) == (3, True, before)


@pytest.mark.posix("it limits the size of files")
def test_a_full_disk_changes_nothing(file):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (file.stat().st_size,) * 2)

    ran = finish(spawn(f"note {'x' * 15_000}", preexec_fn=limit))
    assert (ran.status, "disk" in ran.err) == (3, True)
    assert warlog("check --json").json["entries"] == 3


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
    assert (ran.status, "read-only" in ran.err) == (3, True)
    assert "Stonemarker" in warlog("show", "check", "export").out


def test_a_locked_file_is_waited_for_and_then_reported(file, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT_SECONDS", 0.05)
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        ran = attempt("note More")
        assert (ran.status, "locked" in ran.err, attempt("show").status) == (3, True, 0)


def test_a_changed_byte_is_noticed(file):
    file.write_bytes(file.read_bytes().replace(b'{"text":"Stone', b'{"text":"Store'))
    assert attempt("show").status == 3
    assert "entry 3 " in attempt("check").err


def test_a_file_that_was_cut_short_is_noticed_and_partly_saved(file):
    warlog("run -", stdin="".join(f"note {'Long ' * 40}{n}\n" for n in range(300)))
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 3 // 4])
    assert [attempt(line).status for line in ("show", "note More", "check")] == [3, 3, 3]
    saved = warlog("recover saved.db --json").json
    assert saved["entries"] > 100
    assert saved["entries"] + len(saved["lost"]) == 303
    warlog("-c saved.db check")


@pytest.mark.parametrize("tree", ["sqlite_master", "entries", "events", "in_order"])
def test_entries_outlive_the_page_that_leads_to_them(file, tree):
    notes = "".join(f"note {'Long ' * 20 * n}\n" for n in range(1, 100))
    whole = warlog("run -", "dump", stdin=notes + "note Short\n" * 400).out
    [(root,)] = sql(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{tree}'") or [(1,)]
    with file.open("r+b") as damaged:
        damaged.seek((root - 1) * 4096)
        damaged.write(bytes(4096))
    assert attempt("check").status == 3
    assert warlog("recover saved.db --json").json["lost"] == []
    assert warlog("-c saved.db dump").out == whole


def test_a_file_with_neither_end_left_still_says_what_was_lost(file):
    warlog("run -", stdin=f"note {'Long ' * 40}\n" * 300)
    file.write_bytes(bytes(4096) + file.read_bytes()[4096 : file.stat().st_size * 3 // 4])
    saved = warlog("recover saved.db --json").json
    assert (saved["entries"] > 100, saved["lost"][-1]) == (True, 303)


def test_a_file_from_a_newer_warlog_is_refused_with_both_versions(file):
    sql(
        file,
        "UPDATE alembic_version SET version_num = '0099'",
        "UPDATE journal SET made_by = '9.1'",
    )
    ran = attempt("show")
    assert ran.status == 3
    assert all(each in ran.err for each in ("0099", "warlog 9.1", "0001", warlog("--version").out.strip()))


def test_an_older_file_is_copied_aside_and_upgraded(file, tmp_path):
    with Campaign(open_database(file, revisions=revisions_with(NEWER, tmp_path))) as campaign:
        assert campaign.state()["step"] == "threats"
    assert sql(file, "SELECT version_num FROM alembic_version", "SELECT count(weather) FROM entries") == [(3,)]
    [copy] = Path().glob("a.warlog.format-0001-*")
    assert warlog(f"-c {copy} check --json").json["entries"] == 3


def test_a_failed_upgrade_leaves_the_file_as_it_was(file, tmp_path):
    with pytest.raises(FileTrouble):
        open_database(file, revisions=revisions_with(BROKEN, tmp_path))
    assert "weather" not in str(sql(file, "SELECT sql FROM sqlite_master"))
    warlog("note Still playable")


def test_an_old_event_is_upcast_as_it_is_read(file, monkeypatch):
    monkeypatch.setattr(NoteMade, "schema_version", 2)
    monkeypatch.setitem(UPCASTERS, (NoteMade.topic, 1), lambda old: old | {"text": old["text"].upper()})
    mapper.decode.cache_clear()
    try:
        assert "STONEMARKER\n#4    Newer" in warlog("note Newer", "log").out
        assert sql(file, "SELECT topic FROM events WHERE entry > 2") == [
            ("campaign.note-made@1",),
            ("campaign.note-made@2",),
        ]
    finally:
        monkeypatch.undo()
        mapper.decode.cache_clear()
        mapper._class_and_version.cache_clear()


def forged(change):
    """A dump whose last entry was altered, with a checksum to match."""
    *lines, last = warlog("dump").out.splitlines()
    entry = json.loads(last)
    change(entry)
    events = [(*event[:3], event[3].encode()) for event in entry["events"]]
    entry["checksum"] = Row(Header(*(entry[name] for name in Header._fields)), events).checksum
    Path("forged.jsonl").write_text("\n".join([*lines, json.dumps(entry)]))
    return attempt("load forged.jsonl loaded.db")


@pytest.mark.parametrize("topic", ["this:s@1", "this.s@1", "campaign.note-made@9", "campaign.note-made"])
def test_a_stored_name_is_never_imported(file, topic):
    ran = forged(lambda entry: entry["events"][0].__setitem__(2, topic))
    assert (ran.status, "this" in sys.modules, Path("loaded.db").exists()) == (3, False, False)


@pytest.mark.parametrize(
    "change",
    [
        {"parent": 3},
        {"parent": -1},
        {"kind": "spell"},
        {"place": "x"},
        {"rolls": "[1]"},
        {"depth": 9},
        {"events": [["region/nowhere", 5, "region.ceded@1", "{}"]]},
    ],
)
def test_a_forged_dump_that_makes_no_sense_creates_nothing(file, change):
    assert (forged(lambda entry: entry.update(change)).status, Path("loaded.db").exists()) == (
        3,
        False,
    )


def test_a_dump_that_was_cut_or_edited_is_refused(file):
    text = warlog("dump").out
    for spoiled in (text.rsplit("\n", 2)[0], text.replace("Stonemarker", "Milestone"), "[]", ""):
        assert attempt("load - loaded.db", stdin=spoiled).status == 2
    Path("windows.jsonl").write_text(text, "utf-16", newline="\r\n")
    warlog("load windows.jsonl loaded.db")


def test_a_file_with_a_trigger_is_not_opened(file):
    sql(file, "CREATE TRIGGER t AFTER INSERT ON entries BEGIN DELETE FROM events; END")
    assert attempt("note More").status == 3


@pytest.mark.parametrize(
    "line",
    [
        "export -o out.md",
        "backup out.md",
        "dump -o out.md",
        "-c out.md note Hi",
        "new out.md --name A --players P",
    ],
)
def test_a_script_cannot_write_a_file(file, line):
    assert (attempt("run -", stdin=line).status in (1, 2), Path("out.md").exists()) == (True, False)


def test_nothing_is_overwritten_without_force_and_a_campaign_never_is(file):
    shutil.copy(file, "copy.db")
    Path("out.md").write_text("Mine")
    assert (attempt("export -o out.md").status, Path("out.md").read_text()) == (1, "Mine")
    warlog("export -o out.md --force")
    for line in (
        "export -o copy.db --force",
        "dump -o a.warlog --force",
        "backup copy.db",
        "demo copy.db",
    ):
        assert attempt(f"-c a.warlog {line}").status == 3
    assert Path("copy.db").read_bytes() == file.read_bytes()
