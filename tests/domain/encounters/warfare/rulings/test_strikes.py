"""Strikes and breaches with a skill, a defence or a track that the table has ruled."""

import pytest

from tests.domain.encounters.warfare.field import EVEN, battle, latest_check, siege, totals
from warlog.domain.fate.events import Struck
from warlog.domain.model.campaign.campaign import ReasonGiven


@pytest.mark.parametrize(
    ("ruled", "expected"),
    [
        ("--skill armor", (10, 4)),
        ("--skill lore", (4, 4)),
        ("--defend fighting", (4, 2)),
        ("--defend tactics", (4, 3)),
        ("--skill command --bonus 1", (6, 4)),
    ],
)
def test_a_ruled_skill_is_the_units_own_if_they_have_it_and_else_their_commanders(ruled, expected):
    table = battle("cavalry=2", "infantry=1")
    table(f"warfare clash voss all:infantry {ruled} --why Omens {EVEN}")
    assert (totals(table), table.event(ReasonGiven).why) == (expected, "Omens")


@pytest.mark.parametrize("line", ["clash --skill lore", "volley --defend will", "clash --mental", "breach --skill lore"])
def test_a_ruled_strike_needs_its_reason(line):
    siege("cavalry=1").refused(f"warfare {line}", "--why overrules that")


def test_a_volley_with_a_ruled_skill_needs_no_weapon_and_passes_the_rampart():
    table = siege("cavalry=1")
    table(f"warfare volley voss --skill lore --why test {EVEN}")
    assert totals(table) == (2, 4)


def test_a_breach_with_a_ruled_skill_reaches_from_afar():
    table = siege("cavalry=1").set("keep.skills.will=1")
    table("warfare breach --skill lore --defend will --why test --dice '0 0'", "ok")
    assert (totals(table), table.event(Struck).stress) == ((4, 1), 3)


def test_a_giant_can_be_dealt_mental_stress_and_a_rampart_cannot():
    table = siege("cannons=3")
    table("warfare foe po --at 0,2")
    table.set("turn=odile").refused("warfare volley keep --mental --why test", "no mental stress")
    table("warfare volley po --mental --why test --dice '0 0'", "ok")
    assert table.event(Struck).track == "mental"


def test_a_ruled_attack_reaches_a_character_behind_the_rampart():
    table = siege("infantry=1")
    table.refused("warfare attack voss --skill marksmanship", "shelters everyone")
    table("warfare attack voss --skill lore --why test")
    assert latest_check(table).opposition.who == "voss"
