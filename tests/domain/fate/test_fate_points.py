import pytest

from tests.table import Table


@pytest.mark.parametrize(("unspent", "more"), [(1, 0), (2, 1), (3, 1), (4, 2), (6, 2)])
def test_the_spotlight_player_gains_a_point_for_each_two_unspent_dice(unspent, more):
    table = Table().with_heroes().set("spotlight=Ana")
    table.upkeep(food="6", ore=",".join("1" * unspent))
    table("feed", "upkeep end", "mission plan conquest sightrock", "mission start mira tam")
    party = table.state["mission"]["party"]
    assert party["mira"]["fate_points"] - party["tam"]["fate_points"] == more
