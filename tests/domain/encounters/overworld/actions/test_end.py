import pytest

from tests.domain.encounters.overworld.field import duel


@pytest.mark.parametrize(("line", "winner"), [("concede", "gm"), ("concede gm", "players"), ("concede --truce", None)])
def test_a_side_may_concede_or_both_agree_a_truce_at_any_time(line, winner):
    field = duel()
    field.attack("4 3")
    field(line)
    assert field.result.winner == winner


def test_a_truce_is_not_one_sides_to_make():
    duel().refused("concede gm --truce", "takes both sides")
