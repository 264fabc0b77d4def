import pytest

from tests.domain.encounters.overworld.field import MAREN, duel, overrun


def test_with_nowhere_to_run_a_commander_is_taken_unrolled():
    field = overrun("terrain impassable 0204 0205 0304 0306 0404")
    assert (field["maren"].at, field.war.cornered) == (None, {})


def test_a_defender_that_destroys_its_attacker_is_the_captor():
    field = duel(MAREN)
    field.attack("2 5")
    assert field.war.cornered == {"maren": "fen-riders"}


@pytest.mark.parametrize(
    ("line", "at"),
    [("0304 --as pikes", None), ("0303 --as pikes", "0304"), ("0304 --as maren", "0304")],
)
def test_only_an_army_that_ends_its_move_there_captures_one_who_is_alone(line, at):
    field = duel(MAREN, "attache Spy --at 0304 --for gm")
    field(f"move {line}")
    assert field["spy"].at == at


def test_one_who_was_not_aboard_is_caught_only_if_the_hex_is_occupied():
    field = duel("attache Spy --at 0405 --apart")
    field.attack("4 3")
    assert field["spy"].at == "0405"
    field("occupy")
    assert field["spy"].at is None


def test_a_captives_player_orders_from_afar_and_rolls_the_bare_die():
    field = overrun("army Second --at 0505 --for ana")
    field("submit", "stay", "pass --to strategic")
    assert field.strategy("Plot --as ana --dice 6,1") == 7
    field("pass --to military")
    field.refused("move 0304 --as maren", "Maren is a captive")
    assert field.attack("3 3", line="riders --as second") == (5, 5)
