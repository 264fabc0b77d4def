"""Threats and schemes."""

import pytest

from tests.table import Table
from warlog.domain.model.threats.autarch import ThreatEnded
from warlog.domain.rules.stronghold.feeding import still_hungry

FACTIONS = "burgan=0 crescent=0 gravewood=0 lily=0 sunriders=0"
REGIONS = "obsidian=0 echo=0 tarrydale=0"


def draw(table, **faces):
    """End a season with no threat but those whose draws are given."""
    quiet = [each for each in f"{REGIONS} {FACTIONS}".split() if each.split("=")[0] not in faces]
    typed = [f"{who}={each}" for who, draws in faces.items() for each in draws.split()]
    table.set("step=aftermath")(f'season end --dice "{" ".join([*typed, *quiet])}"')
    return [(each["kind"], each["conflict"], each["difficulty"]) for each in table.state["threats"]]


def standing(table, faction):
    state = table.state
    return (state["stronghold"]["stability"], state["factions"][faction]["disposition"], len(state["unworded_aspects"]))


def face(table, target, result):
    table(f"mission plan threat {target}", "season start", "gather")
    table.set("step=prepare")("mission start", f"mission end {result}")


def test_an_ignored_region_threat_silences_the_region(table):
    table.set("stability=1")
    assert draw(table, obsidian="++00", echo="+0++ -+0-", tarrydale="-00+") == [("region", "skirmish", 5)]
    assert "stability -1" in table("show")
    table("season start", "gather")
    assert standing(table, "gravewood") == (0, 0, 1)
    assert [len(dice) for dice in table.stronghold["pool"].values()] == [3, 2, 0, 2, 0]
    assert still_hungry(table.world) == 6


@pytest.mark.parametrize(("result", "stability"), [("success", 2), ("failure", 0)])
def test_a_faced_region_threat_leaves_its_yield(table, result, stability):
    draw(table.set("stability=1"), echo="+0++ -+0-")
    face(table, "echo", result)
    assert table.stronghold["stability"] == stability
    assert table.state["threats"] == []
    assert len(table.stronghold["pool"]["ore"]) == 2


def test_an_ally_threat_is_cancelled_once_a_year(table):
    table.set("disposition.gravewood=-1", "built.great-spies=yes")
    assert draw(table, gravewood="++++ 0--0") == [("ally", "infiltration", 4)]
    table("threat cancel gravewood")
    assert standing(table, "gravewood") == (0, -1, 0)
    assert table.state["threats"] == []
    draw(table, gravewood="++++ 0--0")
    table.refused("threat cancel gravewood", "used this year")
    table("season start", "gather")
    assert standing(table, "gravewood") == (0, -2, 1)


@pytest.mark.parametrize(("result", "after"), [("success", (0, 1, 0)), ("failure", (0, 0, 0))])
def test_a_faced_ally_threat(table, result, after):
    draw(table, gravewood="++++ 0--0")
    face(table, "gravewood", result)
    assert standing(table, "gravewood") == after


def test_a_threat_drawn_in_winter_meets_refreshed_developments(table):
    table.set("season=winter", "built.great-spies=yes", "used_cancels=great-spies")
    draw(table, gravewood="++++ 0--0")
    table("threat cancel gravewood", "season start")
    assert table.stronghold["used_cancels"] == ["great-spies"]


def test_a_development_built_in_the_live_season_comes_too_late(table):
    draw(table, gravewood="++++ 0--0")
    table("mission plan threat gravewood", "season start", "gather")
    table.set("built.great-spies=yes").refused("threat cancel gravewood", "not the time")


def test_barracks_cancel_only_with_more_regulars_than_attackers(table):
    table.set("built.barracks=yes", "units.infantry=6")("threat add echo warfare 3")
    table.refused("threat cancel echo", "more than 6 units")
    table("threat cancel echo --attackers 5")
    assert table.event(ThreatEnded).by == "Barracks"


@pytest.mark.parametrize(("result", "after"), [("success", (0, -4, 0)), ("failure", (-1, -4, 0)), (None, (-2, -4, 1))])
def test_an_enemy_threat(table, result, after):
    table.set("disposition.sunriders=-3", "sunriders.stability=3", "stability=-1", "schemes.lasting=mercenary-tactics")
    draw(table, sunriders="++0+")
    table("threat pick sunriders skirmish")
    assert table.state["threats"][0]["kind"] == "enemy"
    assert table.state["threats"][0]["difficulty"] == 7
    if result:
        face(table, "sunriders", result)
    else:
        table("season start", "gather")
    assert standing(table, "sunriders") == after


