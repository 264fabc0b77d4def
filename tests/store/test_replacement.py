"""A process stays open while a backup is restored, or a sync tool swaps the file."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.program import attempt, spawn, warlog
from tests.table import command, dump
from warlog.application import Campaign, FileTrouble, Refused, commands

FILE = "a.warlog"


def copy_over(source, target=FILE):
    shutil.copyfile(source, target)


def rename_over(source, target=FILE):
    shutil.copy2(source, "incoming")
    Path("incoming").replace(target)


either_way = pytest.mark.parametrize("restore", [copy_over, rename_over])


@pytest.fixture
def backup():
    warlog(f"new {FILE} --name Highmoor --players Ana --seed 1")
    return shutil.copy(FILE, "backup")


@pytest.fixture
def shell(backup):
    with spawn("shell --json", stdin=subprocess.PIPE) as process:

        def enter(*lines):
            for line in lines:
                print(line, file=process.stdin, flush=True)
                answer = json.loads(process.stdout.readline())
            return answer

        yield enter


def heroes():
    return list(warlog("check", "show --json").json["heroes"])


@either_way
def test_a_shell_plays_on_the_file_that_is_there_now_and_says_so_once(shell, backup, restore):
    shell("hero add Mira")
    restore(backup)
    warlog("hero add Tam")
    answer = shell("hero hurt mira --minor Rib")
    assert not answer["ok"]
    assert "was replaced" in answer["warnings"][0]
    answer = shell("hero hurt tam --minor Rib")
    assert answer["entry"] == 3
    assert "warnings" not in answer
    assert heroes() == ["tam"]


@either_way
def test_a_copy_of_the_same_length_with_another_head_is_not_damaged(shell, backup, restore):
    shell("hero add Mira", "note x", "undo")
    restore(backup)
    warlog("hero add Tam", "mark a", "mark b")
    assert shell("hero add Wren")["entry"] == 5
    assert heroes() == ["tam", "wren"]


@either_way
def test_a_backup_from_the_shell_is_of_the_file_that_is_there_now(shell, backup, restore):
    shell("hero add Mira")
    restore(backup)
    answer = shell("backup copy.db")
    assert answer["entries"] == 1
    assert len(answer["warnings"]) == 1


def test_copies_that_differ_only_long_ago_are_told_apart(backup, caplog):
    marks = [commands.Mark(name="same")] * 60
    with Campaign.open(FILE) as ours, Campaign.open(backup) as theirs:
        ours.do_all([commands.HeroAdd(name="Tam"), *marks])
        theirs.do_all([commands.HeroAdd(name="Tom"), *marks])
        copy_over(backup)
        assert list(ours.state()["heroes"]) == ["tom"]
    assert "was replaced" in caplog.text


def test_a_copy_that_only_has_more_play_is_no_cause_for_a_warning(backup, caplog):
    with Campaign.open(FILE) as campaign:
        campaign.state()
        warlog(f"-c {backup} hero add Tam")
        rename_over(backup)
        assert list(campaign.state()["heroes"]) == ["tam"]
        assert caplog.text == ""


def test_an_entry_number_from_the_replaced_file_is_not_trusted(backup):
    warlog(f"-c {backup} hero add Tam")
    with Campaign.open(FILE) as campaign:
        seen = campaign.do(commands.HeroAdd(name="Mira")).entry
        copy_over(backup)
        with pytest.raises(Refused, match="was replaced"):
            campaign.do(commands.Undo(), expect=seen)
        assert campaign.do(commands.Undo(), expect=seen).entry == 1


def test_a_file_that_is_gone_or_foreign_for_a_while_is_taken_up_again(shell, backup):
    shell("hero add Mira")
    Path(FILE).rename("away")
    assert "no campaign file" in shell("note x")["error"]["message"]
    Path(FILE).write_bytes(b"")
    assert "not a warlog campaign" in shell("note x")["error"]["message"]
    rename_over("away")
    assert shell("note x")["entry"] == 3


@pytest.mark.posix("Windows refuses to replace a file that is open")
@either_way
def test_a_file_replaced_in_mid_command_is_not_written_to(backup, restore):
    warlog(f"-c {backup} hero add Tam")
    os.utime(FILE, (0, 0))
    with Campaign.open(FILE) as campaign:
        with pytest.raises(FileTrouble, match="replaced while the command ran"), campaign.batch():
            campaign.do(commands.HeroAdd(name="Mira"))
            restore(backup)
        assert list(campaign.state()["heroes"]) == heroes() == ["tam"]


def test_a_restored_database_is_reloaded(postgres, backup, caplog):
    warlog(f"backup {postgres}")
    with Campaign.open(postgres) as campaign:
        campaign.do(commands.HeroAdd(name="Mira"))
        campaign.journal.database.execute_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        warlog("hero add Tam", f"backup {postgres}")
        assert list(campaign.state()["heroes"]) == ["tam"]
        assert "was replaced" in caplog.text


LINES = ("hero add Mira", "hero add Tam", "hero hurt mira --minor Rib", "note x", "mark a", "undo", "redo")
PLAY = st.tuples(st.just("play"), st.integers(0, 2), st.sampled_from(LINES))
STEPS = st.one_of(
    PLAY,
    # A copy, so that play is drawn twice as often.
    PLAY.map(tuple),
    st.tuples(st.just("look"), st.integers(0, 2), st.none()),
    st.tuples(st.just("save"), st.integers(0, 1), st.none()),
    st.tuples(st.just("restore"), st.integers(0, 1), st.sampled_from([copy_over, rename_over])),
)


class Watcher:
    """A process that stays open, with what it has seen and what it has been told."""

    def __init__(self, file):
        self.campaign = Campaign.open(file)
        self.seen = []
        self.warnings = []
        self.campaign.send_warnings_to(self.warnings.append)


def rows_of(file):
    with Campaign.open(file) as fresh:
        return list(fresh.journal.rows(range(1, fresh.journal.tip() + 1))), dump(fresh.history().world)


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    file = tmp_path_factory.mktemp("founded") / FILE
    Campaign.create(file, commands.New(name="Highmoor", players="Ana")).close()
    return file


@settings(max_examples=30)
@given(st.lists(STEPS, min_size=20, max_size=40))
def test_open_processes_agree_with_the_file_while_copies_come_and_go(founded, steps):
    folder = Path(tempfile.mkdtemp(dir="."))
    file, *copies = (shutil.copy(founded, folder / name) for name in (FILE, "0", "1"))
    watchers = [Watcher(file) for _ in range(3)]
    for kind, which, detail in steps:
        if kind == "save":
            shutil.copy(file, copies[which])
        elif kind == "restore":
            detail(copies[which], file)
        else:
            take_a_turn(watchers[which], file, detail)
    assert attempt(f"-c {file.as_posix()} check").status == 0


def take_a_turn(watcher, file, line):
    before, _ = rows_of(file)
    watcher.warnings.clear()
    written = 0
    try:
        if line:
            watcher.campaign.do(command(line))
            written = 1
    except Refused:
        pass
    held = dump(watcher.campaign.history().world)
    after, world = rows_of(file)
    assert after[: len(before)] == before
    assert len(after) == len(before) + written
    assert held == world
    was_replaced = before[: len(watcher.seen)] != watcher.seen
    assert len(watcher.warnings) == (1 if was_replaced else 0)
    watcher.seen = after
