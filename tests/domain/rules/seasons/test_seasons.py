"""The order of a season, from founding to the campaign's end."""

import pytest

from tests.campaigner import tour
from tests.table import Table
from warlog.domain.rules.stronghold.feeding import still_hungry

QUIET = '--dice "0 0 0 0 0 0 0 0"'


def test_a_new_campaign(table):
    state = table.state
    assert state["year"] == 1
    assert state["season"] == "spring"
    assert state["step"] == "opening"
    assert state["outcome"] is None
    assert state["stronghold"]["stability"] == 0
    assert state["stronghold"]["units"] == {"militia": 10}
    assert state["stronghold"]["capital"] == "obsidian-wood"
    assert [r.id for r in table.world.held] == ["obsidian-wood", "echo-lake", "tarrydale-farms"]
    assert len(state["regions"]) == 37
    assert len(state["factions"]) == 6
    assert state["threats"] == []
    assert state["mission"] is None
    assert state["encounter"] is None


def test_three_different_allies_begin_as_friends():
    factions = Table("--allies gravewood,lily,sun").state["factions"]
    dispositions = {id: each["disposition"] for id, each in factions.items() if each["disposition"]}
    assert dispositions == {"gravewood": 3, "lily-manor": 2, "sunriders": 1}


def test_a_step_out_of_order_is_refused_with_the_way_on(table):
    assert table.refused("gather", "not the time").endswith("Try: warlog season start\n")


def test_the_spotlight_goes_to_whoever_has_waited_longest(table):
    for named, lit in (("--spotlight ben", "Ben"), ("", "Ana"), ("", "Cai"), ("", "Ben")):
        table.set("step=opening")(f"season start {named}")
        assert table.state["spotlight"] == lit


def test_the_pool_has_a_die_for_each_point_of_yield(table):
    table("season start")
    dice = "3 food, 2 timber, 2 ore, 2 mana, 1 luxury"
    assert table.json("next")["actions"][0]["summary"] == f"Roll the pool: {dice}"
    table.refused("gather --dice food=6,5", f"3 six-sided dice, and 6,5 is 2. This season's dice are {dice}.")
    table.refused("gather --dice food=6,5,7", "numbers from 1 to 6", status=2)
    table("gather")
    assert [len(dice) for dice in table.stronghold["pool"].values()] == [3, 2, 2, 2, 1]


@pytest.fixture
def second_spring():
    table = Table("--allies sunriders,crescent,gravewood", players="A,B,C").with_heroes()
    table.set("year=2", "stability=1", "owner.green-vale=stronghold", "built.great-guard-force=yes")
    table.set("used_cancels=great-guard-force", "mira.last_mission=4", "tam.last_mission=2")
    table("threat add echo skirmish 3", "threat add tarrydale diplomacy 4", "threat add gravewood diplomacy 3")
    table("mission plan conquest north-oaks")
    table('season start --spotlight A --dice "empire=+2 burgan=0 crescent=-1 gravewood=+1 lily=+3 sunriders=-2"')
    table("threat cancel echo", 'gather --dice "food=6,3 timber=4,2 ore=5,1,1 mana=2,1 luxuries=3"')
    table.refused("trade gravewood", "ignored")
    table("trade sunriders --rate 2:3 --dice 6,5,4", "build barracks --pay food=6 --pay timber=4 --pay luxuries=3")
    table("muster infantry --pay food=6", "muster militia --pay food=4", "feed --pay food=5,3", "upkeep end")
    table("mission start A=mira B=tam C=wren")
    assert [each["fate_points"] for each in table.state["mission"]["party"].values()] == [4, 2, 2]
    assert [each["waiting_advances"] for each in table.state["heroes"].values()] == [0, 2, 4]
    table("mission end success")
    draws = "obsidian=0 echo=+3 echo=0000 tarrydale=-1 green=+2 north-oaks=0"
    table(f'season end --dice "{draws} burgan=+1 crescent=0 gravewood=-2 lily=+4 lily=0000 sunriders=0"')
    table("mission plan threat echo")
    return table


def test_a_whole_season(second_spring):
    state, stronghold = second_spring.state, second_spring.stronghold
    assert state["year"] == 2
    assert state["season"] == "summer"
    assert stronghold["stability"] == 0
    assert stronghold["units"] == {"militia": 11, "infantry": 1}
    assert stronghold["used_cancels"] == ["great-guard-force"]
    assert [each["target"] for each in state["threats"]] == ["echo-lake", "lily-manor"]
    assert [each["invokes"] for each in state["unworded_aspects"]] == [2, 2]
    assert [each["stability"] for each in state["factions"].values()] == [1, 0, 0, 0, 1, 0]
    assert [each["waiting_advances"] for each in state["heroes"].values()] == [1, 3, 5]
    assert state["factions"]["gravewood"]["disposition"] == 0
    second_spring("season start", "gather")
    assert [len(dice) for dice in second_spring.stronghold["pool"].values()] == [4, 3, 3, 2, 1]
    assert still_hungry(second_spring.world) == 10


def test_a_passed_season_ignores_the_threat_that_was_to_be_faced(second_spring):
    table = second_spring
    table("season start", "gather --dice food=6,6,1,1", "feed", "upkeep end")
    table.refused("mission plan conquest sightrock", "only be played or passed")
    table("season end")
    assert table.stronghold["stability"] == -1
    assert table.state["factions"]["lily-manor"]["disposition"] == -1
    table.mission("conquest sightrock", "mira")
    assert table.state["heroes"]["mira"]["waiting_advances"] == 2


def test_the_last_winter_has_only_the_finale_and_passing_it_is_defeat(table):
    table.set("year=6", "season=autumn", "step=aftermath")
    table.refused("scheme declare warfare", "her wrath")
    table(f"season end {QUIET}")
    assert table.state["plan"] == "finale"
    table.refused("mission plan conquest sightrock", "only mission is the finale")
    table.set("step=prepare")("season end")
    assert table.state["outcome"] == "defeat"
    assert table.state["season"] == "winter"
    table.refused("season start", "has ended")
    table("note An epilogue.", "undo 2")
    assert table.state["outcome"] is None


@pytest.mark.parametrize(
    ("plan", "when", "result", "outcome"),
    [
        ("assassination the-autarch", "year=1", "success", "victory"),
        ("conquest prominence", "year=1", "success", "victory"),
        ("quest the-animaelic-forest", "quests.gauntlet_run=yes", "success", "victory"),
        ("conquest prominence", "year=1", "failure", None),
        ("finale", "year=6", "success", "victory"),
        ("finale", "year=6", "failure", "defeat"),
    ],
)
def test_the_ways_to_win_and_lose(table, plan, when, result, outcome):
    table.set(when, "season=winter").mission(plan)(f"mission end {result}")
    assert table.state["outcome"] == outcome


def test_the_last_season_ends_in_defeat_even_from_a_step_that_was_set_by_hand(table):
    table.set("year=6", "season=winter", "step=aftermath")("season end")
    assert table.state["outcome"] == "defeat"


def test_the_test_player_reaches_every_mission_type_scheme_and_ending():
    types, schemes, endings = tour()
    assert len(types) == 9
    assert len(schemes) == 24
    assert endings == {"victory", "pyrrhic-victory", "defeat"}
