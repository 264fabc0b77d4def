"""`--help`."""

from tests.program import warlog
from warlog.cli.catalogue import FIRST_WORDS
from warlog.cli.help import TOPICS


def test_help_fits_two_screens_and_names_every_command():
    named = " ".join(" ".join(purposes) for purposes in TOPICS.values())
    assert set(named.split()) == set(FIRST_WORDS)
    assert len(warlog("--help").out.splitlines()) <= 60
    muster = warlog("muster --help").out
    assert "Example: warlog muster" in muster
    assert "<str>" not in muster
    assert "season start" in warlog("season --help").out


def test_a_word_that_is_both_a_command_and_a_group_gets_both_helps():
    both = warlog("odds --help").out
    assert "Usage: warlog odds" in both
    assert "odds check" in both


def test_a_program_gets_the_help_of_every_command_that_begins_with_the_words():
    assert list(warlog("help session --json").json["help"]) == ["session start", "session edit", "session end"]
