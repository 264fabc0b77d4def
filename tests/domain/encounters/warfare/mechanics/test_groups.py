from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.domain.encounters.warfare.field import armed, battle, latest_check, war
from warlog.domain.core.errors import WarlogError
from warlog.domain.encounters.warfare.mechanics.groups import read_groups, write_group
from warlog.domain.encounters.warfare.pieces import Unit


@pytest.mark.parametrize(
    ("groups", "status", "reason"),
    [
        ("3cavalry:infantry", 1, "too few idle cavalry"),
        ("cavalry:infantry cavalry:infantry", 1, "too few untargeted infantry"),
        ("archers:infantry", 1, "no unit there called 'archers'"),
        ("0cavalry:infantry", 1, "no unit at all"),
        ("cavalry", 2, "STRIKERS:TARGET"),
        ("2+:infantry", 2, "STRIKERS:TARGET"),
    ],
)
def test_a_unit_joins_one_group_and_is_targeted_by_one(groups, status, reason):
    table = battle("cavalry=2", "infantry=1,militia=1")
    table.refused(f"warfare clash voss {groups}", reason, status=status)


def test_by_default_strikers_gang_up_on_hard_targets_and_spread_over_soft_ones():
    table = battle("infantry=4", "cavalry=2,archers=2")
    table("warfare clash")
    assert table.json("log -n 1")["entries"][0]["command"].startswith("warfare clash voss 2infantry:archers 2infantry:archers")
    table = battle("militia=4", "cavalry=2")
    table("warfare clash")
    assert latest_check(table).actor.by == "4 militia"


HERE = [Unit(id=f"{kind}-{owner}", kind=kind, name=kind, force="", owner=owner) for kind, owner in product(["ab", "cd"], "xy")]


@given(st.lists(st.text("abcdxyl.:+,* 0129", max_size=12) | st.text(max_size=8), max_size=3))
def test_any_text_is_refused_or_read_as_groups_that_can_be_written_back(typed):
    try:
        groups = read_groups(typed, HERE, HERE)
    except WarlogError as error:
        assert error.message
    else:
        assert read_groups([write_group(each, HERE, HERE) for each in groups], HERE, HERE) == groups


def test_units_of_one_kind_are_told_apart_by_their_owners():
    table = battle("archers=1,gravewood.archers=1", "militia=2", table=armed().set("disposition.gravewood=5"))
    table("warfare clash voss grave.archers:militia")
    [group] = war(table).assault.groups
    assert [war(table).units[id].owner for id in group.strikers] == ["gravewood"]
    assert table.json("log -n 1")["entries"][0]["command"].startswith("warfare clash voss gravewood.archers:militia")
