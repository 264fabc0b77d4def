"""Naming a moment or a span."""

import pytest

from tests.application.log_texts import texts


def test_a_span_follows_an_old_number_or_mark_to_its_amended_copy(notes):
    notes("mark here", "note Four", "amend 2 -- note Uno")
    assert texts(notes, "--from here") == ["Four"]
    assert texts(notes, "--from 4") == ["Three", "Four"]
    assert texts(notes, "--from y1-spring --to here")[1:] == ["Uno", "Two", "Three"]
    assert texts(notes, "--from 3 --to 4 --for players") == ["Two", "Three"]
    notes.refused(f"log --from {notes.campaign.head} --to 3", "comes after")


@pytest.mark.parametrize(
    ("line", "status", "reason"),
    [
        ("log --session 1", 1, "No session has been started"),
        ("log --session 1 --from 2", 2, "either --session"),
        ("show --at exchange:1", 1, "no encounter yet"),
        ("show --at exchange:first", 2, "not a number"),
        ("show --at y3-winter", 1, "has not been played"),
    ],
)
def test_a_moment_that_never_was_is_refused(notes, line, status, reason):
    notes.refused(line, reason, status=status)


def test_nothing_stands_at_the_move_that_amended_the_founding(table):
    table("amend 1 -- new --name Lowmoor --players Ana")
    table.refused("show --at 2", "founding was amended")


def test_an_entry_that_is_no_action_means_the_head_that_it_left(notes):
    notes("undo", "note Other")
    assert notes.json("show --at 5")["entry"] == 3


def test_an_exchange_is_one_of_the_latest_encounter(table):
    table.with_heroes()("skirmish start --quick", "skirmish end success", "skirmish start --quick")
    began = table.campaign.head
    table("skirmish pass")
    assert table.json("show --at exchange:1")["entry"] == began
    table.refused("show --at exchange:2", "Exchange 2 has not been played")


def test_a_span_holds_an_entry_that_was_put_in_and_passes_over_one_that_was_dropped(notes):
    notes("amend 2 --after -- note Forgotten", "amend 4 --drop")
    assert texts(notes, "--from 2 --to 3") == ["One", "Forgotten", "Two"]
    assert texts(notes, "--from 3") == ["Two"]
    assert texts(notes, "--from 4") == []


def test_goto_diff_at_and_expect_mean_the_very_entry(notes):
    notes("mark here", "amend 2 -- note Uno")
    assert notes.json("show --at here")["entry"] == 4
    assert len(notes.json("diff 4")["changes"]) == 2
    notes.refused("note Late --expect 4", "moved on")
    assert notes.json("goto 4")["entry"] == 4
