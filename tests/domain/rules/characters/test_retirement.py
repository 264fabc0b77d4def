"""Heroes who retire, and come back."""

import pytest

from tests.table import Table
from warlog.domain.model.campaign.campaign import Remarked
from warlog.projections.command_line import quoted


@pytest.fixture
def table():
    return Table().with_heroes()


def test_a_retired_hero_keeps_their_sheet_and_comes_back_with_it(table):
    sheet = table.state["heroes"]["mira"]
    table("hero retire mira")
    assert table.state["heroes"]["mira"] == sheet | {"retired": True}
    table("hero return mira")
    assert table.state["heroes"]["mira"] == sheet


def test_a_retired_hero_is_never_offered_or_fielded(table):
    table.set("mira.waiting_advances=2")("hero retire mira", "mission plan alliance sunriders")
    table.set("step=prepare")
    assert not [offer for offer in table.offered if "mira" in offer]
    table("skirmish start --quick")
    assert "mira" not in table.world.encounter.characters


@pytest.mark.parametrize(
    "line",
    [
        "mission start mira",
        "hero train mira will",
        "hero stunt mira powerful-attack",
        "hero bind mira obsidian-wood",
        "hero add Mira",
        "hero retire mira",
        "skirmish start --heroes mira",
        "battle start --heroes mira",
    ],
)
def test_a_refusal_names_the_way_back(table, line):
    table("hero retire mira", "mission plan alliance sunriders")
    table.set("step=prepare").refused(line, "Mira has retired. `hero return mira`")


def test_with_all_retired_there_is_no_mission(table):
    table("hero retire mira", "hero retire tam", "hero retire wren", "mission plan alliance sunriders")
    table.set("step=prepare").refused("mission start", "bring one back with `hero return`")


@pytest.mark.parametrize("line", ["hero retire mira", "set mira.retired=yes --why test"])
def test_a_hero_cannot_retire_from_a_mission_or_an_encounter(table, line):
    table("mission plan alliance sunriders")
    table.set("step=prepare")("mission party mira")
    table.refused(line, "Mira has been picked for the mission. Undo the picking")
    table("mission start", "hero retire tam")
    table.refused(line, "give `mission end` its result first")
    table("mission end success", "battle start --quick --heroes mira")
    table.refused(line, "give `battle end` its result first")


def test_only_the_living_retire_and_only_the_retired_return(table):
    table.refused("hero return mira", "Mira has not retired")
    table("hero retire tam")
    table.set("mira.status=dead", "tam.status=dead")
    table.refused("hero retire mira", "Mira is dead")
    table.refused("hero return tam", "Tam is dead")


def test_a_retired_captive_stays_in_prison_and_can_still_be_rescued(table):
    table.set("mira.status=captive").upkeep()("hero retire mira")
    assert not [offer for offer in table.offered if "rescue" in offer]
    table("hero return mira")
    assert table.world.heroes["mira"].status == "captive"
    table("hero retire mira", "hero rescue mira wren --dice +4")
    assert (table.world.heroes["mira"].status, table.world.heroes["mira"].retired) == ("free", True)


def test_a_season_begun_in_retirement_is_not_downtime(table):
    table("hero retire mira", "season start", "hero return mira")
    table.set("season=summer").mission("alliance sunriders", "mira tam")
    assert [table.world.heroes[id].waiting_advances for id in ("mira", "tam")] == [0, 1]


def test_a_relationship_with_a_retired_hero_stays_and_may_be_rewritten(table):
    table("hero relate tam helpful mira fighting Friends")
    table.refused("hero relate tam helpful wren wits Partners", "the spotlight player")
    table("hero retire mira")
    assert table.world.heroes["tam"].relationships["helpful"].other == "mira"
    table("hero relate tam helpful wren wits Partners")
    assert table.world.heroes["tam"].relationships["helpful"].other == "wren"


def test_an_import_updates_a_retired_hero_and_leaves_them_retired(table):
    roster = "Name,Concept\nMira,Innkeeper\n"
    table("hero retire mira", f"hero import --update {quoted(roster)}")
    assert "hero return mira" in table.events(Remarked)[-1].text
    mira = table.world.heroes["mira"]
    assert (mira.aspects["concept"], mira.retired) == ("Innkeeper", True)


def test_a_set_up_carries_retirement(table):
    table.set("tam.status=captive")("hero retire mira", "hero retire tam")
    moved = Table(f"--from {quoted(table('export --format setup --for gm'))}")
    assert moved.state["heroes"] == table.state["heroes"]


def test_the_roster_marks_the_retired_and_the_dashboard_leaves_them_out(table):
    table("hero retire mira")
    assert "Mira" not in table("show")
    assert "retired" in table("show heroes --for players")
    assert "[PC:Mira|retired]" in table("export --format partylog")
