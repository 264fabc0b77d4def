"""Long work shows a bar on a terminal, and nowhere else."""

import io

import pytest

from warlog.cli import terminal
from warlog.cli.desk import Desk
from warlog.cli.words import split


class Screen(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("line", "bar"),
    [
        ("amend 2 --drop", "Playing"),
        ("stats", "Reading"),
        ("check", "Checking"),
        ("export -o all.md", "Exporting"),
        ("backup copy.db", "Copying"),
    ],
)
@pytest.mark.parametrize("stream", [Screen, io.StringIO])
def test_a_bar_appears_once_patience_runs_out(table, monkeypatch, line, bar, stream):
    monkeypatch.setattr(terminal, "PATIENCE_SECONDS", -1)
    monkeypatch.setenv("TERM", "xterm")
    table("note One", "note Two", "note Three")
    err = stream()
    assert Desk(terminal.Terminal(io.StringIO(), err), table.campaign).execute(split(line)) == 0
    assert (bar in err.getvalue()) == (stream is Screen)
