import pytest

from tests.domain.encounters.battle.field import band, enemy
from warlog.domain.encounters.battle.events.turns import Tried


def hustle_check(field, move, options):
    field.begun(band("Wren", "a5", move=move), enemy("Hob", "i5"))
    field(f"battle hustle b5 {options}")
    return field.event(Tried).check


@pytest.mark.parametrize(("faces", "margin", "success"), [("3,3,4", 0, True), ("3,4,4", -1, False)])
def test_a_check_is_three_dice_at_or_under_a_target(field, faces, margin, success):
    check = hustle_check(field, 10, f"--dice {faces}")
    assert (check.score, check.target, check.margin, check.success) == ("move", 10, margin, success)


@pytest.mark.parametrize(
    ("modifiers", "target"),
    [
        ("--bonus a --bonus b", 12),
        ("--bonus a --penalty b --penalty c --penalty d", 8),
        ("--bonus a --penalty b", 10),
    ],
)
def test_only_the_more_numerous_kind_of_modifier_counts_and_only_once(field, modifiers, target):
    assert hustle_check(field, 10, modifiers).target == target


@pytest.mark.parametrize(
    ("move", "faces", "margin", "triumph", "fumble"),
    [
        (2, "1,1,2", 0, True, False),
        (10, "1,1,1", 7, True, False),
        (19, "5,6,6", -1, False, True),
        (19, "5,5,6", 3, False, False),
    ],
)
def test_a_triumph_succeeds_and_a_fumble_fails_whatever_the_target(field, move, faces, margin, triumph, fumble):
    check = hustle_check(field, move, f"--dice {faces}")
    assert (check.margin, check.triumph, check.fumble) == (margin, triumph, fumble)
