"""Naming a moment or a span."""

import pytest

from tests.application.story import texts


def test_a_span_follows_an_old_number_or_mark_to_its_amended_copy(notes):
    notes("mark here", "note Four", "amend 2 -- note Uno")
    assert texts(notes, "--from here") == ["Four"]
    assert texts(notes, "--from 4") == ["Three", "Four"]
    assert texts(notes, "--from y1-spring --to here")[1:] == ["One", "Two", "Three"]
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
