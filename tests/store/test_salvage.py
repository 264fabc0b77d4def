"""Noticing damage to a file, and saving what is sound."""

from pathlib import Path

import pytest

from tests.program import attempt, refused, warlog
from tests.store.sqlite_files import sql


def test_a_changed_byte_is_noticed(file):
    file.write_bytes(file.read_bytes().replace(b'{"text":"Stone', b'{"text":"Store'))
    refused("show", "does not match its checksum", status=3)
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
    assert saved["entries"] > 100
    assert saved["lost"][-1] == 303


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ("UPDATE journal SET tip = 2", "beyond the journal's recorded end"),
        ("UPDATE journal SET tip = 'three'", "how long it is"),
        ("DELETE FROM alembic_version", "which format it has"),
    ],
)
def test_a_file_that_is_wrong_about_itself_is_damaged(file, damage, reason):
    sql(file, damage)
    refused("check", reason, status=3)


def test_without_its_founding_nothing_is_saved(file):
    sql(file, "UPDATE entries SET author = 'Eve' WHERE number = 1")
    refused("recover saved.db", "Not even the first entry", status=3)
    assert not Path("saved.db").exists()


def test_what_was_lost_is_told_in_runs(file):
    warlog("note Four", "note Five", "undo 3", "note Seven", "note Eight", "undo")
    sql(file, "UPDATE entries SET author = 'Eve' WHERE number IN (3, 8)")
    assert "4 entries (3 to 5, 8)" in warlog("recover saved.db").out
