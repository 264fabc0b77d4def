"""The exit status tells the truth about the campaign, whatever becomes of the output."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.program import WARLOG, entries, finish, spawn, warlog

NOTES = "".join(f"note Line {n}\n" for n in range(50))


@pytest.fixture(autouse=True)
def campaign():
    warlog("new a.warlog --name Highmoor --players Ana")
    Path("notes.txt").write_text(NOTES)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.posix("it needs sh, and a device that is always full")
@pytest.mark.parametrize(
    ("line", "status", "kept", "said"),
    [
        ("set stability=1 --why x >/dev/full", 0, 1, "made and kept"),
        ("note x --json >/dev/full", 0, 1, "made and kept"),
        ("run notes.txt >/dev/full", 0, 50, "made and kept"),
        ("shell <notes.txt >/dev/full", 0, 50, "made and kept"),
        ("backup copy.db >/dev/full", 0, 0, "made and kept"),
        ("note x >&-", 0, 1, "made and kept"),
        ("note x >&- 2>&- <&-", 0, 1, ""),
        ("note x >/dev/full 2>/dev/full", 0, 1, ""),
        ("note x --dry-run >/dev/full", 3, 0, "Cannot write the output"),
        ("export >/dev/full", 3, 0, "Cannot write the output"),
        ("show >&-", 3, 0, "Cannot write the output"),
        ("gather --json >/dev/full", 1, 0, "not the time"),
        ("gather 2>/dev/full", 1, 0, ""),
        ("run - <&-", 2, 0, "closed"),
    ],
)
def test_a_stream_that_is_full_or_closed(line, status, kept, said):
    ran = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *WARLOG], capture_output=True, text=True)
    assert ran.returncode == status
    assert entries() - 1 == kept
    assert said in ran.stderr
    assert len(ran.stderr.splitlines()) <= 2


def test_the_shell_plays_every_line_after_its_reader_has_left(closed_pipe):
    with Path("notes.txt").open() as notes:
        ran = finish(spawn("shell", stdin=notes, stdout=closed_pipe))
    assert ran.status == 0
    assert ran.err == ""
    assert entries() == 51


@pytest.mark.parametrize("line", ["dump", "show", "note x"])
def test_a_closed_pipe_is_no_fault(closed_pipe, line):
    ran = finish(spawn(line, stdout=closed_pipe))
    assert ran.status == 0
    assert ran.err == ""


def test_an_export_is_the_same_bytes_in_a_pipe_as_in_a_file():
    warlog("note Zoë and Иван", "export --format csv -o out.csv")
    piped = subprocess.check_output([*WARLOG, "export", "--format", "csv"])
    assert piped == Path("out.csv").read_bytes()
    assert piped.count(b"\r") == 2
