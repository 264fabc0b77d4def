import pytest

from tests.domain.encounters.battle.field import enemy
from tests.domain.encounters.battle.people import GARRICK, YSOLDE
from warlog.domain.encounters.battle.events.attacks import Harmed


def test_dice_are_read_as_attack_defence_effects_and_strength(field):
    field.engaged(YSOLDE, GARRICK)
    field("battle attack garrick --ok --dice '2,3,4 6,6,4 2,4,5,6 2,3,4'")
    harmed = field.event(Harmed)
    assert (harmed.damage, harmed.hits) == ((1, 2, 2, 4), 0)
    assert (harmed.check.score, harmed.check.target, harmed.check.margin) == ("strength", 9, 0)


def test_overflow_forces_strength_checks_and_two_markers_put_one_out(field):
    field.engaged(YSOLDE, GARRICK, enemy("Hob", "i9"))
    for effects, strength, target, margin, needed, markers in [
        ("2,4,5,6", "2,3,4", 9, 0, 0, 0),
        ("1,1,3,4", "1,2,3", 9, 3, 5, 1),
        ("1,2,2,3", "1,2,2", 7, 2, 4, 2),
    ]:
        field.until("ysolde")
        field("battle attack garrick --dice 3,3,3", f"battle take --dice '{effects} {strength}'")
        harmed = field.event(Harmed)
        assert (harmed.check.target, harmed.check.margin, harmed.needed) == (target, margin, needed)
        assert (field["garrick"]["hits"], field["garrick"]["markers"]) == (0, markers)
        field("battle pass")
    assert (field["garrick"]["area"], field.battle["turn"]) == (None, "hob")
    field.until("ysolde").refused("battle attack garrick", "Garrick is out")


@pytest.mark.parametrize(
    ("damage", "strength", "markers"),
    [(8, "", 0), (21, "1,2,2", 1), (21, "1,2,3", 2), (19, "", 1), (31, "", 2)],
)
def test_each_ten_of_overflow_is_a_marker_before_the_check(field, damage, strength, markers):
    maul = {"maul": {"dice": 1, "damage": [damage] * 3}}
    field.engaged(YSOLDE | {"weapons": ["maul"]}, GARRICK, weapons=maul)
    field("battle attack garrick --dice 3,3,3", f"battle take --dice '1 {strength}'")
    assert field["garrick"]["markers"] == markers
