"""Loading a dump that is not as warlog wrote it."""

import json
import sys
from pathlib import Path

import pytest

from tests.program import attempt, refused, warlog
from warlog.domain.model.entries import Header
from warlog.store.rows import Row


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
    def rename(entry):
        entry["events"][0][2] = topic

    ran = forged(rename)
    assert ran.status == 3
    assert "this" not in sys.modules
    assert not Path("loaded.db").exists()


@pytest.mark.parametrize(
    "change",
    [
        {"parent": 3},
        {"parent": -1},
        {"kind": "spell"},
        {"place": "x"},
        {"rolls": "[1]"},
        {"depth": 9},
        {"head": 2},
        {"events": [["region/nowhere", 5, "region.ceded@1", "{}"]]},
    ],
)
def test_a_forged_dump_that_makes_no_sense_creates_nothing(file, change):
    assert forged(lambda entry: entry.update(change)).status == 3
    assert not Path("loaded.db").exists()


def test_a_dump_that_was_cut_or_edited_is_refused(file):
    text = warlog("dump").out
    for spoiled, reason in [
        (text.rsplit("\n", 2)[0], "should hold 3 entries"),
        (text.replace("Stonemarker", "Milestone"), "not a sound entry 3"),
        ("[]", "not a dump"),
        ("", "not a dump"),
    ]:
        refused("load - loaded.db", reason, status=2, stdin=spoiled)
    Path("windows.jsonl").write_text(text, "utf-16", newline="\r\n")
    warlog("load windows.jsonl loaded.db")


def test_a_dump_from_a_newer_warlog_is_refused(file):
    newer = warlog("dump").out.replace('"format": 1', '"format": 2', 1)
    refused("load - loaded.db", "Install a newer warlog", status=3, stdin=newer)


def test_a_dump_that_is_not_there_is_named():
    refused("load missing.jsonl loaded.db", "Cannot read missing.jsonl", status=2)
