"""Correcting figures with `set`."""

import pytest

from tests.player import Player
from warlog.domain.model.campaign.campaign import Remarked
from warlog.projections.command_line import quoted


def test_set_assigns_and_adjusts_by_short_key_or_path(table):
    table.with_heroes()
    table.set("stability=-2", "units.militia+=1", "disposition.gravewood=3", "owner.green-vale=stronghold", "built.barracks=yes")
    table.set("stronghold.stability-=1", "heroes.mira.advances.lore=2", "options.casualties=none", "players+=Dee", "year=3")
    state = table.state
    assert state["stronghold"]["stability"] == -3
    assert state["stronghold"]["units"] == {"militia": 11}
    assert state["year"] == 3
    assert state["heroes"]["mira"]["advances"] == {"lore": 2}
    assert state["players"][-1] == "Dee"
    assert table.set("built.barracks=no").stronghold["developments"] == []


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ("stability=9", 1, "-6 to 6"),
        ("stability=high", 2, "whole number"),
        ("morale=1", 1, "no figure"),
        ("stability", 2, "KEY=VALUE"),
        ("units.militia-=11", 1, "cannot be -1"),
    ],
)
def test_a_bad_correction_names_the_cause(table, change, status, cause):
    table.refused(f"set year=2 {change} --why test", cause, status=status)


def test_a_correction_needs_its_reason(table):
    table.refused("set stability=1", "--why", status=2)


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ("step=mission", 1, "reached by picking heroes"),
        ("players=A,B,C,D,E,F", 1, "1 to 5 players"),
        ("players+=ana", 1, "same name"),
        ("players+=A=B", 1, "cannot hold ="),
        ("options.dice=loaded", 2, "'auto' or 'table'"),
        ("capital_fallen=maybe", 2, "neither yes nor no"),
        ("name+=more", 2, "Only a number or a list"),
        ("units=3", 1, "Name one of them"),
        ("stability.low=3", 1, "nothing called 'low' inside it"),
        ("mira=3", 1, "no single figure"),
        ("mira.asset=Hound", 2, "written as JSON"),
        ("developments=keep", 1, "stands in a region"),
        ("empire.disposition=1", 1, "Empire has no disposition"),
        ("gravewood.disposition=7", 1, "-5 to 6"),
        ("empire.collapsed=yes", 1, "Only a minor faction"),
        ("gravewood.dead_leaders=idris", 1, "no leader of Gravewood"),
        ("schemes.lasting=revolt", 1, "no lasting effect"),
        ("schemes.target=mira", 1, "No scheme is pending"),
        ('mira.consequences={"slot": "minor", "text": "Cut", "healed": 1}', 1, "already be healed"),
        ('mira.consequences=[{"slot": "minor", "text": "Cut"}, {"slot": "minor", "text": "Rib"}]', 1, "Two consequences"),
    ],
)
def test_a_figure_keeps_to_its_own_rule(table, change, status, cause):
    table.with_heroes().refused(f"set {quoted(change)} --why test", cause, status=status)


@pytest.mark.parametrize("change", ["year=2", "season=winter", "step=upkeep", "schemes.pending=revolt"])
def test_the_calendar_and_the_schemes_stand_still_during_a_mission(table, change):
    table.mission("heist lily").refused(f"set {change} --why test", "during a mission")


