"""`list missions` and `show mission`."""

import pytest

from tests.table import Table


@pytest.fixture
def table():
    return Table().with_heroes()


def rows(table, more=""):
    return table.json(f"list missions {more}")["missions"]


def shown(table, line):
    return " ".join(table(line).split())


def test_the_bare_list_is_folded_and_its_json_is_not(table):
    table("threat add echo-lake skirmish 9")
    text = table("list missions")
    assert len(text.splitlines()) < 50
    assert "threat echo-lake" in text
    assert "--all" in text
    everything = table("list missions --all")
    assert len(rows(table)) > 80
    assert all(row["target"] in everything for row in rows(table))


def test_filters_combine_and_rows_are_sorted(table):
    found = rows(table, "--type conquest --conflict skirmish --max-difficulty 4 --sort difficulty")
    assert [row["target"] for row in found] == ["north-oaks", "green-vale", "sightrock"]
    assert {row["enemy"] for row in rows(table, "gravewood")} == {"gravewood"}
    assert "None fits." in table("list missions nowhere")
    table.refused("list units --sort name", "Only `list missions`", status=2)


@pytest.mark.parametrize(
    ("plan", "result", "key", "words", "change"),
    [
        ("sabotage sunriders", "success", "stability", "their stability -1", -1),
        ("alliance sunriders", "success --issues 5", "disposition", "disposition +1 to +3", 3),
        ("alliance sunriders", "success --issues 3", "disposition", "disposition +1 to +3", 1),
        ("alliance sunriders", "failure --issues 0", "disposition", "disposition -1 to 0", -1),
    ],
)
def test_the_stakes_are_what_the_rules_give(table, plan, result, key, words, change):
    [row] = rows(table, f"'{plan}'")
    assert row["reward" if result.startswith("success") else "failure"] == words
    before = table.state["factions"]["sunriders"][key]
    table.mission(plan, "mira")(f"mission end {result}")
    assert table.state["factions"]["sunriders"][key] == before + change


@pytest.mark.parametrize("audience", ["gm", "players"])
def test_every_mission_can_be_looked_at_before_it_is_planned(table, audience):
    table.set(*(f"disposition.{each.id}=6" for each in table.world.minor_factions))
    table("threat add echo-lake warfare 4")
    before = table.snapshot()
    text = table(f"list missions --full --for {audience}")
    assert text.count("\nFoes ") == len(rows(table))
    assert table.snapshot() == before


def test_a_war_shows_its_leaders_army_and_rampart(table):
    table("mission plan conquest prominence")
    text = shown(table, "show mission")
    assert all(each in text for each in ("The campaign is won", "(leader, ", "Army ", "Rampart Castle, theirs"))


def test_the_best_suited_come_first_with_their_downtime_and_wounds(table):
    table.set("season=autumn", "heroes.tam.status=captive")
    table("hero hurt wren --minor Limping", "mission plan heist sunriders")
    assert rows(table, "'heist sunriders'")[0]["suited"] == ["wren", "mira"]
    text = shown(table, "show mission")
    assert "Wren Stealth +4, Thievery +3, Disguise +2 2 seasons Limping (minor)" in text
    assert "Not free Tam" in text


def test_the_mission_under_way_is_shown_at_every_stage(table):
    table.mission("conquest north-oaks", "mira tam")
    for line in ("note Out", "challenge start", "undo", "skirmish start --quick"):
        table(line)
        for audience in ("gm", "players"):
            text = shown(table, f"show mission --for {audience}")
            assert "Malthias" in text
            assert "Mira (picked)" in text
