"""What an attack does by itself, and what settles itself at a quick pace."""

import pytest

from tests.program import ROOT
from tests.table import Table
from warlog.domain.fate.events import Absorbed, CheckSettled, Moved
from warlog.projections.command_line import quoted

GATE = quoted((ROOT / "examples/skirmish-gate.toml").read_text("utf-8"))


def at_the_gate(pace):
    table = Table(f"--option pace={pace}").with_heroes()
    table(f"skirmish start --from {GATE}")
    return table


def under_attack(pace, *, autarch_points=0):
    """It is the ogre's turn, and Mira is in its zone."""
    table = at_the_gate(pace)
    while table.world.encounter.actor != "ogre":
        table("skirmish pass")
    return table.set("mira.zone=1,0", f"encounter.autarch-fate-points={autarch_points}")


def test_an_attack_makes_the_free_move_that_it_needs_and_uses_it_up():
    table = at_the_gate("careful")
    table("skirmish attack ogre --as mira --skill fighting 0 0")
    assert table.event(Moved).zone == "1,0"
    table("ok")
    table.refused("skirmish move 0,0 --as mira", "already moved")


@pytest.mark.parametrize(("pace", "skill", "zone"), [("careful", "marksmanship", "0,0"), ("quick", "fighting", "1,0")])
def test_only_a_quick_pace_gives_up_a_shot_for_a_better_blow(pace, skill, zone):
    table = at_the_gate(pace)
    table("skirmish attack ogre --as mira 0 0")
    fight = table.world.encounter
    assert (fight.check.actor.skill, fight.characters["mira"].zone) == (skill, zone)


def test_a_shot_steps_into_a_line_of_fire():
    table = at_the_gate("careful").set("imp.zone=2,1")
    table("skirmish attack imp --as wren 0 0")
    assert table.event(Moved).who == "wren"
    assert table.world.encounter.check.actor.skill == "marksmanship"


@pytest.mark.parametrize("zone", ["0,0", "1,0"], ids=["too far", "held by enemies"])
def test_a_move_that_is_not_free_is_not_made(zone):
    table = at_the_gate("quick").set(f"mira.zone={zone}")
    table.refused("skirmish attack wolf --as mira --skill fighting", "Fighting reaches only")


@pytest.mark.parametrize(("pace", "points", "settled"), [("quick", 0, 1), ("quick", 1, 0), ("careful", 0, 0)])
def test_a_miss_settles_itself_at_a_quick_pace_if_nobody_can_sway_it(pace, points, settled):
    table = under_attack(pace, autarch_points=points)
    table("skirmish attack mira -1 0")
    assert len(table.events(CheckSettled)) == settled


def test_odds_are_the_same_at_either_pace():
    careful, quick = (under_attack(pace).json("odds -- skirmish attack mira") for pace in ("careful", "quick"))
    assert careful == quick


@pytest.mark.parametrize(("pace", "absorbed"), [("quick", 1), ("careful", 0)])
def test_a_hit_that_a_box_takes_is_marked_at_a_quick_pace(pace, absorbed):
    table = under_attack(pace)
    table("skirmish attack mira +3 0", "ok")
    assert len(table.events(Absorbed)) == absorbed


def test_a_plain_hit_can_still_be_taken_in_another_way():
    table = under_attack("quick")
    table("skirmish attack mira +3 0", "absorb --minor Winded")
    assert table.event(Absorbed).boxes == ()


def test_a_hit_that_needs_a_consequence_waits():
    table = under_attack("quick").set("wren.zone=1,0")
    table("skirmish attack wren +2 0", "ok")
    assert table.offered[0] == "absorb"
