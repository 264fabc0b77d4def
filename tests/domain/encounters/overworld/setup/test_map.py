import pytest

from tests.domain.encounters.overworld.field import PIKES, setting_up


def test_ground_that_is_in_use_cannot_be_made_impassable():
    setting_up(PIKES).refused("terrain impassable 0301-0309", "0305 is in use")


def test_an_objective_can_always_be_entered():
    field = setting_up("terrain impassable 0202", "objective gm 0303")
    field.refused("objective players 0202", "0202 is impassable")
    field.refused("terrain impassable 0303", "0303 is in use")


@pytest.mark.parametrize("line", ["terrain rough", "region echo", "objective gm"])
def test_a_block_of_hexes_lies_on_the_map(line):
    setting_up().refused(f"{line} 0909-1109", "1109 is off the map")
