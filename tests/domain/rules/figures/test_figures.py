"""`set`, set-up files and packs."""

from pathlib import Path

import pytest

from tests.player import Player
from tests.program import ROOT, attempt, warlog
from tests.table import Table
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


def test_the_example_set_up_moves_a_second_year_in():
    warlog(f"new a.warlog --from {quoted(str(ROOT / 'examples/setup.toml'))}")
    state = warlog("show --json").json
    assert state["year"] == 2
    assert state["stronghold"]["units"]["infantry"] == 3
    assert len(state["threats"]) == 1
    assert state["heroes"]["mira"]["consequences"][0]["text"] == "Cracked Rib"


def test_every_mistake_in_a_set_up_is_reported_under_its_key_and_nothing_is_made():
    Path("bad.toml").write_text(
        'name = "A"\nplayers = ["P"]\nyear = 9\nmorale = 1\n[units]\ngoblins = 2\n[heroes.mira.skills]\nlore = "lots"\n'
    )
    ran = attempt("new a.warlog --from bad.toml")
    assert ran.status == 2
    assert [each.name for each in Path().iterdir()] == ["bad.toml"]
    assert {line.split(":")[0].strip() for line in ran.err.splitlines()[1:]} == {
        "year",
        "morale",
        "units.goblins",
        "heroes.mira.skills.lore",
    }


@pytest.mark.parametrize("seed", range(8))
def test_an_exported_set_up_makes_the_same_campaign(seed):
    table = Table("--allies lily --option difficulty=tragedy" * (seed % 2), seed=seed).with_heroes()
    player = Player(table, seed, encounters=seed == 7)
    for _ in range(45 * (seed + 1)):
        player.step()
    while table.world.mission or table.world.encounter:
        player.step()
    moved = Table(f"--from {quoted(table('export --format setup --for gm'))}")
    assert moved.state | {"entry": 0} == table.state | {"entry": 0}


def test_an_exported_set_up_keeps_a_keep_rebuilt_after_a_conquest(table):
    table.set("owner.eastkeep=stronghold", "rampart.eastkeep=keep")
    moved = Table(f"--from {quoted(table('export --format setup --for gm'))}")
    assert moved.state["regions"]["eastkeep"]["rampart"] == "keep"


def test_a_pack_adds_and_replaces_and_is_not_needed_afterwards():
    Path("pack.toml").write_text((ROOT / "examples/pack.toml").read_text())
    warlog("new a.warlog --name A --players P --pack pack.toml")
    Path("pack.toml").unlink()
    warlog("set step=upkeep pool.food=6,5,3 pool.timber=6 pool.ore=4 --why test")
    warlog("muster militia --pay food=3", "build drill-yard", "muster pikemen", "mission plan conquest saltmarsh")
    assert "Drill Yard" in warlog("list developments").out
    assert warlog("show --json").json["stronghold"]["units"] == {"militia": 11, "pikemen": 1}


def test_a_pack_is_checked_on_loading():
    pack = """
        [developments.barracks]
        needs = ["stables"]
        [developments.keep]
        needs = ["moat"]
        [units.militia]
        price = { food = -1 }
        [dragons.red]
    """
    ran = attempt(f"new a.warlog --name A --players P --pack {quoted(pack)}")
    assert ran.status == 2
    assert all(
        each in ran.err
        for each in ("barracks.needs: its prerequisites form a cycle", "no development 'moat'", "militia.price.food", "dragons")
    )


def test_lists_say_what_is_within_reach(table):
    table.upkeep(food="6,6", timber="4", luxuries="1")
    reach = {each["id"]: each["reach"] for each in table.json("list developments")["developments"]}
    assert reach["barracks"] == "affordable"
    assert reach["keep"] == "open"
    assert reach["stables"] == "needs Barracks"
    assert all(
        word in table(f"list {what}")
        for what, word in (("units", "Militia"), ("regions", "skirmish 3"), ("missions", "heist empire"))
    )


def test_taking_from_a_list_takes_one_item_whatever_its_case(table):
    table.upkeep(food="6,6,2").set("pool.food-=6", "players-=ben")
    assert table.stronghold["pool"]["food"] == [6, 2]
    assert table.state["players"] == ["Ana", "Cai"]
    assert "no Dee in players" in table("set players-=Dee --why test")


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


def moved_in(setup):
    return Table(f"--from {quoted(setup)}")


def test_a_hero_in_a_set_up_may_have_any_name():
    state = moved_in('year = 2\n[heroes."St. Ives"]\nskills.lore = 4\n[heroes.Year]\n').state
    assert state["year"] == 2
    assert state["heroes"]["st-ives"]["skills"] == {"lore": 4}


def test_a_set_up_may_be_pasted_with_its_markdown_fence():
    assert moved_in("```toml\nyear = 2\n```\n").state["year"] == 2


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


def test_a_plan_that_play_has_made_illegal_still_moves_in(table):
    table("mission plan conquest sightrock")
    table.set("owner.sightrock=stronghold")
    warlog(f"new a.warlog --from {quoted(table('export --format setup --for gm'))}")
    assert warlog("show --json").json["plan"] == table.state["plan"] == "conquest sightrock"


def test_a_threat_goes_with_a_region_that_is_given_away(table):
    table("threat add echo-lake skirmish 3", "threat add tarrydale skirmish 3")
    assert [each["target"] for each in table.set("owner.echo-lake=empire").state["threats"]] == ["tarrydale-farms"]


def test_a_packs_unit_may_need_a_keep():
    pack = '[units.guards]\nprice = {food = 1}\nneeds = "keep"\nfighting = 1\narmor = 1\n'
    table = Table(f"--pack {quoted(pack)}").upkeep(food="6")
    table.refused("muster guards", "until Keep is built")
    table.set("rampart.echo-lake=keep")("muster guards")
    assert table.stronghold["units"]["guards"] == 1


def test_a_pack_changes_one_part_of_a_factions_trade_or_ratings(table):
    pack = '[factions.sunriders]\ntrade.pays = "ore"\nratings.warfare = 9\n'
    was, now = (each.world.factions["sunriders"] for each in (table, Table(f"--pack {quoted(pack)}")))
    assert now.trade == was.trade.but(pays="ore")
    assert now.ratings == was.ratings | {"warfare": 9}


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


def test_an_exported_set_up_keeps_the_word_none_and_an_erased_peak(table):
    table("hero add None --skills fighting=4 --concept none", "hero add Mira --skills lore=4")
    table.set("mira.peak=none", "quests.host=No")
    table("export --format setup --for gm -o figures.toml")
    again = warlog("new again.db --from figures.toml", "-c again.db show --json").json
    assert again["heroes"] == table.state["heroes"]
    assert again["quests"]["host"] == "none"
    assert again["heroes"]["none"]["aspects"] == {"concept": "none"}
    assert again["heroes"]["mira"]["peak"] is None
