"""Mending an old entry."""

import pytest


def test_an_amendment_runs_the_rest_again_with_the_same_dice_author_and_session(table):
    table(
        "session start",
        "season start",
        "gather --dice food=6,5,4 --by Ana",
        "muster militia --pay food=6",
        "session end",
    )
    pool = table.stronghold["pool"]
    assert "Spotlight: from Ana to Cai." in table("amend 3 -- season start --spotlight Cai")
    assert table.stronghold["pool"] == pool
    assert table.stronghold["units"] == {"militia": 11}
    gather = table.json("log --session 1")["entries"][1]
    assert gather["by"] == "Ana"
    assert gather["rolls"][0] == {"label": "food", "faces": "6,5,4", "typed": True}
    table("note Afterwards")
    assert table.json("log -n 1")["entries"][0]["session"] is None


def test_an_amendment_that_breaks_a_later_entry_keeps_nothing(table):
    table("season start", "gather --dice food=6,5,4", "muster militia --pay food=6")
    table.refused("amend 3 -- gather --dice food=1,1,1", "entry 4 (`muster militia --pay food=6`)")
    assert "militia: from 11 to 10" in table("amend 4 --drop --dry-run")
    table.refused("amend 4", "either --drop", status=2)
    table.refused("amend 1 --drop", "another `new`")
    assert table.campaign.history().tip.number == 4


def test_only_an_action_of_the_present_line_is_amended(notes):
    notes("undo")
    notes.refused("amend 4 --drop", "not an action of the present line")
    notes.refused("amend 99 --drop", "no entry 99")


@pytest.mark.parametrize(("option", "seed"), [("", 1), ("--seed 5", 5)])
def test_an_amended_founding_keeps_its_seed_unless_it_gives_another(notes, option, seed):
    notes(f"amend 1 -- new --name Lowmoor --players Ana {option}")
    assert notes.world.stronghold.name == "Lowmoor"
    assert notes.world.campaign.seed == seed


def test_an_entry_that_needs_other_dice_is_pointed_out(table):
    table("note Before", "season start", "gather")
    assert "Entry 4 needed other dice" in table("amend 2 -- set owner.green-vale=stronghold --why test")
