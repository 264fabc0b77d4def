"""The journal as a script."""

import pytest

from tests.program import attempt, warlog


@pytest.mark.parametrize("ending", [(), ("session end",), ("session start",), ("session start", "session end")])
def test_a_script_keeps_empty_sessions_and_their_numbers(table, ending):
    table("session start", "note One", "session start", "session start --title Third", "note Three", *ending)
    warlog("-c copy.db run -", stdin=table("export --format script --for gm"))
    assert "Third" in warlog("-c copy.db export --session 3").out
    assert attempt("-c copy.db session end").out == table.attempt("session end")[1]


def test_a_script_types_every_roll_and_keeps_a_hidden_note_secret(table):
    table("note Whispered", "hide 2", "season start", "gather")
    script = table("export --format script --for gm")
    assert "note Whispered --secret" in script
    assert "gather --dice" in script


def test_players_are_given_no_script(table):
    table.refused("export --format script", "Add --for gm")
