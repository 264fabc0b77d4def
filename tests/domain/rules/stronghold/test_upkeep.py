"""Feeding, festivals, trade and stability."""

import pytest

from tests.table import Table


@pytest.mark.parametrize(
    ("before", "fed", "after"),
    [(0, "5,3", 0), (0, "5,2", -1), (0, "4", -1), (0, "3", -2), (0, "", -2), (-5, "3", -6), (0, "6,6", 0)],
)
def test_hunger_costs_one_stability_or_two(table, before, fed, after):
    table.set("owner.green-vale=stronghold", f"stability={before}").upkeep(food=fed)
    table(*[f"feed --pay food={die}" for die in fed.split(",") if die], "upkeep end")
    assert table.stronghold["stability"] == after
    assert table.state["outcome"] is None


def test_people_are_not_left_hungry_by_accident(table):
    table.upkeep(food="6")
    table.refused("upkeep end", "Try: warlog feed")
    table("upkeep end --hungry")
    assert table.stronghold["stability"] == -2
    assert table.stronghold["pool"]["food"] == []


def test_feeding_needs_both_hunger_and_food(table):
    table.upkeep().refused("feed", "no food dice left")
    table.set("fed=6").refused("feed", "already fed")


def test_a_trade_needs_a_market_and_the_dice_for_its_rate(table):
    table.upkeep().refused("trade empire", "There is no trade with")
    table.refused("trade sunriders", "this takes 2 mana dice")


def test_at_the_lowest_stability_the_people_eat_first(table):
    table.with_heroes().set("stability=-6", "disposition.lily-manor=1").upkeep(food="5,4,2")
    for line in ("muster militia --pay food=4", "trade lily", "upkeep end --hungry"):
        table.refused(line, "eat first")
    table("feed --pay food=5,2", "muster militia --pay food=4", "upkeep end")
    table("mission plan conquest north-oaks", "mission start mira")
    assert table.stronghold["stability"] == -6
    assert table.state["mission"]["party"]["mira"]["fate_points"] == 0


def five_regions(table):
    table.with_heroes().set("owner.green-vale=stronghold", "owner.north-oaks=stronghold", "stability=2")
    table.upkeep(food="6,4", luxuries="6,3,2")("feed")
    return table


def test_one_festival_a_season_raises_stability_as_upkeep_closes(table):
    five_regions(table)("festival --pay luxuries=3,2")
    table.refused("festival --pay luxuries=6", "one festival a season")
    assert table.stronghold["stability"] == 2
    table("upkeep end", "mission plan conquest sightrock", "mission start mira tam")
    assert table.stronghold["stability"] == 3
    assert [each["fate_points"] for each in table.state["mission"]["party"].values()] == [3, 3]


def test_the_dearer_festival():
    table = five_regions(Table("--option festival_cost_per_region=2"))
    table.refused("festival --pay luxuries=6,3", "6+3 is 9")
    table("festival --pay luxuries=6,3,2")
    assert table.stronghold["festival"]


def test_hunger_bites_before_the_festival_cheers(table):
    table.set("stability=-5").upkeep(luxuries="3")("festival", "upkeep end")
    assert table.stronghold["stability"] == -5


@pytest.mark.parametrize(("stability", "points"), [(-5, 0), (-4, 1), (-3, 1), (-2, 2), (2, 2), (3, 3), (4, 3), (5, 4)])
def test_stability_sets_fate_points_and_unspent_dice_add_two_at_most(table, stability, points):
    table.with_heroes().set(f"stability={stability}", "spotlight=Ben").upkeep(food="6", ore="1,1,1,1,1,1,1")
    table("feed", "upkeep end", "mission plan conquest sightrock", "mission start mira tam")
    party = table.state["mission"]["party"]
    assert party["mira"]["player"] == "Ben"
    assert party["mira"]["fate_points"] == points + 2
    assert party["tam"]["fate_points"] == points


def test_a_chain_of_trades(table):
    dispositions = {"crescent": 4, "burgan": 1, "sunriders": -1, "lily": -2}
    table.set(*(f"disposition.{who}={n}" for who, n in dispositions.items())).upkeep(timber="1,1", mana="2")
    table("trade crescent --rate 2:3 --dice 2,6,5", "trade burgan --rate 1:1 --give 2 --dice 3")
    table.refused("trade sunriders --rate 1:1", "is at 2:1, at disposition -1")
    table("trade sunriders --rate 2:1 --dice 6")
    assert table.stronghold["pool"] == {"food": [6], "timber": [], "ore": [6, 5], "mana": [], "luxuries": []}
    table.refused("trade burgan", "one trade a season")
    table.refused("trade lily", "disposition -2")


@pytest.mark.parametrize(
    ("faction", "rates"),
    [("gravewood", "2:3 1:2 2:5 3:8"), ("crescent-hold", "2:1 1:1 2:3 3:5"), ("lily-manor", "4:1 2:1 4:3 6:5")],
)
def test_each_band_of_disposition_opens_one_more_rate(table, faction, rates):
    for disposition, opened in zip(range(-1, 7), (1, 1, 2, 2, 3, 3, 4, 4), strict=True):
        table.set(f"disposition.{faction}={disposition}")
        assert set(map(str, table.world.factions[faction].rates)) == set(rates.split()[:opened])


def test_growth_and_funding_the_resistance(table):
    stability = {"empire": 2, "burgan-vale": 4, "crescent-hold": 0, "gravewood": -3, "lily-manor": 0, "sunriders": 1}
    table.set(*(f"factions.{who}.stability={n}" for who, n in stability.items()))
    table('season start --dice "empire=+2 burgan=+3 crescent=+1 gravewood=+4 lily=-2 sunriders=0"')
    assert [each["stability"] for each in table.state["factions"].values()] == [3, 4, 0, -2, 0, 1]
    assert table.world.empire.difficulty("warfare") == 5
    table.upkeep(luxuries="1,1,2").refused("trade resistance", "will not trade at disposition 0")
    table.set("disposition.resistance=3")("trade resistance")
    assert table.world.empire.stability == 1
    assert table.world.empire.difficulty("warfare") == 4


def test_a_stronghold_aspect_is_reworded_only_in_winter(table):
    table('aspect stronghold rule "Seven Voices"', "season start", 'aspect stronghold belief "Old Oaths"')
    table.refused('aspect stronghold rule "One Voice"', "only in Winter")
    table.set("season=winter")('aspect stronghold rule "One Voice"')
    assert table.stronghold["aspects"] == {"rule": "One Voice", "belief": "Old Oaths"}
