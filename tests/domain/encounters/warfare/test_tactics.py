"""How warlog plays a battle."""

import pytest

from tests.domain.encounters.warfare.field import BOTH, battle, foe, force, siege, war
from tests.table import Table
from warlog.content.library import library_for
from warlog.domain.auto import next_move
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game


def choice(table, sides=tuple(Side)):
    return next_move(Game(table.world, library_for()), sides)


def test_cavalry_ride_into_an_empty_strategic_zone():
    assert choice(battle("cavalry=3", "infantry=1")).to == ("0,1", "0,0")


def test_cannons_in_range_stand_and_shoot_at_the_rampart():
    table = siege("cannons=3")
    assert (choice(table).words, choice(table).target) == ("warfare volley", war(table).rampart_id)


def test_an_engineer_with_no_siege_breaches():
    assert choice(siege("infantry=3", at="0,1", road=2)).words == "warfare breach"


def test_it_clashes_with_the_commander_who_is_less_likely_to_outflank():
    more = foe("Kell", "command=1") + force("kell", "infantry=3", "0,0")
    table = battle("cavalry=4", "infantry=3", road=2, voss_at="0,0", voss="command=4,tactics=6", more=more)
    table("warfare move 0,0")
    assert choice(table).target == "kell"


def test_attackers_wait_at_the_door_for_their_comrades():
    table = battle("cavalry=3", "infantry=3", road=5, voss_at="0,0", start=BOTH, more=force("tam", "infantry=2", "0,4"))
    table.set("odile.zone=0,1")
    assert choice(table).words != "warfare move"
    table.set("tam.zone=0,1")
    assert choice(table).to == ("0,0",)


def test_defenders_sally_against_guns_and_leave_a_garrison():
    more = foe("Kell", "command=1") + force("kell", "infantry=3", "0,0")
    table = battle("cannons=3", "cavalry=3", voss_at="0,0", more=more)
    table("warfare pass")
    assert choice(table).to == ("0,1", "0,2")
    table("warfare move 0,2", "warfare pass")
    assert choice(table).words != "warfare move"


def test_an_outflank_is_for_the_side_that_was_struck():
    table = battle("cavalry=1", "infantry=3")
    table("warfare clash --ok --dice 'odile=-4 voss=+4'")
    assert choice(table, [Side.STRONGHOLD]) is None
    assert choice(table, [Side.AUTARCH]).words == "warfare outflank"


@pytest.mark.parametrize("start", ["--against empire --in eastkeep", "--against sunriders --role defender", ""])
def test_a_whole_battle_ends_with_nothing_refused(start):
    table = Table("--option powers=on", seed=1).with_heroes().set("units.cannons=3", "units.archers=3", "units.cavalry=3")
    table(f"warfare start --quick {start}", "auto --side both")
    assert table.state["encounter"] is None
