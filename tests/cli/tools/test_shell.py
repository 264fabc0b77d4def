"""The shell in a real pseudo-terminal."""

import os
import signal
import sys
import time
from functools import partial
from pathlib import Path

import pexpect
import pytest

from tests.program import WARLOG, entries, warlog


@pytest.fixture
def shell():
    if sys.platform == "win32":
        pytest.skip("Not on Windows: it needs a pseudo-terminal.")
    warlog("new a.warlog --name Highmoor --players Ana --seed 1", "hero add Mira --skills fighting=4")
    started = []

    def start():
        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        # Tests that run in the background would pass on a Ctrl-C that is ignored.
        heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        terminal = pexpect.spawn(
            WARLOG[0], WARLOG[1:], env=env, encoding="utf-8", timeout=60, dimensions=(30, 120), preexec_fn=heed_ctrl_c
        )
        started.append(terminal)
        terminal.expect("Spring, year 1")
        return terminal

    yield start
    for each in started:
        each.close(force=True)


def enter(terminal, keys, answer):
    """Type once the prompt has the terminal again, which bracketed paste mode announces."""
    terminal.send(keys)
    terminal.expect_exact(answer)
    terminal.expect_exact("\x1b[?2004h")


def test_plain_warlog_opens_a_shell_that_cancels_remembers_and_notices_others(shell):
    terminal = shell()
    terminal.send("note Never\x03")
    enter(terminal, "season start\r", "Ana has the spotlight")
    warlog("note Elsewhere")
    enter(terminal, "gather\r", "Elsewhere")
    terminal.send("quit\r")
    terminal.expect(pexpect.EOF)
    assert "Never" not in warlog("log").out
    enter(shell(), "\x1b[A\x1b[A\r", "not the time for `gather`")


def test_the_prompt_says_at_once_that_the_file_was_replaced_and_survives_its_absence(shell):
    warlog("backup other.db")
    terminal = shell()
    enter(terminal, "season start\r", "Ana has the spotlight")
    Path("other.db").replace("a.warlog")
    terminal.expect_exact("was replaced by another copy")
    Path("a.warlog").rename("away")
    enter(terminal, "note Lost\r", "There is no campaign file")
    Path("away").rename("a.warlog")
    enter(terminal, "season start\r", "Ana has the spotlight")


def test_the_shell_plays_on_after_ctrl_c_in_a_script(shell):
    Path("long one.txt").write_text("note Line\n" * 50_000)
    terminal = shell()
    terminal.send("run long\\ one.txt\r")
    while not Path("a.warlog-journal").exists():
        time.sleep(0.01)
    enter(terminal, "\x03", "Cancelled.")
    enter(terminal, "season start\r", "Ana has the spotlight")
    assert entries() == 3


def test_in_a_fight_the_group_word_is_left_out_and_an_empty_line_settles(shell):
    warlog("skirmish start --no-map", "skirmish foe Troll --cap 0", "set options.dice=table --why test")
    terminal = shell()
    terminal.expect("Mira")
    terminal.send("attack tr\t")
    terminal.expect("oll")
    terminal.send("\r")
    terminal.expect_exact("Roll for Mira's attack on Troll (4 Fate dice): ")
    terminal.sendline("oops")
    terminal.expect_exact("Roll for Mira's attack on Troll (4 Fate dice): ")
    terminal.sendline("+ + 0 -")
    terminal.expect_exact("Roll for Troll's defence")
    enter(terminal, "+3\n", "open for invokes")
    enter(terminal, "\r", "5 against 3: success")
    assert warlog("log -n 1 --json").json["entries"][0]["command"] == "ok"
