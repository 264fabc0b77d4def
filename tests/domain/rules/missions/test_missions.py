"""Each type of mission, settled by its result."""

import pytest

from tests.table import Table


def difficulty(table, plan):
    found = table.mission(plan).state["mission"]["difficulty"]
    table("undo mission")
    return found


def test_a_factions_stability_moves_only_its_own_ratings(table):
    table.set("disposition.gravewood=3", "empire.ratings.infiltration=6", "empire.stability=-4")
    for stability, heist in ((3, 7), (-3, 5), (-2, 6)):
        table.set(f"gravewood.stability={stability}")
        assert difficulty(table, "heist gravewood") == heist
        assert difficulty(table, "quest gossamer") == 6
    plans = ("assassination micus", "assassination the-autarch", "conquest prominence", "alliance empire")
    assert [difficulty(table, plan) for plan in plans] == [5, 8, 8, 5]


def test_the_difficulty_holds_for_the_whole_mission(table):
    table.mission("heist gravewood").set("gravewood.stability=4")
    assert table.state["mission"]["difficulty"] == 6


def test_a_conquest_records_its_casualties_and_their_cost(table):
    table.set("units.infantry=2", "disposition.gravewood=2").mission("conquest maplewood")
    assert table.state["factions"]["gravewood"]["disposition"] == -5
    table.refused("mission end success --enemy-casualties militia=7")
    table("mission end success --casualties militia=3,infantry=1 --enemy-casualties militia=2,archers=3")
    assert table.state["regions"]["maplewood"]["owner"] == "stronghold"
    assert table.stronghold["stability"] == -1
    assert table.stronghold["units"] == {"militia": 7, "infantry": 1}
    assert table.state["factions"]["gravewood"]["stability"] == -1
    history = " ".join(table("show maplewood").split())
    assert "Maplewood joins Highmoor" in history
    assert "3 militia and 1 infantry" in history


def test_warfare_needs_a_unit_and_a_failed_conquest_may_be_tried_again(table):
    table.set("units.militia=0")("mission plan conquest maplewood")
    table.set("step=prepare").refused("mission start", "no units")
    table.mission("conquest sightrock")("mission end failure")
    assert table.state["regions"]["sightrock"]["owner"] == "neutral"
    table.refused("mission start")
    assert table.set("season=summer").mission("conquest sightrock").state["mission"]


def test_taking_a_capital_collapses_its_faction_and_halves_the_spoils(table):
    table.mission("conquest song-bluff")
    table.refused("mission end success", "--spoils")
    table("mission end success --spoils boars-peak,millet")
    regions = table.world.regions
    assert [str(regions[id].yields) for id in ("song-bluff", "boars-peak", "millet-plain")] == [
        "3 food, 1 timber",
        "1 ore",
        "nothing",
    ]
    table.refused("mission plan alliance sunriders", "collapsed")
    table("mission plan conquest arrow-lake", "season end")
    assert "sunriders" not in [roll["label"] for roll in table.json("log -n 1")["entries"][0]["rolls"]]


def test_a_heist_brings_a_die_for_one_upkeep_and_captives_cost_disposition(table):
    table.with_heroes().set("disposition.lily-manor=1").mission("heist lily", "mira tam wren")
    table("mission end success --steal luxuries --captured mira,tam")
    assert table.state["factions"]["lily-manor"]["disposition"] == -1
    assert [each["status"] for each in table.state["heroes"].values()] == ["captive", "captive", "free"]
    for dice in (2, 1):
        table.set("step=threats")("gather")
        assert len(table.stronghold["pool"]["luxuries"]) == dice


def test_only_listed_resources_can_be_stolen(table):
    table.set("built.great-spies=yes").mission("heist empire")
    table.refused("mission end success --steal luxuries")
    table("mission end success --steal ore,mana")
    assert table.stronghold["windfall"] == {"ore": 1, "mana": 1}


def test_a_failed_assassination_with_a_captive(table):
    table.with_heroes().set("disposition.lily-manor=1").mission("assassination zarrah", "wren")
    table("mission end failure --captured wren")
    faction = table.state["factions"]["lily-manor"]
    assert faction["disposition"] == -2
    assert faction["dead_leaders"] == []


def test_an_assassinated_leader_stays_dead(table):
    table.mission("assassination idris")("mission end success")
    table.refused("mission plan assassination idris", "already dead")
    table.refused("mission plan assassination tatiala")
    table("skirmish start --against lily --no-map")
    table.refused("skirmish foe Idris", "Idris is dead")


@pytest.mark.parametrize(
    ("built", "result", "stability"), [("", "success", -1), ("superb-spies", "success", -2), ("", "failure", 0)]
)
def test_sabotage(table, built, result, stability):
    table.set(f"developments={built}").mission("sabotage crescent")(f"mission end {result}")
    assert table.state["factions"]["crescent-hold"]["stability"] == stability


@pytest.mark.parametrize(("typed", "disposition"), [("success", 1), ("failure", 0), ("success --issues 5", 3)])
def test_an_alliance_typed_in(table, typed, disposition):
    table.mission("alliance gravewood")(f"mission end {typed}")
    assert table.state["factions"]["gravewood"]["disposition"] == disposition


def test_a_quest_needs_friendship_and_is_won_once(table):
    table.refused("mission plan quest arens-forge", "+3")
    table.set("disposition.crescent=3").mission("quest crescent")("mission end success")
    assert table.stronghold["artifacts"] == ["arens-forge"]
    table.refused("mission plan quest arens-forge", "has been won")


def test_the_severing_goes_in_order_and_the_gauntlet_uses_up_the_pledges(table):
    table.refused("mission plan quest the-animaelic-forest")
    table.refused("mission plan quest a-call-to-arms")
    table.set("disposition.gravewood=1").mission("quest a-call-to-arms")("mission end failure --issues 2")
    assert sum(each["count"] for each in table.state["quests"]["pledged"]) == 6
    table.set("season=summer").mission("quest run-the-gauntlet")("mission end success")
    assert table.state["quests"]["pledged"] == []
    assert table.set("season=autumn").mission("quest forest").state["mission"]["difficulty"] == 7


def test_each_player_takes_one_free_hero():
    table = Table(players="Ana,Ben").with_heroes().set("wren.status=dead")
    table("mission plan conquest sightrock")
    table.set("step=prepare")
    for party in ("mira mira", "mira wren", "ana=mira ana=tam", "mira tam wren"):
        table.refused(f"mission start {party}")
    assert list(table.mission("conquest sightrock", "ben=tam").state["mission"]["party"]) == ["tam"]


def test_the_realms_figures(table):
    world = table.world
    assert [sum(each.army.values()) for each in world.factions.values()] == [40, 24, 34, 24, 25, 31, 0]
    assert list(world.factions["burgan-vale"].ratings.values()) == [4, 5, 4, 5]
    assert str(world.regions["green-vale"].yields) == "1 food, 1 ore"
    assert [r.id for r in world.regions.values() if r.rampart == "castle"] == ["prominence", "north-ridge", "casters-edge"]
    assert table.set("regions.echo-lake.name=Mirror Mere").world.regions["echo-lake"].yields.ore == 2
    assert "Mirror Mere" in table("show mirror")


@pytest.mark.parametrize("lender", ["gravewood", "empire"])
def test_neither_the_enemy_nor_the_empire_lends_units(table, lender):
    table.set("owner.maplewood=gravewood").mission("conquest maplewood")
    table.refused(f"mission end success --casualties {lender}.militia=1", "cannot have lent")
