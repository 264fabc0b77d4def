import pytest

from tests.domain.encounters.overworld.field import mustered_table
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.units import Army, Commander


@pytest.mark.parametrize("size", ["2x1", "1x3", "3x3", "30x30"])
def test_a_quick_war_fits_any_map(table, size):
    table(f"overworld start --quick --size {size} --difficulty 9999")
    assert table.world.encounter.exchange == 1


def test_a_quick_war_in_a_mission_fields_the_mustered_units_under_the_party():
    table = mustered_table().mission("conquest cantlands", "ben=mira")
    table("overworld start --quick")
    war = table.world.encounter
    fielded = [(army.troops.unit, army.hp) for army in war.on_map(Army, Side.PLAYERS)]
    assert fielded == [("militia", 3), ("infantry", 3), ("militia", 3), ("infantry", 1), ("militia", 3), ("militia", 1)]
    assert sum(army.hp for army in war.on_map(Army, Side.GM)) == 2 * 5
    assert [(each.id, each.controller) for each in war.on_map(Commander) if each.hero] == [("mira", "ben")]


def test_a_quick_war_against_nobody_risks_no_mustered_units():
    table = mustered_table()
    table("overworld start --quick")
    assert {army.troops for army in table.world.encounter.on_map(Army)} == {None}
