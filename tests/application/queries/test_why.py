"""Tracing a figure."""

import pytest

from tests.player import Player
from tests.table import Table


@pytest.mark.parametrize(
    "figure",
    [
        "stability",
        "army",
        "units.militia",
        "disposition.gravewood",
        "heroes.mira.skills.fighting",
        "empire.stability",
    ],
)
def test_the_steps_of_why_sum_to_the_figure(figure):
    table = Table("--allies gravewood", seed=5).with_heroes()
    player = Player(table, 5)
    for _ in range(200):
        player.step()
    answer = table.json(f"why {figure}")
    value = sum(answer["value"].values()) if figure == "army" else answer["value"]
    assert answer["steps"]
    assert sum(step["change"] for step in answer["steps"]) == value


def test_why_names_each_cause(table):
    table.upkeep(luxuries="3")("festival", "upkeep end")
    table.mission("conquest sightrock")("mission end success")
    assert table("why stability").split("\n")[2:4] == [
        "#4  Spring, year 1  -2  Hunger: 0 food of the 6 needed",
        "#4  Spring, year 1  +1  Held a festival",
    ]
    assert "Highmoor  Conquest of Sightrock" in table("why sightrock")


def test_a_factions_name_means_its_disposition_and_a_short_key_is_written_out(table):
    assert table.json("why gravewood") == table.json("why disposition.gravewood")
    assert table.json("why built.barracks") == table.json("why stronghold.developments")
