import pytest

from tests.domain.encounters.battle.field import Field, band, enemy, start_from
from warlog.domain.core.errors import Unreadable
from warlog.projections.command_line import quoted


def test_a_pack_changes_weapons_keywords_and_figures():
    pack = """
    battle_ranges.thrown = { free = 1, furthest = 2 }
    battle_weapons.sling = { range = "thrown" }
    battle_figures.individual = { speed = 5 }
    """
    field = Field(f"--pack {quoted(pack)}")
    field.begun(band("Odo", "a1", "e", weapons=["sling"]), enemy("Hob", "g1"))
    assert field["odo"]["speed"] == 5
    field.refused("battle attack hob", "out of range: the distance is 6, and the range of the sling is 2")


@pytest.mark.parametrize(
    ("pack", "reason"),
    [
        ('battle_weapons.sling = { range = "far" }', "no range keyword 'far'"),
        ('battle_figures.bandit = { weapons = ["fork"] }', "no weapon 'fork'"),
    ],
)
def test_a_pack_may_name_only_weapons_and_keywords_that_exist(pack, reason):
    with pytest.raises(Unreadable, match=reason):
        Field(f"--pack {quoted(pack)}")


def test_a_range_ends_no_sooner_than_its_free_part(field):
    field.refused(start_from(ranges={"odd": {"free": 3, "furthest": 2}}), "less than free", status=2)


def test_a_weapon_has_a_reach_or_a_range(field):
    javelin = {"reach": 2, "range": "close", "dice": 2, "damage": [1, 2, 3]}
    field.refused(start_from(weapons={"javelin": javelin}), "and not both", status=2)