@pytest.mark.parametrize(
    ("changes", "path", "value"),
    [
        ("autarch_player=Dee", "autarch_player", "Dee"),
        ("capital_fallen=yes", "capital_fallen", True),
        ("outcome=defeat", "outcome", "defeat"),
        ("spotlights=Cai,Ana", "spotlight", "Ana"),
        ("plan='conquest sightrock' plan=none", "plan", None),
        ("name=Lowmoor", "stronghold.name", "Lowmoor"),
        ("favoured=arcane", "stronghold.favoured", ["arcane"]),
        ("capital=echo", "stronghold.capital", "echo-lake"),
        ("army.archers=2", "stronghold.units.archers", 2),
        ("artifacts=forge artifacts+=gossamer artifacts-=forge", "stronghold.artifacts", ["gossamer-spirit"]),
        ("windfall.ore=2", "stronghold.windfall.ore", 2),
        ("blocked=echo,lily", "stronghold.blocked", ["echo-lake", "lily-manor"]),
        ("factions.resistance.disposition=2", "resistance.disposition", 2),
        ("gravewood.collapsed=yes", "factions.gravewood.collapsed", True),
        ("gravewood.unresolved=Tolls", "factions.gravewood.unresolved", ["Tolls"]),
        ("gravewood.dead_leaders=sdila gravewood.dead_leaders=none", "factions.gravewood.dead_leaders", []),
        ("mira.thrall=sdila", "heroes.mira.thrall", "sdila"),
        ("mira.stunts=tumbling,eagle-eye mira.stunts-=tumbling", "heroes.mira.stunts", ["eagle-eye"]),
        ("schemes.pending=a-terrible-plot schemes.target=mira", "schemes.target", "mira"),
        ("schemes.lasting=local-troubles schemes.lasting=none", "schemes.lasting", []),
    ],
)
def test_a_figure_reads_back_as_it_was_set(table, changes, path, value):
    table.with_heroes()(f"set {changes} --why test")
    assert dict(leaves(table.state))[path] == value


def test_taking_from_a_list_takes_one_item_whatever_its_case(table):
    table.upkeep(food="6,6,2").set("pool.food-=6", "players-=ben")
    assert table.stronghold["pool"]["food"] == [6, 2]
    assert table.state["players"] == ["Ana", "Cai"]
    assert "no Dee in players" in table.set("players-=Dee").event(Remarked).text


THREAT = '"conflict": "warfare", "difficulty": 3'


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        (f'threats={{"target": "empire", {THREAT}}}', 1, "no region or minor faction"),
        (f'threats={{"target": "lily", {THREAT}, "choices": {{"dance": 1}}}}', 1, "no conflict"),
        (f'threats={{"target": "lily", {THREAT}, "choices": {{"warfare": 1}}}}', 1, "all four"),
        ('quests.pledged={"owner": "lily", "unit": "elves", "count": 1}', 1, "no unit"),
        ('quests.pledged={"owner": "lily", "unit": "archers", "count": -1}', 2, "count"),
        ('unworded_aspects={"side": "autarch", "invokes": -1, "cause": "Fear"}', 2, "invokes"),
        ('mira.captivity={"difficulty": -1}', 2, "difficulty"),
        ('mira.asset={"name": " "}', 2, "empty"),
        ("artifacts=run-the-gauntlet", 1, "brings no artifact"),
    ],
)
def test_the_tables_inside_a_figure_are_checked(table, change, status, cause):
    table.with_heroes().refused(f"set {quoted(change)} --why test", cause, status=status)


def test_none_erases_an_aspect(table):
    table.with_heroes().set("mira.aspects.trouble=Rash", "stronghold.aspects.rule=Seven Voices")
    table.set("mira.aspects.trouble=none", "stronghold.aspects.rule=none")
    assert table.state["heroes"]["mira"]["aspects"] == table.stronghold["aspects"] == {}


def test_yields_past_the_limit_still_give_a_pool(table):
    table.set("echo-lake.yields.food=100", "tarrydale-farms.yields.food=100", "step=threats")
    table("aspect add Loot --invokes 9999 --loot", "aspect add More --invokes 9999 --loot", "gather")
    pool = table.stronghold["pool"]
    assert len(pool["food"]) == 100
    assert len(pool["luxuries"]) == 100


def test_a_leader_set_dead_in_mid_mission_dies_once(table):
    table.mission("assassination sdila").set("gravewood.dead_leaders=sdila")
    table("mission end success")
    assert table.state["factions"]["gravewood"]["dead_leaders"] == ["sdila"]


def test_a_capital_handed_over_in_mid_mission_brings_no_spoils(table):
    table.mission("conquest song-bluff").set("owner.song-bluff=stronghold", "rampart.song-bluff=keep")
    table("mission end success")
    assert table.state["regions"]["song-bluff"]["rampart"] == "keep"


