import pytest

from tests.domain.encounters.skirmish.field import four_heroes
from tests.domain.fate.fights import aspects, who
from tests.table import Table
from warlog.projections.command_line import quoted


@pytest.mark.parametrize("start", ["--quick", "--quick --no-map"])
def test_an_assassin_is_concealed_without_being_placed_by_hand(start):
    table = four_heroes()
    table.set("wren.stunts=assassins-perch")(f"skirmish start {start}")
    assert aspects(table) == {"Concealed": ("stronghold", 1)}


def test_an_assassin_placed_twice_gains_one_boost_where_there_are_no_advantages():
    table = Table("--option conflict_advantages=focus_only").with_heroes()
    table.set("wren.stunts=assassins-perch")("skirmish start", "skirmish lay")
    table("skirmish place wren", "skirmish place wren start")
    assert who(table, "wren")["boosts"] == 1


def perched():
    """Wren is perched in the only zone besides Hero Start, and a boss is still to be placed."""
    table = four_heroes().set("wren.stunts=assassins-perch")
    file = quoted('map = "S ."')
    table(f"skirmish start --from {file}", "skirmish oppose boss", "skirmish place wren 1,0")
    return table


def test_no_enemy_starts_in_a_perch():
    table = perched()
    table.refused("skirmish place boss 1,0", "No enemy may start in Wren's perch")
    table.refused("skirmish place", "no zone where Boss may start")


def test_a_perch_is_not_chosen_where_an_enemy_is():
    table = perched()
    table("undo", "skirmish place boss 1,0")
    table.refused("skirmish place wren 1,0", "before the opposition is placed")
