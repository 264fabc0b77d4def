import pytest

from tests.domain.encounters.overworld.field import PIKES, setting_up
from warlog.domain.encounters.overworld.pieces.units import Ability


@pytest.mark.parametrize(
    ("typed", "ability"),
    [
        ("Odo", Ability(bonus=1)),
        ("Odo --only attack", Ability(bonus=1, only="attack")),
        ('"Siege Master"', Ability(extra_range=1)),
        ("Odo --like pathfinder", Ability(extra_movement=1)),
        ("Odo --like veteran", Ability(advantage=True, only="defence")),
        ("Odo --bonus 2 --extra-range 3", Ability(bonus=2, extra_range=3)),
        ('Odo --note "Speaks with crows"', Ability(note="Speaks with crows")),
    ],
)
def test_an_attaches_ability(typed, ability):
    war = setting_up(PIKES, f"attache {typed} --at 0305").war
    assert war.ability(war.units["ash-pikes"]) == ability


def test_an_attache_is_offered_while_an_army_has_none():
    field = setting_up(PIKES)
    assert field.offered("attache") == ["Aide --at 0305"]
    field("attache Aide --at 0305")
    assert field.offered("attache") == []
