"""Ctrl-C stops a command where that does no harm, and the user is told what became of it."""

import signal
import sys
import time
from importlib import import_module
from pathlib import Path
from unittest import mock

import pytest
from pydantic import BaseModel, ConfigDict

from tests.program import attempt, entries, warlog
from warlog.cli.console import interrupts
from warlog.cli.console.interrupts import CtrlC
from warlog.cli.console.terminal import Terminal
from warlog.store.sqlite import SqliteFile


@pytest.fixture(autouse=True)
def pythons_own_handler():
    """Tests that run in the background inherit a Ctrl-C that is ignored."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def press():
    signal.raise_signal(signal.SIGINT)


def pressed_at_each_commit():
    commit = SqliteFile._commit

    def press_and_commit(file):
        press()
        commit(file)

    return mock.patch.object(SqliteFile, "_commit", press_and_commit)


def work_on():
    for _ in range(2000):
        time.sleep(0.005)


def test_an_import_is_finished_first(monkeypatch):
    Path("halfway.py").write_text("import signal\nsignal.raise_signal(signal.SIGINT)\nwhole = True\n")
    monkeypatch.syspath_prepend(".")
    with pytest.raises(KeyboardInterrupt), CtrlC().handled():
        import_module("halfway")
        work_on()
    assert sys.modules.pop("halfway").whole


def test_a_validator_is_built_first():
    class Pressing(int):
        @classmethod
        def __get_pydantic_core_schema__(cls, _, handler):
            press()
            return handler(int)

    class Model(BaseModel):
        model_config = ConfigDict(defer_build=True)
        number: Pressing

    with pytest.raises(KeyboardInterrupt), CtrlC().handled():
        Model(number=1)
        work_on()
    assert Model.__pydantic_complete__


def test_it_does_not_wait_for_ever(monkeypatch):
    monkeypatch.setattr(interrupts, "PATIENCE_SECONDS", 0.02)
    ctrl_c = CtrlC()
    ctrl_c.too_late = True
    with pytest.raises(KeyboardInterrupt), ctrl_c.handled():
        press()
        work_on()


def test_a_script_that_is_stopped_keeps_nothing(monkeypatch):
    warlog("new a.warlog --name Highmoor --players Ana")
    with monkeypatch.context() as patched:
        patched.setattr(Terminal, "sentences", lambda *_: press())
        ran = attempt("run -", stdin="note One\nnote Two\n")
    assert ran.status == 130
    assert "Cancelled" in ran.err
    assert entries() == 1


def test_a_program_is_told_of_it_in_json(monkeypatch):
    monkeypatch.setattr(Terminal, "progress", lambda *_, **__: press())
    ran = attempt("demo --json")
    assert ran.status == 130
    assert ran.json["error"]["status"] == 130


def test_one_that_comes_with_the_commit_is_too_late_and_the_status_says_so():
    warlog("new a.warlog --name Highmoor --players Ana")
    with pressed_at_each_commit():
        ran = attempt("note Just in time")
    assert ran.status == 0
    assert "Just in time" in ran.out
    assert entries() == 2


def test_a_piped_shell_stops_after_the_line_that_was_being_kept():
    warlog("new a.warlog --name Highmoor --players Ana")
    with pressed_at_each_commit():
        ran = attempt("shell", stdin="note First\nnote Second\n")
    assert ran.status == 130
    assert "First" in ran.out
    assert entries() == 2
