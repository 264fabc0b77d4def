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


def test_a_prepared_conflict_opens_with_its_board_and_whoever_comes_to_light(table, tmp_path):
    file = tmp_path / "oaks.toml"
    file.write_text('map = "S . ."\n[[foes]]\nname = "Odo"\nat = "2,0"\n')
    table.with_heroes()("npc add Odo --secret", f"mission prepare conquest north-oaks --from '{file}'")
    told = table.mission("conquest north-oaks", "mira tam wren")("skirmish start")
    assert "A skirmish begins" in told
    assert "Odo comes to light." in told
    assert "|x Odo" in told
    assert "A zone lies" not in told


def test_the_end_of_the_challenge_phase_says_what_the_autarch_gains(table):
    table.with_heroes().mission("conquest north-oaks", "mira tam wren")
    assert "3 short, which earns the Autarch 9 more fate points" in table("challenge start", "challenge end")
    table("skirmish start --quick")
    assert table.world.encounter.autarch_points == 3 + 9


@pytest.mark.parametrize("command", ["hide", "move", "reveal", "add"])
def test_a_battles_help_calls_an_area_an_area(table, command):
    told = table(f"battle {command} --help")
    assert "AREA" in told
    assert "TILE" not in told
