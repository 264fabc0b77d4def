import pytest

from tests.domain.encounters.warfare.field import armed, battle, conquest, wins
from warlog.domain.model.regions.region import CasualtiesSuffered


def stabilities(table, *factions):
    state = table.state
    return [table.stronghold["stability"], *(state["factions"][id]["stability"] for id in factions)]


@pytest.mark.parametrize(("rule", "after"), [("quarter", [-1, -1, 0]), ("militia", [-2, 0, 0]), ("none", [1, 0, 0])])
def test_each_owner_pays_for_its_own_dead_by_the_campaigns_rule(rule, after):
    table = armed(f"--option casualties={rule}", skills="command=6")
    table.set("stability=1", "disposition.gravewood=5").mission("conquest millet-plain", "odile")
    battle("militia=3,infantry=2,gravewood.archers=1", "sunriders=4,infantry=2", table=table, voss="command=7", start="")
    clash = "sunriders:militia sunriders:militia sunriders:militia"
    table(f"warfare clash odile {clash} {wins('voss', 'odile', 3)}")
    back = "infantry:sunriders infantry:sunriders archers:sunriders"
    table(f"warfare outflank {back} {wins('odile', 'voss', 4)}")
    table(f"warfare clash voss infantry:sunriders {wins('odile', 'voss')}")
    table("warfare continue")
    clash = "infantry:infantry infantry:infantry"
    table(f"warfare clash odile {clash} {wins('voss', 'odile', 2)}", "warfare continue")
    table("warfare pass", f"warfare clash {wins('voss', 'odile')}", "warfare end success")
    assert stabilities(table, "sunriders", "gravewood") == after
    assert table.state["regions"]["millet-plain"]["owner"] == "stronghold"
    army = table.world.stronghold.army
    factions = table.world.factions
    assert army["militia"] == 7
    assert army["infantry"] == 3
    assert factions["gravewood"].army["archers"] == 7
    assert factions["sunriders"].army["sunriders"] == 4


def test_a_conquest_takes_the_region_without_its_rampart_and_counts_the_cost_in_the_same_entry():
    table = conquest("upper-reach")
    battle("cavalry=2", "militia=2", table=table, start="")
    table(f"warfare clash voss cav:mil cav:mil {wins('odile', 'voss', 2)}")
    assert table.event(CasualtiesSuffered).costs == (("crescent-hold", 1),)
    region = table.world.regions["upper-reach"]
    assert region.owner == "stronghold"
    assert region.rampart is None
    assert table.world.mission is None
    assert stabilities(table, "crescent-hold") == [1, -1]


def test_a_lost_defence_costs_what_its_threat_says_and_not_the_region():
    table = armed()
    table("threat add echo-lake warfare 3")
    table.mission("threat echo-lake", "odile")("warfare start --quick", "warfare concede")
    assert table.state["regions"]["echo-lake"]["owner"] == "stronghold"
    assert table.state["threats"] == []
    assert table.state["step"] == "aftermath"


@pytest.mark.parametrize(
    ("lost", "cost"),
    [
        ("infantry=3", 0),
        ("infantry=4", 1),
        ("militia=1,infantry=1", 0),
        ("militia=2", 1),
        ("militia=5,archers=1", 2),
    ],
)
def test_every_four_losses_cost_a_point_and_a_militia_counts_twice(lost, cost):
    table = conquest("maplewood")
    table(f"mission end failure --casualties {lost}")
    assert stabilities(table) == [1 - cost]


def test_typed_casualties_are_struck_off_as_if_played_and_cannot_exceed_the_army():
    table = conquest("maplewood")
    ours = "mission end success --casualties militia=3,infantry=1"
    table.refused(f"{ours} --enemy-casualties militia=7", "has 6 militia")
    table(f"{ours} --enemy-casualties militia=2,archers=3")
    assert stabilities(table, "gravewood") == [0, -1]
    assert table.state["regions"]["maplewood"]["owner"] == "stronghold"
    assert table.world.factions["gravewood"].army["militia"] == 4


def test_typed_casualties_name_their_lender_and_with_no_faction_are_only_recorded():
    table = conquest("ferrys-glenn")
    table("mission end success --casualties gravewood.militia=2 --enemy-casualties giants=3")
    assert stabilities(table, "gravewood") == [1, -1]


def test_losses_cannot_be_typed_for_a_battle_that_was_played_here():
    table = conquest("song-bluff")
    table("warfare start --quick", "warfare concede autarch")
    table.refused("mission end --casualties militia=1", "cannot be typed")


def test_a_remainder_is_not_carried_and_an_army_of_no_faction_costs_nobody():
    table = armed()
    for _ in range(2):
        battle("militia=1", "infantry=1", table=table, voss="command=6", start="--heroes odile")
        table(f"warfare clash {wins('voss', 'odile')}", "warfare rally")
    assert table.stronghold["units"]["militia"] == 8
    assert stabilities(table) == [0]


def test_the_cost_follows_the_missions_own_result_and_stops_at_the_end_of_the_track():
    table = conquest("maplewood").set("stability=-5")
    table("mission end success --casualties militia=6")
    topics = [each.topic for each in table.events()]
    assert topics.index("region.ceded") < topics.index("stronghold.stability-shifted")
    assert stabilities(table) == [-6]


def test_a_faction_leader_who_is_taken_out_survives_the_battle():
    table = armed(stunts="earthquake")
    table("warfare start --quick --against gravewood --heroes odile")
    table("warfare attack lev --stunt earthquake --dice 'odile=+4 lev=-4'", "absorb --out")
    table("warfare end success")
    assert table.world.departed[0].characters["lev"].out
    assert table.world.factions["gravewood"].dead_leaders == []


def test_under_the_militia_rule_neutral_regions_and_defence_cost_nothing():
    table = conquest("ferrys-glenn", "--option casualties=militia")
    table("mission end success --casualties militia=4")
    assert stabilities(table) == [1]
    start = "--heroes odile --against empire --role defender"
    table = armed("--option casualties=militia")
    battle("militia=1", "militia=2", table=table, start=start)
    table(f"warfare clash {wins('odile', 'voss')}", "warfare continue")
    table(f"warfare clash {wins('voss', 'odile')}", "warfare rally")
    assert stabilities(table, "empire") == [0, -1]


def test_an_army_corrected_during_the_battle_loses_no_more_than_it_has():
    table = battle("militia=1", "infantry=1", voss="command=6")
    table(f"warfare clash {wins('voss', 'odile')}")
    table.set("units.militia=0")("warfare rally")
    assert "militia" not in table.world.stronghold.army
