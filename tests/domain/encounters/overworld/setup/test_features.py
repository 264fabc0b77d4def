import pytest

from tests.domain.encounters.overworld.field import setting_up


@pytest.mark.parametrize("thing", ["cache", "peril"])
def test_a_hex_holds_one_cache_and_one_peril(thing):
    field = setting_up("cache First --at 0202", "peril First --at 0202")
    field.refused(f"{thing} Second --at 0202", "First already lies in 0202")


def test_a_cache_has_a_name_that_its_advantage_can_take():
    setting_up().refused("cache ?! --at 0202", "needs a letter or a digit", status=2)
