"""What only a terminal is shown: colours, and a bar for long work."""

import io

import pytest
from rich.console import Console

from warlog.cli.console import terminal
from warlog.cli.runner import CommandRunner
from warlog.cli.syntax.words import split


class Screen(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("line", "bar"),
    [
        ("amend 2 --drop", "Playing"),
        ("stats", "Working"),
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
    assert CommandRunner(terminal.Terminal(io.StringIO(), err), table.campaign).execute(split(line)) == 0
    assert (bar in err.getvalue()) == (stream is Screen)


@pytest.mark.parametrize("line", ["list units", "next"])
def test_every_colour_goes_through_rich_which_knows_the_classic_windows_console(table, monkeypatch, line):
    printed = []
    out = Screen()
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(Console, "_write_buffer", lambda console: printed.append(console._buffer.copy()))
    assert CommandRunner(terminal.Terminal(out, io.StringIO()), table.campaign).execute(split(line)) == 0
    assert any(segment.style for segment in printed[-1])
    assert "\x1b" not in out.getvalue()