def test_schemes_come_in_order_by_year_and_two_a_year(table):
    def after(season, year=1):
        return table.set(f"year={year}", f"season={season}", "step=aftermath", "schemes.pending=none")

    after("spring")("scheme declare infiltration")
    table.refused("scheme declare warfare", "afoot")
    after("summer").refused("scheme declare infiltration", "level 2")
    table("scheme declare warfare")
    after("autumn").refused("scheme declare skirmish", "2 schemes a year")
    table.set("year=2", "season=spring", "step=opening")("season start")
    after("spring", 2)("scheme declare infiltration")
    assert table.state["factions"]["empire"]["ratings"] == {"diplomacy": 4, "infiltration": 5, "skirmish": 4, "warfare": 5}
    after("summer", 3)("scheme declare infiltration")
    table.set("empire.stability=-3", "stability=-5")
    assert table.world.empire.difficulty("infiltration") == 5
    assert "infiltration 5" in table("show threats")
    table.set("step=threats")("gather")
    assert table.stronghold["stability"] == -6


def test_lasting_effects_take_the_highest_and_can_be_lifted(table):
    table.set("schemes.lasting=mercenary-tactics,local-troubles,powerful-enemies", "empire.ratings.skirmish=6")
    table.set("built.great-guard-force=yes", "built.superb-guard-force=yes")
    twice = {"obsidian": "0 0", "tarrydale": "0 0", "echo": "0-+0 +++0 +0-0"}
    assert draw(table, **twice) == [("region", "skirmish", 5)]
    table.refused("threat cancel echo --with great-guard-force", "cancels skirmish threats up to")
    table("threat cancel echo --with superb-guard-force")
    assert table.mission("scheme powerful-enemies").state["mission"]["difficulty"] == 6
    table("mission end success")
    assert table.state["unworded_aspects"] == []
    assert draw(table, **twice) == [("region", "skirmish", 4)]


@pytest.mark.parametrize(
    ("plan", "result", "outcome"),
    [
        ("scheme warfare", "success", None),
        ("scheme warfare", "failure", "defeat"),
        ("assassination the-autarch", "success", "pyrrhic-victory"),
        ("assassination the-autarch", "failure", "defeat"),
    ],
)
def test_the_assault_on_the_capital(table, plan, result, outcome):
    table.set("year=6", "season=summer", "step=aftermath", "schemes.tracks.warfare=5", "empire.ratings.warfare=7")
    table("scheme declare warfare")
    draw(table)
    table(f"mission plan {plan}", "season start", "gather")
    table.set("step=prepare")("mission start")
    assert table.state["mission"]["difficulty"] == (7 if "scheme" in plan else 8)
    table(f"mission end {result}")
    assert table.state["outcome"] == outcome
    earned_by = [] if outcome else ["stronghold"]
    assert [each["side"] for each in table.state["unworded_aspects"]] == earned_by


def land(table, track, level, target=""):
    table.set("year=6", "step=aftermath", f"schemes.tracks.{track}={level - 1}")
    aim = f"--target {target}" if target else ""
    table(f"scheme declare {track} {aim}")
    table.set("step=threats")("gather")
    return table.state


@pytest.mark.parametrize(("level", "loss"), [(2, -1), (3, -2), (4, -3), (6, -4)])
def test_infiltration_schemes_cost_stability(table, level, loss):
    assert land(table, "infiltration", level)["stronghold"]["stability"] == loss


def test_a_terrible_plot_kills_its_hero(table):
    assert land(table.with_heroes(), "infiltration", 5, "tam")["heroes"]["tam"]["status"] == "dead"


def test_a_diplomacy_scheme_needs_a_legal_target(table):
    table.set("year=3", "step=aftermath", "schemes.tracks.diplomacy=2", "disposition.gravewood=3")
    table.refused("scheme declare diplomacy --target gravewood", "no legal target")
    assert land(table, "diplomacy", 3, "lily")["factions"]["lily-manor"]["disposition"] == -4


