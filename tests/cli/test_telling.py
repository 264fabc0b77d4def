"""What the terminal says around a command."""

import pytest


def test_with_no_mission_planned_nothing_suggests_passing_the_season(table):
    assert "Next: warlog list missions" in table.upkeep(food="6,6")("upkeep end --hungry")
    assert "season end" not in table.refused("gather", "Plan a mission")
    assert "list missions" not in table.with_heroes()("mission plan conquest north-oaks")


def test_a_quick_start_says_whose_turn_it_is_once(table):
    table.with_heroes().mission("conquest north-oaks", "mira tam wren")
    assert table("skirmish start --quick").count("'s turn.") == 1


def test_a_ruling_names_a_skill_with_its_capital(table):
    table.with_heroes().mission("conquest north-oaks", "mira tam wren")("skirmish start --quick")
    assert "rank in Fighting" in table("set encounter.characters.mira.skills.fighting=2 --why test")


def test_one_entry_that_is_run_again_is_not_called_a_span(table):
    assert "The play of entry 2 now" in table("note Rain", "undo", "note Hail", "rerun 2")


def test_a_rescuers_roll_does_not_list_her_among_the_players(table):
    table.with_heroes().upkeep(food="6").set("tam.status=captive")("hero rescue tam wren --dice ++++")
    assert [each["who"] for each in table.json("stats")["luck"]] == ["Heroes between missions"]


@pytest.mark.parametrize("columns", [72, 80])
def test_a_table_breaks_no_word_while_there_is_room(table, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    listed = table("list units")
    assert {"Fight/Armor/Move", "marksmanship", "Siegecraft"} <= set(listed.split())
    assert max(map(len, listed.splitlines())) <= columns
