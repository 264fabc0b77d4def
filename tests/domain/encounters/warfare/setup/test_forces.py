from collections import Counter

import pytest

from tests.domain.encounters.warfare.field import KINDS, armed, battle, opened, units, war, who
from tests.player import Player
from warlog.domain.core import limits
from warlog.domain.encounters.warfare.events import UnitsJoined


def test_an_army_of_no_faction_is_twice_the_difficulty_and_half_infantry():
    table = opened()
    assert Counter(unit.kind for unit in war(table).units.values()) == {"infantry": 4, "archers": 4}
    table.refused("warfare assign captain cavalry=1", "Half or more")
    table("warfare assign captain-2 cavalry=4", "warfare foe Voss")
    table.refused("warfare assign voss infantry=1", "has 8 units")


@pytest.mark.parametrize(
    ("command", "start", "limit"),
    [(1, "", 3), (5, "", 5), (1, "--role defender", 4), (5, "--role defender", 6)],
)
def test_a_commander_leads_command_or_3_and_one_more_defending_the_capital(command, start, limit):
    table = armed(skills=f"command={command}")
    capital = next(each.id for each in table.world.held if each.capital_of)
    opened(f"{start} --in {capital}", table)
    table.refused(f"warfare assign odile militia={limit + 1}", f"can lead {limit}")
    table(f"warfare assign odile militia={limit}")
    assert units(table, "odile") == {"militia": limit}


def test_only_units_that_were_mustered_fight_and_none_under_two_commanders():
    table = opened()
    table("warfare assign odile cavalry=4")
    table.refused("warfare assign tam cavalry=2", "no more cavalry")
    table.refused("warfare assign tam sunriders=1", "no more sunriders")
    table("warfare assign odile cavalry=3", "warfare assign tam cavalry=2")
    assert units(table, "tam") == {"cavalry": 2}


def test_a_close_ally_lends_three_units_and_a_lesser_or_collapsed_one_none():
    table = armed().set("disposition.gravewood=5", "disposition.sunriders=4")
    opened("", table.set("disposition.lily-manor=6", "factions.lily-manor.collapsed=yes"))
    table("warfare assign odile gravewood.archers=2,militia=1")
    assert [unit.owner for unit in table.event(UnitsJoined).units] == ["gravewood", "gravewood", "stronghold"]
    for lent in ("gravewood.cavalry=2", "sunriders.infantry=1", "lily.infantry=1"):
        table.refused(f"warfare assign tam {lent}", "lends no more")


def test_a_bitter_enemy_lends_to_the_empire_alone():
    table = opened("--against empire", armed().set("disposition.gravewood=-4"))
    table("warfare dismiss the-subtect", "warfare assign micus gravewood.cavalry=3")
    table.refused("warfare assign micus gravewood.cavalry=4", "lends no more")
    table("warfare end failure", "warfare start --against sunriders")
    table.refused("warfare assign taichu gravewood.cavalry=1", "lends no more")


def test_karraq_alone_leads_what_lily_manor_lends():
    table = opened("", armed().set("disposition.lily-manor=5"))
    table.refused("warfare assign tam lily.archers=1", "Karraq leads the units")
    table.refused("warfare assign karraq cavalry=1", "leads only")
    table("warfare assign")
    lent = [unit.force for unit in war(table).units.values() if unit.owner == "lily-manor"]
    assert lent == ["karraq"] * 3
    assert who(table, "karraq").side == "stronghold"
    assert who(table, "karraq").purse == "odile"
    Player(table, 1, sensible=0.8).finish_encounter(careful=0.05)


def test_karraq_leads_the_loan_to_the_empire_too():
    table = opened("--against empire", armed().set("disposition.lily-manor=-4"))
    assert who(table, "karraq").side == "autarch"
    assert units(table, "karraq").total() == 3


def test_once_karraq_is_dead_anyone_leads_the_loan():
    table = armed().set("disposition.lily-manor=5", "factions.lily-manor.dead_leaders=karraq")
    opened("", table)("warfare assign tam lily.archers=1")
    assert "karraq" not in war(table).characters
    assert units(table, "tam") == {"archers": 1}


@pytest.mark.parametrize(("typed", "reason"), [("militia=0", "gives Odile no unit"), ("militia=-1", "cannot be negative")])
def test_a_commander_needs_at_least_one_unit(typed, reason):
    opened().refused(f"warfare assign odile {typed}", reason)


def test_one_side_has_no_more_units_than_the_limit():
    table = armed(skills=f"command={limits.COUNT}").set(f"units.militia={limits.COUNT}")
    opened("", table)(f"warfare assign odile militia={limits.COUNT}")
    table.refused("warfare assign tam cavalry=1", "limit on the units of one side")


def test_a_commander_who_is_given_new_units_keeps_the_champions_and_loses_the_wing():
    table = battle("infantry=2", "militia=1", table=armed(stunts="battle-master"), champions=["tam"])
    table("stunt battle-master infantry", "warfare assign odile cavalry=1")
    assert units(table, "odile") == {"cavalry": 1}
    assert war(table).champions == {"tam": "odile"}
    assert "odiles-wing" not in war(table).characters


@pytest.mark.parametrize("commander", ["odile", "tam", "captain"])
def test_a_champion_serves_another_commander_of_the_same_side(commander):
    table = opened()
    table("warfare assign odile militia=1")
    table.refused(f"warfare attach odile {commander}", "only of another commander of their side")


def test_sharing_out_gives_everyone_a_part_once():
    table = armed().set("units.pelakhar=1", "units.militia=1", *(f"units.{kind}=0" for kind in KINDS))
    opened("", table)("warfare assign")
    assert units(table, "odile") == {"militia": 1}
    assert units(table, "pelakhar") == {"pelakhar": 1}
    assert war(table).champions == {"tam": "odile"}
    table.refused("warfare assign", "has a part already")


def test_one_who_has_no_part_is_offered_as_a_champion():
    table = opened()
    table("warfare assign odile militia=1")
    assert "warfare attach tam odile" in table.offered


def test_sharing_out_needs_no_opposition():
    table = opened()
    table("warfare dismiss captain", "warfare dismiss captain-2", "warfare assign")
    assert list(war(table).forces) == ["odile", "tam"]
