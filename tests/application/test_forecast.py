"""A mission played many times over."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.table import Table
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.projections.odds.forecast import standard_error


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)


def realm(*changes, seed=1, file=None):
    table = Table("--option powers=on", seed=seed, file=file).with_heroes()
    return table.set(*changes) if changes else table


def test_it_keeps_nothing_and_does_not_depend_on_the_campaigns_dice():
    table = realm("units.infantry=4")
    before = table.snapshot()
    forecast = table.json("forecast conquest maplewood --runs 3")
    assert table.snapshot() == before
    assert forecast == realm("units.infantry=4", seed=2).json("forecast conquest maplewood --runs 3")
    assert forecast["runs"] == sum(forecast["spread"]["casualties"].values()) == 3
    assert forecast["casualties"] == sum(int(lost) * runs for lost, runs in forecast["spread"]["casualties"].items()) / 3


def test_a_bigger_army_forecasts_better():
    small, large = (realm(*army).json("forecast conquest maplewood --runs 8") for army in ((), ("units.cannons=12",)))
    assert large["win"] > small["win"]
    assert large["stability"] > small["stability"]


def test_a_lower_difficulty_forecasts_better():
    def chance(difficulty):
        table = realm()
        table(f"threat add echo skirmish {difficulty}")
        return table.json("forecast threat echo --runs 8")["win"]

    assert chance(1) > chance(7)


@pytest.mark.parametrize("type", [each for each in MissionType if each is not MissionType.FINALE])
def test_every_type_of_mission_is_played_to_its_end(type):
    table = realm("disposition.sunriders=5", "step=aftermath")
    table("scheme declare infiltration", "threat add echo diplomacy 3")
    [mission, *_] = table.json(f"list missions --type {type}")["missions"]
    assert table.json(f"forecast {type} {mission['target']} --runs 1")["title"].startswith(mission["title"])


def test_bare_it_is_the_plan_and_then_the_fight_as_it_stands():
    table = realm()
    table.refused("forecast", "No mission is planned")
    table("mission plan conquest sightrock")
    assert table.json("forecast --party wren --runs 1")["party"] == ["wren"]
    table("skirmish start --no-map", "skirmish foe Rat --tier minion --cap 0")
    assert table.json("forecast --runs 4")["win"] == 1
    table("skirmish foe Titan --cap 12")
    assert table.json("forecast --runs 4")["win"] == 0


def test_the_players_forecast_knows_nothing_of_what_was_prepared():
    table = realm()
    table("mission plan conquest sightrock")
    before = table.json("forecast --runs 3 --for players")
    Path("rat.toml").write_text('[[foes]]\nname = "Rat"\ntier = "minion"\ncap = 0\n')
    table("mission prepare --from rat.toml")
    assert table.json("forecast --runs 3 --for players") == before
    assert table.json("forecast --runs 3") != before


def test_more_cores_give_the_same_answer_and_run_no_script_twice(monkeypatch):
    table = realm(file="a.warlog")
    table("skirmish start --no-map", "skirmish foe Troll")
    script = """
import os
from warlog.application import Campaign, commands
os.cpu_count = lambda: 2
with Campaign.open("a.warlog") as campaign:
    print(campaign.ask(commands.Forecast(runs=16))["spread"]["wounds"].most_common())
"""
    Path("unguarded.py").write_text(script)
    printed = subprocess.run([sys.executable, "unguarded.py"], capture_output=True, text=True, check=True).stdout
    assert dict(eval(printed)) == table.json("forecast --runs 16")["spread"]["wounds"]


def test_the_usual_error_is_about_seven_points_and_a_clean_sweep_has_one_too():
    assert round(standard_error(25, 50), 2) == 0.07
    assert standard_error(50, 50) > 0.01
