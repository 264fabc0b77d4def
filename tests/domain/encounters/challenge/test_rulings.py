"""The table overruling the challenge phase, and wording its setbacks."""

import pytest

from tests.domain.fate.fights import aspects, challenge, who

FAILS = "challenge resolve --dice=----"


def at_the_ford():
    """Odile is in a challenge with no suns or moons, and Wren has stayed at home."""
    table = challenge({"Odile": "tactics=4", "Tam": "survival=4"})
    table("hero add Wren", 'challenge scene "The Ford" --dice "0000 0000"')
    return table


def phase(table):
    return table.state["encounter"]


@pytest.mark.parametrize(
    ("change", "figure", "value"),
    [
        ("encounter.scenes.the-ford.difficulty=7", "difficulty", 7),
        ("ford.difficulty=none", "difficulty", None),
        ("ford.skills=lore,will", "skills", ["lore", "will"]),
        ("ford.suns+=2", "suns", 2),
        ("ford.moons=1", "moons", 1),
        ("ford.title=The Weir", "title", "The Weir"),
    ],
)
def test_a_scenes_figure_is_set_in_one_entry_that_can_be_undone(change, figure, value):
    table = at_the_ford()
    before = table.snapshot()
    table.set(change)
    assert phase(table)["scenes"]["the-ford"][figure] == value
    table("undo")
    assert table.snapshot() == before


def test_a_ruling_with_no_meaning_is_refused():
    table = at_the_ford()
    table.refused("set ford.skills=none --why test", "needs a skill")
    table.refused("set ford.difficulty=none ford.ending=failed --why test", "advantage scene")
    table(FAILS)
    table.refused("set ford.ending=completed --why test", "check.total")


@pytest.mark.parametrize(
    ("ending", "completed", "left"),
    [("completed", 1, {}), ("dropped", 0, {}), ("failed", 0, {"Setback at The Ford": ("autarch", 2)})],
)
def test_a_scene_is_ended_by_a_ruling(ending, completed, left):
    table = at_the_ford().set(f"ford.ending={ending}")
    assert (phase(table)["scenes"], phase(table)["completed"], aspects(table)) == ({}, completed, left)


def test_a_hero_is_put_in_a_scene_or_out_of_one():
    table = at_the_ford().set("tam.zone=ford", "odile.zone=none")
    assert (who(table, "tam")["zone"], who(table, "odile")["zone"]) == ("the-ford", None)
    table("challenge dismiss tam")
    assert phase(table)["scenes"] == {}


def test_a_late_hero_has_a_turn_and_goes_on_to_the_conflict():
    table = at_the_ford()
    table("challenge enter wren --at ford")
    assert phase(table)["waiting"] == ["tam", "wren"]
    assert "0 of the 3 wanted" in table("show encounter")
    table.set("completed=3")
    table("challenge dismiss tam", "challenge end", "skirmish start --quick")
    assert (who(table, "wren")["out"], who(table, "tam")["out"]) == (False, True)
    assert phase(table)["autarch_fate_points"] == 3


def test_the_mission_fails_when_no_hero_is_left():
    table = at_the_ford().set("odile.status=dead", "tam.status=captive")
    assert table.world.encounter is None
    assert table.world.mission is None


def test_a_setback_is_worded_as_it_arises():
    table = at_the_ford()
    table(FAILS)
    assert any("challenge setback" in line for line in table.offered)
    table("challenge setback Soaked")
    assert aspects(table) == {"Soaked": ("autarch", 2)}


def test_an_advantage_gone_wrong_is_worded_too():
    table = at_the_ford()
    table("challenge advantage Rope --skill lore --dice=----", "challenge setback Tangled")
    assert aspects(table) == {"Tangled": ("autarch", 1)}


def test_a_setback_is_reworded_in_the_phase_and_after_it():
    table = at_the_ford()
    table.refused("challenge setback Soaked", "no setback to word")
    table(f"{FAILS} --ok", "challenge advantage Map --skill lore --dice=---- --ok")
    table("challenge setback Lost", "challenge setback Soaked --aspect ford")
    assert list(aspects(table)) == ["Soaked", "Lost"]
    table("challenge end")
    table.set("soaked.name=Chilled")
    table("skirmish start --quick")
    assert aspects(table)["Chilled"] == ("autarch", 2)
