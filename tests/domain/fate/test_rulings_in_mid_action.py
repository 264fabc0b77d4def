"""Rulings that come while a check is open, or an attack is going round its targets."""

import pytest

from tests.domain.fate.fights import duel, fight, open_check, stress_dealt, totals, who
from warlog.domain.fate.events import Absorbed

HIT = 'skirmish attack troll --dice "++++ 0000"'


def gout_of_flame():
    """It is open against Mira. Tam and Wren come next."""
    heroes = {"Mira": "athletics=1", "Tam": "athletics=1", "Wren": "athletics=1"}
    table = fight(heroes, {"Drake": {"skills": "survival=3,marksmanship=2", "stunts": ["Gout of Flame"]}})
    table('skirmish attack mira --stunt gout-of-flame --dice "drake=++++ mira=0000 fortune=++0++0"')
    return table


@pytest.mark.parametrize("ruling", ["set tam.status=dead --why Fate", "set tam.out=yes --why Fate", "skirmish dismiss tam"])
def test_an_attack_on_several_passes_over_a_target_who_has_left(ruling):
    table = gout_of_flame()
    table(ruling)
    assert stress_dealt(table) == []
    assert open_check(table).opposition.who == "mira"
    table("ok", "absorb")
    assert open_check(table).opposition.who == "wren"
    assert who(table, "tam")["marked"]["physical"] == []


def test_the_later_targets_keep_their_choices_when_the_first_leaves():
    table = gout_of_flame()
    table("skirmish dismiss mira")
    assert [each.who for each in table.events(Absorbed)] == ["mira"]
    assert open_check(table).opposition.who == "tam"


def test_an_attacker_who_leaves_finishes_the_attack_first():
    table = gout_of_flame()
    table("skirmish foe Rat", "skirmish dismiss drake")
    assert [each[0] for each in stress_dealt(table)] == ["mira", "tam", "wren"]


def test_a_defence_chosen_ahead_is_that_of_the_next_target_who_is_still_here():
    table = gout_of_flame()
    table("ok", "skirmish dismiss tam", "defend will --why Nerve", "absorb")
    defence = open_check(table).opposition
    assert (defence.who, defence.skill) == ("wren", "will")


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("mira.skills.fighting=5", (9, 2)),
        ("encounter.characters.mira.skills.fighting=5", (9, 2)),
        ("troll.skills.fighting=1", (7, 1)),
        ("troll.skills.lore=4", (7, 2)),
    ],
)
def test_the_open_check_follows_a_rank_that_is_set(change, expected):
    table = duel()
    table(HIT)
    table.set(change)
    assert totals(table) == expected


def test_the_cap_on_stress_follows_a_rank_that_is_set():
    table = duel()
    table(HIT)
    table.set("mira.skills.fighting=5")("ok")
    assert stress_dealt(table) == [("troll", 5, "physical")]


def test_a_defence_is_chosen_a_second_time_only_as_a_ruling():
    table = duel(foe="fighting=2,athletics=1")
    table(HIT, "defend athletics")
    table.refused("defend fighting", "already chosen")
    table("defend fighting --why Misheard")
    assert totals(table) == (7, 2)
