"""Founding a campaign, and moving one in from a set-up file."""

from pathlib import Path

import pytest

from tests.player import Player
from tests.program import ROOT, attempt, warlog
from tests.table import Table
from warlog.projections.command_line import quoted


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
    options = "--allies lily --option difficulty=tragedy" if seed % 2 else ""
    table = Table(options, seed=seed).with_heroes()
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


def moved_in(setup):
    return Table(f"--from {quoted(setup)}")


def test_a_hero_in_a_set_up_may_have_any_name():
    state = moved_in('year = 2\n[heroes."St. Ives"]\nskills.lore = 4\n[heroes.Year]\n').state
    assert state["year"] == 2
    assert state["heroes"]["st-ives"]["skills"] == {"lore": 4}


def test_a_set_up_may_be_pasted_with_its_markdown_fence():
    assert moved_in("```toml\nyear = 2\n```\n").state["year"] == 2


def test_a_set_up_may_have_been_through_a_word_processor():
    state = moved_in("festival = True\n[heroes.mira]\nskills.lore = Good (+3)\naspects.trouble = \u201cRash\u201d\n").state
    assert state["stronghold"]["festival"]
    assert state["heroes"]["mira"]["skills"] == {"lore": 3}
    assert state["heroes"]["mira"]["aspects"] == {"trouble": "Rash"}


def test_a_set_up_may_hold_its_own_pack():
    table = moved_in("built.barracks = true\n[pack.units.militia]\nprice = {food = 1}\n")
    table.upkeep(food="1")("muster militia")
    assert table.stronghold["units"] == {"militia": 11}
    assert table.stronghold["developments"] == ["barracks"]


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("--name A", 2, "needs --name and --players"),
        ("--from 'year = 2'", 2, "name: This is required"),
        ("--from 'year ='", 2, "as TOML"),
        ("--from 'name = [1]'", 2, "one piece of text"),
        ("--from 'options = 3'", 2, "options: This is a table"),
        ("--from 'heroes.mira = 3'", 2, "is a table"),
        ("--from 'pack.units.militia.armor = -1'", 2, "pack.units.militia.armor"),
        ("--name A --players P --option dice", 2, "Write KEY=VALUE"),
        ("--name A --players P --allies lily,lily", 1, "named twice"),
        ("--name A --players P --allies lily,sun,grave,burgan", 1, "Three factions"),
    ],
)
def test_a_campaign_that_cannot_be_founded_says_why(options, status, cause):
    ran = attempt(f"new a.warlog {options}")
    assert ran.status == status
    assert cause in ran.err


def test_a_plan_that_play_has_made_illegal_still_moves_in(table):
    table("mission plan conquest sightrock")
    table.set("owner.sightrock=stronghold")
    warlog(f"new a.warlog --from {quoted(table('export --format setup --for gm'))}")
    assert warlog("show --json").json["plan"] == table.state["plan"] == "conquest sightrock"


def test_an_exported_set_up_keeps_the_word_none_and_an_erased_peak(table):
    table("hero add None --skills fighting=4 --concept none", "hero add Mira --skills lore=4")
    table.set("mira.peak=none", "quests.host=No")
    table("export --format setup --for gm -o figures.toml")
    again = warlog("new again.db --from figures.toml", "-c again.db show --json").json
    assert again["heroes"] == table.state["heroes"]
    assert again["quests"]["host"] == "none"
    assert again["heroes"]["none"]["aspects"] == {"concept": "none"}
    assert again["heroes"]["mira"]["peak"] is None