def test_a_region_lost_to_the_empire_can_be_retaken_but_not_the_capital_lost(table):
    table.set("rampart.echo-lake=keep", "year=6", "step=aftermath", "schemes.tracks.warfare=2")
    table.refused("scheme declare warfare --target obsidian", "no legal target")
    region = land(table, "warfare", 3, "echo")["regions"]["echo-lake"]
    assert region["owner"] == "empire"
    assert region["rampart"] is None
    assert table.mission("conquest echo").state["mission"]["conflict"] == "warfare"


def test_a_fractured_kingdom_gives_up_regions_for_good_but_keeps_its_capital(table):
    regions = land(table, "diplomacy", 6)["regions"]
    assert [regions[id]["owner"] for id in ("obsidian-wood", "echo-lake")] == ["stronghold", "rebels"]
    table.refused("mission plan conquest echo", "left play")


def test_talks_that_are_lost_wait_for_the_regions_to_give_up(table):
    table.with_heroes().set("year=6", "step=aftermath", "schemes.tracks.diplomacy=5")
    table.set("owner.green-vale=stronghold", "owner.north-oaks=stronghold")("scheme declare diplomacy")
    table.mission("scheme diplomacy", "tam")("diplomacy start --quick", "diplomacy concede")
    assert table.state["mission"]["success"] is False
    assert table.offered[0].startswith("mission end failure --lose")
    table.refused("mission end --lose echo", "Name 3 regions")
    table("mission end --lose echo,green,north")
    assert [region.id for region in table.world.held] == ["obsidian-wood", "tarrydale-farms"]


def test_harder_settings():
    hard = Table("--option difficulty=hard").set("built.great-spies=yes")
    assert draw(hard, gravewood="++++ 0--0") == [("ally", "infiltration", 5)]
    hard("threat cancel gravewood")
    crushing = Table("--option difficulty=crushing").set("step=aftermath")
    crushing(f'season end --dice "echo=+3 echo=0000 echo=+4 echo=0000 {"0 " * 14}"')
    assert [each["target"] for each in crushing.state["threats"]] == ["echo-lake", "echo-lake"]
    tragedy = Table("--option difficulty=tragedy")
    empire = tragedy.state["factions"]["empire"]
    assert empire["ratings"]["warfare"] == 5
    assert empire["units"]["archers"] == 20
    assert tragedy.mission("conquest prominence").state["mission"]["difficulty"] == 9


def test_the_deck_is_reshuffled_before_the_threat_draws():
    table = Table("--option randomizer=deck")
    table("season start")
    assert len(table.world.campaign.discards) == 6
    table.set("step=aftermath")("season end")
    assert len(table.world.campaign.discards) == len(table.json("log -n 1")["entries"][0]["rolls"])


@pytest.mark.parametrize(("step", "line"), [("threats", "gather"), ("prepare", "season pass"), ("aftermath", "season end")])
def test_regions_are_given_up_only_to_a_scheme_that_asks_for_them(table, step, line):
    table.set(f"step={step}").refused(f"{line} --lose echo-lake", "--lose does not apply")


def test_a_threat_from_the_target_of_another_mission_can_be_struck_out(table):
    table.mission("alliance lily")("threat add lily skirmish 3", "threat remove lily")
    assert table.state["threats"] == []


def test_striking_out_a_threat_clears_its_plan_but_not_a_mission_under_way(table):
    table("threat add echo skirmish 3", "threat add lily skirmish 3", "mission plan threat lily", "threat remove lily")
    assert table.state["plan"] is None
    table.mission("threat echo").refused("threat remove echo", "are facing that threat")


def test_a_threats_kind_fits_its_target_and_only_an_enemys_conflict_is_picked(table):
    table.refused("threat add echo skirmish 3 --kind enemy", "cannot have a threat of the kind")
    table("threat add echo skirmish 3")
    table.refused("threat pick echo warfare", "Only the conflict of an enemy's")
    table.refused("threat cancel echo", "Nothing built")


def test_declaring_a_scheme_passes_a_season_that_has_no_plan(table):
    table.set("step=prepare", "plan=heist lily").refused("scheme declare warfare", "A mission is planned")
    table.set("plan=none")("scheme declare infiltration")
    assert table.state["step"] == "aftermath"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("capital_fallen=yes", "ends the campaign"),
        ("schemes.tracks.warfare=6", "Every warfare scheme"),
        ("schemes.tracks.warfare=2", "needs a --target"),
    ],
)
def test_a_scheme_that_cannot_be_declared_says_why(table, change, reason):
    table.set("year=6", "step=prepare", change).refused("scheme declare warfare", reason)
