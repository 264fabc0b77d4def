import pytest

from tests.domain.encounters.warfare.field import armed, battle, refusal, said, war
from tests.player import Player
from tests.table import Table

OWN, THEIRS = "militia=3,infantry=2,gravewood.archers=1", "sunriders=4"


def stabilities(table, *factions):
    state = table.state
    return [table.stronghold["stability"], *(state["factions"][id]["stability"] for id in factions)]


def conquest(region, new=""):
    table = armed(new).set("stability=1", "disposition.gravewood=5")
    return table.mission(f"conquest {region}", "odile")


@pytest.mark.parametrize(("rule", "after"), [("quarter", [-1, -1, 0]), ("militia", [-2, 0, 0]), ("none", [1, 0, 0])])
def test_each_owner_pays_for_its_own_dead_by_the_campaigns_rule(rule, after):
    table = armed(f"--option casualties={rule}", skills="command=6")
    table.set("stability=1", "disposition.gravewood=5").mission("conquest millet-plain", "odile")
    battle(OWN, "sunriders=4,infantry=2", table=table, voss="command=7", start="")
    ours = ["militia", "militia", "militia", "infantry", "infantry", "archers"]
    groups = zip([*["sunriders"] * 4, "infantry", "infantry"], ours, strict=True)
    clash = " ".join(f"{striker}:{target}" for striker, target in list(groups)[:3])
    table(f"warfare clash odile {clash} --ok {wins('voss', 'odile', 3)}")
    back = "infantry:sunriders infantry:sunriders archers:sunriders"
    table(f"warfare outflank {back} --ok {wins('odile', 'voss', 4)}")
    table(f"warfare clash voss infantry:sunriders --ok {wins('odile', 'voss', 1)}")
    table("warfare continue")
    clash = "infantry:infantry infantry:infantry"
    table(f"warfare clash odile {clash} --ok {wins('voss', 'odile', 2)}", "warfare continue")
    table("warfare pass", f"warfare clash --ok {wins('voss', 'odile', 1)}", "warfare end success")
    assert stabilities(table, "sunriders", "gravewood") == after
    assert table.state["regions"]["millet-plain"]["owner"] == "stronghold"
    army, factions = table.world.stronghold.army, table.world.factions
    assert (army["militia"], army["infantry"]) == (7, 3)
    assert (factions["gravewood"].army["archers"], factions["sunriders"].army["sunriders"]) == (
        7,
        4,
    )


def wins(winner, loser, times):
    return f"--dice '{f'{winner}=+4 {loser}=-4 ' * times}'"


def test_a_conquest_takes_the_region_without_its_rampart_and_counts_the_cost_in_the_same_entry():
    table = conquest("upper-reach")
    battle("cavalry=2", "militia=2", table=table, start="")
    told = said(table, f"warfare clash voss cav:mil cav:mil --ok {wins('odile', 'voss', 2)}")
    assert "(2 lost + 2 militia) / 4" in told
    region = table.world.regions["upper-reach"]
    assert (region.owner, region.rampart, table.world.mission) == ("stronghold", None, None)
    assert stabilities(table, "crescent-hold") == [1, -1]


def test_the_stronghold_attacks_in_a_conquest_and_defends_against_a_threat_unless_told():
    table = conquest("maplewood")
    table("warfare start")
    assert war(table).attacker == "stronghold"
    table = armed()
    table("threat add echo-lake warfare 3")
    table.mission("threat echo-lake", "odile")("warfare start")
    assert war(table).attacker == "autarch"
    table("undo", "warfare start --role attacker")
    assert war(table).attacker == "stronghold"


def test_a_lost_defence_costs_what_its_threat_says_and_not_the_region():
    table = armed()
    table("threat add echo-lake warfare 3")
    table.mission("threat echo-lake", "odile")("warfare start --quick", "warfare concede")
    assert table.state["regions"]["echo-lake"]["owner"] == "stronghold"
    assert (table.state["threats"], table.state["step"]) == ([], "aftermath")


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
    assert "has 6 militia" in refusal(table, f"{ours} --enemy-casualties militia=7")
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
    assert "cannot be typed" in refusal(table, "mission end --casualties militia=1")


def test_a_remainder_is_not_carried_and_an_army_of_no_faction_costs_nobody():
    table = armed()
    for _ in range(2):
        battle("militia=1", "infantry=1", table=table, voss="command=6", start="--heroes odile")
        table(f"warfare clash --ok {wins('voss', 'odile', 1)}", "warfare rally")
    assert (table.stronghold["units"]["militia"], stabilities(table)) == (8, [0])


def test_the_cost_follows_the_missions_own_result_and_stops_at_the_end_of_the_track():
    table = conquest("maplewood").set("stability=-5")
    table("mission end success --casualties militia=6")
    history = table.campaign.history()
    [entry] = history.journal.entries([history.head])
    topics = [each.event.topic for each in entry.events]
    assert topics.index("region.ceded") < topics.index("stronghold.stability-shifted")
    assert stabilities(table) == [-6]


def test_units_mustered_this_season_fight_after_the_challenges():
    table = Table().with_heroes().upkeep(food="6,6")
    table.refused("muster infantry")
    table.set("built.barracks=yes")("muster infantry --count 2")
    table.mission("conquest maplewood", "tam")("challenge start")
    Player(table, 1, sensible=1).finish_encounter()
    assert "Tam leads 2 infantry" in table("warfare start", "warfare assign tam infantry=2")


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
    table(f"warfare clash --ok {wins('odile', 'voss', 1)}", "warfare continue")
    table(f"warfare clash --ok {wins('voss', 'odile', 1)}", "warfare rally")
    assert stabilities(table, "empire") == [0, -1]


def test_an_army_corrected_during_the_battle_loses_no_more_than_it_has():
    table = battle("militia=1", "infantry=1", voss="command=6")
    table(f"warfare clash --ok {wins('voss', 'odile', 1)}")
    table.set("units.militia=0")("warfare rally")
    assert "militia" not in table.world.stronghold.army
