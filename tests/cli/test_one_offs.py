"""A command typed alone does what it does in the shell, though it imports only what it needs."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.program import ROOT, attempt
from tests.scripted import SCRIPTS, lines_of
from warlog.cli.catalogue import FIRST_WORDS
from warlog.domain.encounters import KINDS

pytestmark = pytest.mark.posix("it forks")

# A fight of each kind, the stunts and the history. All the scripts would take minutes.
FIGHTS = [each for each in SCRIPTS if each.parent.name == "examples" and each.stem in KINDS]
SOME = FIGHTS + [each for each in SCRIPTS if each.stem in ("stunts", "history")]


def one_offs(lines):
    forking = [sys.executable, "-P", ROOT / "tests/forking.py"]
    answers = subprocess.check_output(forking, input="".join(f"{line}\n" for line in lines), text=True)
    return [tuple(json.loads(each)) for each in answers.splitlines()]


def together(lines):
    return [(ran.status, ran.out + ran.err) for ran in map(attempt, lines)]


def test_every_first_word_finds_its_commands():
    lines = [f"{word} --help" for word in FIRST_WORDS]
    assert one_offs(lines) == together(lines)


@pytest.mark.parametrize("script", SOME, ids=lambda script: script.stem)
def test_a_script_plays_the_same_a_command_at_a_time(script):
    shutil.copytree(script.parent, ".", dirs_exist_ok=True)
    lines = [f"-c played.db {line}" for line in (*lines_of(script), "show", "next", "log -n 30")]
    alone = one_offs(lines)
    Path("played.db").unlink()
    assert alone == together(lines)
    assert {status for status, _ in alone} == {0}
