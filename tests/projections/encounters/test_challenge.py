import pytest

from tests.domain.encounters.challenge.party import FOUR
from tests.domain.fate.fights import challenge


def test_the_board_shows_each_open_scene_with_its_terms():
    table = challenge(FOUR, "conquest blue-rock")
    table('challenge scene Ford --dice "+-00 +--0"', "challenge scene Camp --advantage --as tam")
    board = table("show encounter")
    for shown in ("difficulty 5", "1 sun, 2 moons", "Engineering", "an advantage scene", "0 of the 4 wanted"):
        assert shown in board


def test_a_complication_is_told_with_the_terms_that_it_leaves():
    table = challenge(FOUR, "conquest blue-rock")
    told = table('challenge scene Ford --dice "+-00 0000"', "challenge complicate odile --dice +--0")
    assert "Odile accepts a complication" in told
    assert "Command, Engineering or Tactics; 1 sun, 2 moons" in " ".join(told.split())


@pytest.mark.parametrize(
    ("opening", "action", "told"),
    [
        ('--dice "---- 0000"', "resolve --dice +4 --ok", "Ford is overcome"),
        ('--dice "++++ 0000"', "resolve --dice=-4 --ok", "Ford ends badly"),
        ("--advantage", "leave odile", "Ford is left unfinished"),
        ("--advantage", "advantage Trails --ok", "Ford closes"),
    ],
)
def test_a_scene_that_closes_is_told_by_how_it_ended(opening, action, told):
    assert told in challenge(FOUR)(f"challenge scene Ford {opening}", f"challenge {action}")


def test_giving_up_is_told_as_the_missions_failure():
    assert "Conquest of Sightrock: failure" in challenge(FOUR)("challenge concede")
