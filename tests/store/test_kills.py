"""`kill -9` at random moments. `scripts/soak` runs these with many more kills."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.program import entries, spawn, warlog
from tests.store.future import SLOW, revisions_with
from warlog.application import Campaign
from warlog.store.opening import open_database

KILLS_EACH = int(os.environ.get("WARLOG_TEST_KILLS", "8")) // 4
NOTES = "".join(f"note Line {n}\n" for n in range(150))


@pytest.fixture(autouse=True)
def campaign():
    warlog("new a.warlog --name Highmoor --players Ana", "run -", stdin=NOTES)


def kill_while_writing(process, chance, longest):
    """The rollback journal appears with a transaction's first write."""
    while process.poll() is None and not Path("a.warlog-journal").exists():
        time.sleep(0.0005)
    time.sleep(chance.uniform(0, longest))
    process.kill()
    return process.communicate()[0]


def test_every_acknowledged_command_is_kept():
    chance = random.Random(1)
    Path("lines.txt").write_text(NOTES)
    for _ in range(KILLS_EACH):
        before = entries()
        with Path("lines.txt").open() as lines:
            out = kill_while_writing(spawn("shell --json", stdin=lines), chance, 0.2)
        acknowledged = [json.loads(line)["entry"] for line in out.split("\n")[:-1]]
        assert entries() - max([before, *acknowledged]) in (0, 1)
        warlog("goto 151")


@pytest.mark.parametrize(
    ("line", "writes"),
    [
        ("run lines.txt", 150),
        ("amend 2 -- note Mended", 151),
        ("amend 2 --after -- note Put in", 151),
    ],
)
def test_a_script_or_an_amendment_is_kept_whole_or_not_at_all(line, writes):
    chance = random.Random(2)
    Path("lines.txt").write_text(NOTES)
    shutil.copy("a.warlog", "pristine")
    for _ in range(KILLS_EACH):
        out = kill_while_writing(spawn(line), chance, 0.25)
        assert entries() in ((151 + writes,) if out else (151, 151 + writes))
        Path("a.warlog-journal").unlink(missing_ok=True)
        shutil.copy("pristine", "a.warlog")


def test_a_merge_is_kept_whole_or_not_at_all():
    chance = random.Random(4)
    shutil.copy("a.warlog", "pristine")
    shutil.copy("a.warlog", "other")
    warlog("-c other run -", stdin=NOTES)
    for _ in range(KILLS_EACH):
        out = kill_while_writing(spawn("merge other"), chance, 0.1)
        assert entries() in ((302,) if out else (151, 302))
        Path("a.warlog-journal").unlink(missing_ok=True)
        shutil.copy("pristine", "a.warlog")


def test_an_upgrade_is_whole_or_not_begun(tmp_path):
    chance = random.Random(3)
    revisions = revisions_with(SLOW, tmp_path)
    upgrade = (
        f"import pathlib, warlog.store.opening as o; o.open_database('a.warlog', revisions=pathlib.Path({str(revisions)!r}))"
    )
    shutil.copy("a.warlog", "pristine")
    for _ in range(KILLS_EACH):
        kill_while_writing(subprocess.Popen([sys.executable, "-c", upgrade], stdout=subprocess.PIPE), chance, 0.04)
        with closing(sqlite3.connect("a.warlog")) as file:
            [(format,)] = file.execute("SELECT version_num FROM alembic_version")
            assert ("weather" in str(file.execute("SELECT sql FROM sqlite_master").fetchall())) == (format == "0002")
        with Campaign(open_database("a.warlog", revisions=revisions)) as upgraded:
            assert len(list(upgraded.journal.rows(range(1, upgraded.head + 1)))) == 151
        Path("a.warlog-journal").unlink(missing_ok=True)
        shutil.copy("pristine", "a.warlog")
