"""How warlog plays a skirmish."""

import pytest

from tests.domain.encounters.skirmish.field import on_the_map
from tests.domain.fate.fights import duel, fight
from tests.table import Table
from warlog.content.library import library_for
from warlog.domain.auto import next_move
from warlog.domain.fate.actions.push import Push
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game


def choice(table):
    return next_move(Game(table.world, library_for()), list(Side))


def test_it_fells_the_frailer_of_two_equal_foes():
    foes = {"Ogre": {"skills": "fighting=2", "physical": 6}, "Imp": {"skills": "fighting=2", "tier": "minion"}}
    assert choice(fight({"Mira": "fighting=4,survival=3"}, foes)).targets == ("imp",)


def test_a_fighter_steps_up_to_a_foe_and_strikes():
    table = on_the_map("fighting=4", "0,1")
    assert choice(table).to == ("0,1",)
    table("skirmish move 0,1")
    assert choice(table).skill == "fighting"


def test_a_fighter_gives_up_a_poor_shot_to_close_in():
    assert len(choice(on_the_map("fighting=5,marksmanship=1,athletics=4", "2,0")).to) > 1


def test_nobody_breaks_away():
    table = on_the_map("marksmanship=4", "0,1", "0,0").set("mira.zone=0,1")
    assert choice(table).words == "skirmish attack"


def test_a_hero_pushes_to_fell_a_foe_but_not_for_a_scratch():
    for troll, pushes in (({"tier": "minion", "physical": 0}, True), ({}, False)):
        table = duel("fighting=3,physique=2,will=2", troll=troll).set("mira.fate_points=0", "autarch_fate_points=0")
        table("skirmish attack troll --dice 'mira=-000 troll=0000'")
        assert isinstance(choice(table), Push) is pushes


def test_a_fight_that_nobody_can_win_is_given_up():
    table = duel("survival=1", "athletics=1")
    table("auto --side both")
    assert table.state["encounter"] is None


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_skirmish_ends_with_nothing_refused(seed):
    table = Table("--option powers=on", seed=seed).with_heroes()
    table(f"skirmish start --quick --difficulty {2 * seed + 1}", "auto --side both")
    assert table.state["encounter"] is None
