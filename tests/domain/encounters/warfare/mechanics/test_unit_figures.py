import pytest

from tests.domain.encounters.warfare.field import EVEN, battle, latest_check, totals, units
from warlog.content.library import Library
from warlog.domain.model.stronghold.units import Ranged, UnitType


@pytest.mark.parametrize(
    ("id", "figures", "weapon"),
    [
        ("militia", (1, 2, 2), None),
        ("infantry", (2, 4, 2), None),
        ("cavalry", (2, 5, 3), None),
        ("archers", (2, 2, 2), Ranged(skill="marksmanship", rank=1, aimed=2, range=4)),
        ("battle-mages", (1, 0, 2), Ranged(skill="lore", rank=3)),
        ("catapults", (0, 5, 2), Ranged(skill="siege", rank=0, aimed=1, range=3)),
        ("cannons", (0, 6, 2), Ranged(skill="siege", rank=2, aimed=3, range=3)),
        ("sunriders", (2, 2, 6), Ranged(skill="marksmanship", rank=2, range=4)),
        ("rock-demons", (3, 5, 3), None),
    ],
)
def test_each_unit_has_its_figures_and_two_aspects(id, figures, weapon):
    kind = Library().all(UnitType)[id]
    assert (kind.fighting, kind.armor, kind.movement) == figures
    assert kind.ranged == weapon
    assert len(kind.aspects) == 2


def test_a_group_sums_its_aimed_skills_and_loses_the_distance_once():
    table = battle("archers=2,battle-mages=1", "cavalry=2", road=4, voss_at="0,0")
    table('warfare volley voss all:cavalry --ok --dice "odile=++00 voss=0000"')
    assert latest_check(table).actor.modifiers == (("Aim", 2), ("distance", -3))
    assert totals(table) == (6, 5)
    assert units(table, "voss") == {"cavalry": 1}


def test_a_force_that_has_moved_shoots_without_aim():
    table = battle("archers=2,battle-mages=1", "cavalry=2", road=5, voss_at="0,0")
    table("warfare move 0,3", 'warfare volley voss all:cavalry --ok --dice "odile=++00 voss=0000"')
    assert totals(table) == (4, 5)
    assert units(table, "voss") == {"cavalry": 2}


def test_only_units_with_the_range_join_a_volley():
    table = battle("archers=2,battle-mages=1", "cavalry=2", road=6, voss_at="0,0")
    table.refused("warfare volley voss all:cavalry", "range of 4, and 0,0 is 5 away")
    table(f"warfare volley voss {EVEN}")
    assert latest_check(table).actor.by == "1 battle mage"
    assert totals(table) == (-2, 5)


def test_archers_and_mages_are_pinned_but_cannons_are_not():
    table = battle("archers=1,battle-mages=1,cannons=1", "infantry=2")
    table.refused("warfare volley voss archers:infantry", "pinned")
    table.refused("warfare volley voss mages:infantry", "pinned")
    table(f"warfare volley {EVEN}")
    assert latest_check(table).actor.by == "1 cannon"


def test_militia_fight_at_1_in_attack_and_cavalry_at_2_without_a_move():
    table = battle("militia=1,cavalry=1", "infantry=2")
    table(f"warfare clash voss all:infantry {EVEN}")
    assert totals(table) == (3, 4)
