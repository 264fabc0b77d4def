"""Evenings of play."""

import pytest

from tests.application.log_texts import texts
from tests.program import warlog


def sessions(table):
    """Of each entry after the founding."""
    return [each["session"] for each in table.json("log")["entries"][1:]]


def test_only_an_open_session_is_ended(table):
    table.refused("session end", "No session is open")


def test_a_new_session_ends_the_one_that_is_open(table):
    table("session start", "note One", "session start", "note Two", "session end", "note Three")
    assert [each["session"] for each in table.json("log")["entries"]] == [None, 1, 2, None]


def test_an_evening_that_nobody_opened_or_closed_is_made_afterwards_and_no_entry_moves(notes):
    notes("session start --at 2 --title Late", "session end --at 3")
    assert (sessions(notes), notes.campaign.head) == ([1, 1, None], 4)
    assert notes("export --session 1").startswith("# Highmoor, Session 1: Late")
    notes.refused("session end", "No session is open")


def test_an_evening_that_ran_on_is_split_and_the_new_one_is_open(table):
    table("session start", "note One", "note Two", "session start --at 4", "note Three")
    assert sessions(table) == [1, 2, 2]
    table.refused("session start --at 4", "begins there already")


def test_an_added_session_takes_the_next_number_and_last_goes_by_place(notes):
    notes("session start", "note Four", "session end", "session start --at 3")
    assert sessions(notes) == [None, 2, 2, 1]
    assert texts(notes, "--session last") == ["Four"]
    notes.refused("session end", "No session is open")


def test_a_session_that_was_closed_too_soon_is_lengthened(table):
    table("session start", "note One", "session end", "note Two", "note Three", "session end --at 5")
    assert sessions(table) == [1, 1, None]
    table.refused("session end --at 5", "ends there already")
    table.refused("session end --at 1", "No session had begun")


@pytest.mark.parametrize(("start", "expected"), [(3, [2, 2, 2, 2]), (4, [1, 2, 2, 2]), (7, [1, 1, 1, 2])])
def test_a_sessions_start_is_moved_either_way(table, start, expected):
    table("session start", "note One", "note Two", "session start", "note Three", "note Four")
    table(f"session edit last --from {start}")
    assert sessions(table) == expected


def test_a_session_is_retitled_and_redated_one_at_a_time(table):
    table("session start --title Thaw --date 2026-03-01", "note One", "session edit 1 --title Flood")
    assert "Session 1: Flood, played on 2026-03-01" in table("export")
    table("session edit 1 --date 2026-03-08", "note Two")
    assert "Session 1: Flood, played on 2026-03-08" in table("export")
    assert sessions(table) == [1, 1]
    table.refused("session edit 2 --title None", "no session 2")
    table.refused("session edit 1", "Give --title", status=2)


def test_a_session_made_afterwards_lasts_through_an_amendment_a_script_and_a_recovery(notes):
    notes("session start --at 3 --title Late", "session end", "amend 2 -- note Uno", "session end --at 3")
    assert sessions(notes) == [None, 1, None]
    warlog("-c copy.warlog run -", stdin=notes("export --format script --for gm"))
    notes("backup kept.warlog")
    warlog("-c kept.warlog recover saved.warlog")
    for file in ("copy", "saved"):
        assert [each["text"] for each in warlog(f"-c {file}.warlog log --session 1 --json").json["entries"]] == ["Two"]


def test_play_outside_a_session_gets_one_hint(table):
    lines = ("hero add Mira", "season start", "gather", "undo", "note A", "session start", "note B", "session end")
    hinted = [line for line in (*lines, "note C", "note D") if "hint" in table.json(line)]
    assert hinted == ["season start", "note C"]


def test_the_hint_can_be_pasted(table):
    table(table("note One").split("`warlog ")[1].partition("`")[0])
    assert sessions(table) == [1]


def test_exporting_the_last_session_tells_of_later_play_that_has_none(table):
    table("session start", "note One", "session end")
    assert "warnings" not in table.json("export --session last")
    table("note Two", "note Three")
    assert "2 later entries belong to no session" in table.json("export --session last")["warnings"][0]


def test_a_span_within_a_session_that_ran_on_is_not_given_its_title(table):
    table("session start --title Thaw", "note One", "note Weeks later")
    assert "Thaw" not in table("export --from 4").splitlines()[0]
    assert "Thaw" in table("export --from 3").splitlines()[0]


@pytest.mark.parametrize(("line", "what"), [("session start", "the session's start"), ("mark here", "the mark")])
def test_undo_says_what_it_leaves_alone(notes, line, what):
    assert "alone" not in notes("undo")
    assert f"leaves {what} alone" in notes(line, "undo")


def test_a_session_that_takes_over_a_whole_other_one_says_so(table):
    table("session start --title Early", "note One", "session start", "note Two")
    assert "taken all the entries of Session 1: Early" in table("session edit 2 --from 3")
    assert sessions(table) == [2, 2]
