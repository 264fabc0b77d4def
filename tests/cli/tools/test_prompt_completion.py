"""Tab at the shell's prompt."""

import pytest

from warlog.cli.tools.prompt_completion import Completions


@pytest.mark.parametrize(
    ("typed", "begun", "expected"),
    [
        ("", "mu", ["muster"]),
        ("upkeep", "", ["end"]),
        ("muster", "", ["militia"]),
        ("muster militia", "--p", ["--pay"]),
        ("muster militia --pay", "f", ["food=6", "food=4", "food=6,4"]),
        ("mission plan conquest", "oaks", ["north-oaks"]),
        ("hero train", "", ["mira", "tam", "wren"]),
        ("why", "stab", ["stability"]),
        ("log --for", "", ["players", "gm"]),
        ("note", "", []),
    ],
)
def test_completion_knows_the_state(table, typed, begun, expected):
    table.with_heroes().upkeep(food="6,4")
    assert Completions(table.campaign).candidates(typed.split(), begun) == expected


def test_in_a_fight_it_offers_the_verbs_zones_and_aspects(table):
    table.with_heroes()('aspect add "Old Grudge"', "skirmish start --quick")
    completions = Completions(table.campaign)
    assert "pass" in completions.candidates([], "")
    assert set(completions.candidates(["move"], "")) == set(table.world.encounter.zones)
    assert "old-grudge" in completions.candidates(["invoke"], "")


@pytest.mark.parametrize("line", ["show {}", "log {} --about", "why {}"])
def test_a_line_for_the_players_completes_no_secret(table, line):
    table("npc add Xyzzy --secret")
    completions = Completions(table.campaign)
    assert any("xyzzy" in each for each in completions.candidates(line.format("").split(), ""))
    assert not any("xyzzy" in each for each in completions.candidates(line.format("--for players").split(), ""))
