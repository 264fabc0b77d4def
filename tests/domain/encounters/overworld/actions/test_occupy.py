import pytest

from tests.domain.encounters.overworld.field import duel


def test_the_defender_that_loses_is_removed_and_the_attacker_may_enter_its_hex():
    field = duel()
    assert field.attack("4 3") == (7, 5)
    assert field["fen-riders"].at is None
    assert field.table.offered[:2] == ["overworld occupy", "overworld stay"]
    field("occupy")
    assert field["ash-pikes"].at == "0405"


def test_the_victor_may_stay_put():
    field = duel()
    field.attack("4 3")
    field.refused("pass", "may occupy 0405, or stay")
    field("stay", "pass")
    assert field["ash-pikes"].at == "0305"


def test_occupying_works_from_any_distance_and_carries_those_aboard():
    far = ("army Far --at 0303 --for gm", "peril Pit --at 0304", "terrain rough 0303-0304")
    field = duel(*far, 'attache "Siege Master" --at 0305')
    field.attack("4 3", line="far --as pikes")
    field("occupy")
    assert (field["siege-master"].at, list(field.war.perils)) == ("0303", ["0304"])


@pytest.mark.parametrize(("die", "at", "found"), [(4, "0405", ["gold"]), (3, None, [])])
def test_an_army_that_occupies_meets_the_peril_and_then_finds_the_cache(die, at, found):
    field = duel("peril Pit --at 0405", "cache Gold --at 0405")
    field.attack("4 3")
    field(f"occupy --dice {die}")
    assert (field["ash-pikes"].at, list(field.war.advantages), field.war.perils) == (at, found, {})
