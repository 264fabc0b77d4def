"""Splitting a line into words."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.cli.junk import JUNK
from warlog.application import WarlogError
from warlog.cli.syntax.words import split, split_at_prompt
from warlog.domain.fate.zones import read_grid
from warlog.projections.command_line import quoted


@given(st.lists(st.text(st.characters(codec="utf-8")), max_size=4))
@example(["\u2014and", "\u2013why=not", "~/x", "C:\\Vault\\", 'it\'s \\ "so"'])
def test_any_words_survive_being_written_as_a_line(words):
    line = " ".join(map(quoted, words))
    assert split(line) == split_at_prompt(line, windows=False) == split_at_prompt(line, windows=True) == words


@pytest.mark.parametrize(
    ("windows", "typed", "words"),
    [
        (True, r"-c \\nas\games\x.warlog", ["-c", r"\\nas\games\x.warlog"]),
        (True, r"-o C:\Vault\ --force", ["-o", "C:\\Vault\\", "--force"]),
        (True, r'-o "C:\My Vault\" --force', ["-o", "C:\\My Vault\\", "--force"]),
        (True, r"C:\Users\O'Brien\a.csv 'C:\a b'", [r"C:\Users\O'Brien\a.csv", r"C:\a b"]),
        (False, r"roster\ \(1\).csv Q\&A.csv", ["roster (1).csv", "Q&A.csv"]),
    ],
)
def test_at_the_prompt_a_path_is_read_as_its_system_writes_it(windows, typed, words):
    assert split_at_prompt(typed, windows=windows) == words


def test_a_script_splits_the_same_on_every_system():
    assert split(r'~/x a\ b\(1\) \\n "q\"" C:\dir') == ["~/x", r"a b\(1\)", r"\n", 'q"', r"C:\dir"]


@given(JUNK)
def test_a_line_or_a_map_gives_a_result_or_a_clean_error(text):
    for read in (split, lambda text: read_grid(text, ".#S")):
        try:
            assert read(text) is not None
        except WarlogError as error:
            assert error.status == 2