def test_a_result_that_waits_for_a_choice_survives_a_smaller_army(table):
    table.with_heroes().mission("conquest song-bluff", "mira tam wren")("warfare start --quick")
    player = Player(table, 1, sensible=1)
    while not any(unit.lost for unit in table.world.encounter.units.values()):
        player.step()
    table("warfare end success")
    table.set("units.militia=0", *(f"sunriders.units.{unit}=0" for unit in table.state["factions"]["sunriders"]["units"]))
    table(table.offered[0])
    assert table.state["regions"]["song-bluff"]["owner"] == "stronghold"


def test_consequences_are_not_set_behind_the_back_of_an_encounter(table):
    table.with_heroes()("skirmish start --quick")
    table.refused("""set 'mira.consequences={"slot": "minor", "text": "Cut"}' --why test""", "keeps their consequences")


def test_a_threat_goes_with_a_region_that_is_given_away(table):
    table("threat add echo-lake skirmish 3", "threat add tarrydale skirmish 3")
    assert [each["target"] for each in table.set("owner.echo-lake=empire").state["threats"]] == ["tarrydale-farms"]


def leaves(node, path=()):
    if isinstance(node, dict):
        return [leaf for key, value in node.items() for leaf in leaves(value, (*path, key))]
    if isinstance(node, list) and node and isinstance(node[0], dict) and "ties" not in path:
        return [leaf for position, value in enumerate(node) for leaf in leaves(value, (*path, str(position)))]
    return [(".".join(path), node)]


@pytest.fixture
def detailed(table):
    table.with_heroes().set("mira.status=captive", 'tam.asset={"name": "Greyfell"}')
    table("hero hurt tam --minor Rib", "hero relate tam helpful mira wits Friends", "threat add echo-lake skirmish 3")
    table("aspect add Whispers --invokes 1")
    return table


def test_why_takes_every_path_that_the_state_shows(detailed):
    state = detailed.state
    lasting = {key: state[key] for key in ("aspects", "threats")} | {"heroes": state["heroes"]}
    for path, value in leaves(lasting):
        assert detailed.json(f"why {path}")["value"] == value, path


@pytest.mark.parametrize(
    ("change", "path", "value"),
    [
        ("heroes.mira.captivity.difficulty=6", "heroes.mira.captivity.difficulty", 6),
        ("mira.captivity.difficulty+=1", "heroes.mira.captivity.difficulty", 5),
        ("mira.captivity.captor=grave", "heroes.mira.captivity.captor", "gravewood"),
        ("tam.relationships.helpful.text=Rivals", "heroes.tam.relationships.helpful.text", "Rivals"),
        ("tam.asset.name=Ash", "heroes.tam.asset.name", "Ash"),
        ("tam.consequences.minor.text=Knee", "heroes.tam.consequences.0.text", "Knee"),
        ("threats.echo.difficulty=5", "threats.0.difficulty", 5),
        ("aspects.whispers.invokes+=2", "aspects.0.invokes", 3),
    ],
)
def test_one_field_of_a_table_is_set_and_traced(detailed, change, path, value):
    before = dict(leaves(detailed.state))
    after = dict(leaves(detailed.set(change).state))
    assert {key: now for key, now in after.items() if now != before[key]} == {"entry": after["entry"], path: value}
    assert detailed.json(f"why {path}")["steps"][-1]["entry"] == after["entry"]


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ("mira.captivity.depth=1", 1, "captor or difficulty"),
        ("mira.captivity.difficulty=deep", 2, "whole number"),
        ("threats.difficulty=1", 1, "threats.WHICH.FIELD"),
        ("threats.7.difficulty=1", 1, "echo-lake"),
        ("wren.captivity.difficulty+=1", 2, "only a number that is there"),
    ],
)
def test_a_bad_path_into_a_table_says_what_is_there(detailed, change, status, cause):
    detailed.refused(f"set {change} --why test", cause, status=status)
