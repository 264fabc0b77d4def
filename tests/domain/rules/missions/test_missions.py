"""Each type of mission, settled by its result."""

import pytest

from tests.table import Table
from warlog.domain.model.regions.region import CasualtiesSuffered
from warlog.projections.command_line import quoted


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
    table.refused("mission end success --enemy-casualties militia=7", "cannot lose 7")
    table("mission end success --casualties militia=3,infantry=1 --enemy-casualties militia=2,archers=3")
    assert table.state["regions"]["maplewood"]["owner"] == "stronghold"
    assert table.stronghold["stability"] == -1
    assert table.stronghold["units"] == {"militia": 7, "infantry": 1}
    assert table.state["factions"]["gravewood"]["stability"] == -1
    suffered = table.event(CasualtiesSuffered)
    assert [(each.unit, each.count) for each in suffered.casualties if each.owner == "stronghold"] == [
        ("militia", 3),
        ("infantry", 1),
    ]
    assert suffered.costs == (("stronghold", 1), ("gravewood", 1))
    assert "3 militia" in " ".join(table("show maplewood").split())


def test_warfare_needs_a_unit_and_a_failed_conquest_may_be_tried_again(table):
    table.set("units.militia=0")("mission plan conquest maplewood")
    table.set("step=prepare").refused("mission start", "no units")
    table.mission("conquest sightrock")("mission end failure")
    assert table.state["regions"]["sightrock"]["owner"] == "neutral"
    table.refused("mission start", "not the time")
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
    table.refused("mission end success --steal luxuries", "no resource to steal there")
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
    table.refused("mission plan assassination tatiala", "no leader called")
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
    table.refused("mission plan quest the-animaelic-forest", "when Run the Gauntlet has been won")
    table.refused("mission plan quest a-call-to-arms", "disposition +1 or more")
    table.set("disposition.gravewood=1").mission("quest a-call-to-arms")("mission end failure --issues 2")
    assert sum(each["count"] for each in table.state["quests"]["pledged"]) == 6
    table.set("season=summer").mission("quest run-the-gauntlet")("mission end success")
    assert table.state["quests"]["pledged"] == []
    assert table.set("season=autumn").mission("quest forest").state["mission"]["difficulty"] == 7


def test_each_player_takes_one_free_hero():
    table = Table(players="Ana,Ben").with_heroes().set("wren.status=dead")
    table("mission plan conquest sightrock")
    table.set("step=prepare")
    table.refused("mission start", "Name the heroes")
    table.refused("mission start mira mira", "Mira is named twice")
    table.refused("mission start mira wren", "Wren is dead")
    table.refused("mission start ana=mira ana=tam", "Ana is named twice")
    table.refused("mission start mira tam wren", "3 heroes for 2 players")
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


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ("finale", "The finale comes in"),
        ("threat", "no pending threat"),
        ("heist", "Name the faction"),
        ("conquest echo", "already yours"),
    ],
)
def test_a_plan_needs_a_target_that_is_open(table, plan, reason):
    table.refused(f"mission plan {plan}", reason)


def test_the_only_target_need_not_be_named(table):
    table("threat add echo skirmish 3", "mission plan threat")
    assert table.state["plan"] == "threat echo-lake"


def test_a_threat_is_made_the_mission_before_the_pool_is_gathered(table):
    table.upkeep()("threat add echo skirmish 3")
    table.refused("mission plan threat echo", "before the pool is gathered")


def test_a_region_that_is_set_neutral_has_no_conquest(table):
    table.set("owner.maplewood=neutral").refused("mission plan conquest maplewood", "no conquest is listed")


def test_a_plan_whose_target_has_gone_cannot_be_set_out_on(table):
    table.set("schemes.pending=revolt")("mission plan scheme revolt")
    table.set("schemes.pending=none", "step=prepare").refused("mission start", "no longer a target")


def test_setting_out_needs_a_plan_and_heroes_are_picked_once(table):
    table.with_heroes().set("step=prepare").refused("mission start mira", "No mission is planned")
    table("mission plan heist lily", "mission party mira")
    table.refused("mission start tam", "have been picked")


def test_the_gauntlet_is_run_once(table):
    table.set("quests.gauntlet_run=yes").refused("mission plan quest run-the-gauntlet", "has been run")


