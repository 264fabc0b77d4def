"""What `show` and `list` say of each part of the campaign."""

import pytest


@pytest.fixture(autouse=True)
def wide_screen(monkeypatch, in_an_empty_folder):
    monkeypatch.setenv("COLUMNS", "200")


def test_a_long_list_of_heroes_ends_in_a_count(table):
    table(*(f"hero add {letter}x" for letter in "ABCDEFGHIJ"))
    assert "Hx, Ix, Jx" in table("show")
    assert "Hx and 3 more" in table("hero add Kx", "show")


def test_a_mission_is_shown_as_planned_and_then_with_its_party(table):
    assert "No mission is planned" in table.with_heroes()("show mission")
    assert ", planned" in table("mission plan conquest sightrock", "show mission")
    shown = table.set("step=prepare")("mission start mira", "show mission")
    assert "Mira" in shown
    assert ", planned" not in shown


def test_a_plan_that_has_become_impossible_says_so(table):
    table.with_heroes()("mission plan conquest sightrock")
    assert "The plan can no longer be played." in table.set("owner.sightrock=stronghold")("show")


def test_a_development_is_open_then_affordable_then_built(table):
    def reach():
        return next(each["reach"] for each in table.json("list developments")["developments"] if each["id"] == "barracks")

    assert reach() == "open"
    table.upkeep(food="6", timber="4", luxuries="1")
    assert reach() == "affordable"
    table("build barracks")
    assert reach() == "built"


@pytest.mark.parametrize("what", ["developments", "units", "regions"])
def test_a_list_names_the_same_things_for_a_person_and_a_program(table, what):
    rows = table.with_heroes().json(f"list {what}")[what]
    shown = table(f"list {what}")
    assert rows
    assert all(row["name"] in shown for row in rows)


def test_the_pool_shows_each_resources_dice_and_pips(table):
    assert "Food 6 4 10" in " ".join(table.upkeep(food="6,4")("show pool").split())


def test_a_threat_that_the_mission_answers_says_so(table):
    table.with_heroes()("threat add echo-lake skirmish 3", "mission plan threat echo-lake")
    assert "skirmish 3, the mission" in table("show threats")