@pytest.mark.parametrize(
    ("plan", "result", "reason"),
    [
        ("heist lily", "", "Say how it went"),
        ("heist lily", "failure --issues 2", "claimed in diplomacy"),
        ("heist lily", "failure --steal ore", "--steal does not apply"),
        ("heist empire", "success --steal ore,mana", "brings 1 die, not 2"),
        ("alliance lily", "success --issues 2", "3 to 5 issues"),
        ("conquest sightrock", "success --rampart-fell", "No keep or castle"),
        ("conquest maplewood", "success --casualties militia=-1", "cannot be negative"),
        ("conquest maplewood", "success --casualties elves=1", "no unit called"),
        ("conquest song-bluff", "success --spoils millet", "Name 2 regions"),
    ],
)
def test_a_result_must_fit_its_mission(table, plan, result, reason):
    table.mission(plan).refused(f"mission end {result}", reason)


@pytest.mark.parametrize(("rule", "ours", "theirs"), [("quarter", -1, -1), ("militia", -3, 0), ("none", 0, 0)])
def test_the_option_sets_what_casualties_cost(rule, ours, theirs):
    table = Table(f"--option casualties={rule}").mission("conquest maplewood")
    table("mission end failure --casualties militia=3 --enemy-casualties militia=2")
    assert table.stronghold["stability"] == ours
    assert table.state["factions"]["gravewood"]["stability"] == theirs


def test_an_army_of_no_faction_may_lose_units_of_any_name(table):
    table.mission("conquest sightrock")("mission end success --enemy-casualties Wolves=2")
    [lost] = table.event(CasualtiesSuffered).casualties
    assert lost.unit == "wolves"


def test_a_rampart_may_fall_in_a_failed_conquest(table):
    table.mission("conquest prominence")("mission end failure --rampart-fell")
    assert table.state["regions"]["prominence"]["rampart"] is None


def test_a_region_that_is_won_with_every_issue_gives_units(table):
    table.mission("conquest boars-hollow")("mission end success --issues 5")
    assert table.stronghold["units"]["archers"] == 3


def test_a_factions_threat_goes_with_its_collapse(table):
    table.mission("conquest song-bluff")("threat add sunriders skirmish 3", "mission end success --spoils boars-peak,millet")
    assert table.state["threats"] == []
    table.upkeep().refused("trade sunriders", "Trade ended")


def test_the_djinn_needs_a_host_and_each_lost_issue_earns_the_autarch_an_aspect(table):
    table.with_heroes().set("disposition.lily=3").mission("quest djinn", "mira tam")
    table.refused("mission end success", "needs --host")
    table("mission end success --host tam --issues 4")
    assert table.state["quests"]["host"] == "tam"
    assert [each["side"] for each in table.state["unworded_aspects"]] == ["autarch"]


@pytest.mark.parametrize(("plan", "stays"), [("conquest maplewood", True), ("sabotage lily", False)])
def test_pelakhar_leaves_after_a_year_without_warfare(table, plan, stays):
    table.set("disposition.sunriders=3").mission("quest pelakhar")("mission end success")
    table.set("year=2", "season=winter").mission(plan)("mission end failure", "season end")
    assert ("pelakhar" in table.stronghold["units"]) == stays


def test_a_rampart_can_be_said_to_have_fallen_after_a_conflict_that_was_played_here():
    lands = '[{shape = "defeat"}, {shape = "regions_to_rebels", n = 1}]'
    pack = f'[schemes.siege]\ntrack = "warfare"\nlevel = 1\nlands = {lands}\n'
    table = Table(f"--pack {quoted(pack)}").with_heroes().set("rampart.obsidian-wood=keep", "step=aftermath")
    table("scheme declare warfare")
    table.mission("scheme siege", "mira")("battle start --quick", "battle end failure")
    table("mission end --lose echo-lake --rampart-fell")
    assert table.world.regions["obsidian-wood"].rampart is None


def test_a_rampart_that_never_stood_cannot_fall_after_a_conflict_that_was_played_here(table):
    table.with_heroes().mission("heist sunriders", "mira")("infiltration start --quick", "infiltration end success")
    table.refused("mission end --steal food --rampart-fell", "No keep or castle")
