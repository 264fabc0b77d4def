import pytest

from tests.domain.encounters.overworld.field import MAREN, PIKES, RESERVES, RIDERS, Field, duel
from warlog.domain.encounters.overworld.escape import EscapeTried


def overrun(*set_up, dice="5 2", **figures):
    """The Riders have just destroyed the Pikes, who hosted Maren."""
    field = duel(MAREN, *set_up, **figures)
    field("pass")
    field.attack(dice, line="pikes --as riders")
    return field


def escape(field, dice, to=""):
    field(f'escape {to} --dice "{dice}"')
    tried = field.last(EscapeTried)
    return tried.flight.total, tried.pursuit.total


def test_the_attache_is_taken_and_the_commander_escapes_before_the_hex_is_occupied():
    field = overrun("attache Odo --at 0305")
    assert field["odo"].at is None
    field.refused("occupy", "may escape or submit")
    assert escape(field, "4 4", "0303") == (7, 6)
    field("occupy")
    assert (field["maren"].at, field["fen-riders"].at) == ("0303", "0305")


def test_the_captor_wins_a_tie():
    field = overrun()
    assert escape(field, "3 4") == (6, 6)
    assert field["maren"].at is None


def test_a_captor_that_is_not_deft_adds_nothing():
    assert escape(overrun(riders="--attribute smart"), "2 4") == (5, 4)


def test_only_the_ground_and_the_dice_change_an_escape():
    field = overrun("terrain perilous 0305", "attache Odo --at 0405 --bonus 3", dice="5 2,2")
    assert escape(field, "6,6,2 1,1,1") == (11, None)


def test_an_escape_is_a_legal_move_to_another_hex():
    field = overrun()
    field.refused("escape 0305", "must leave 0305")
    field.refused("escape 0405", "Fen Riders hold 0405")
    field.refused("escape 0302", "costs 3")


def test_a_commander_runs_to_a_friendly_army_and_has_not_acted():
    field = overrun("army Friends --at 0303 --for ben")
    escape(field, "5 2")
    assert (field["maren"].host, field.war.has_acted(field["maren"])) == ("friends", False)


def test_an_escape_that_ends_on_a_cache_recovers_it():
    field = overrun("cache Gold --at 0303")
    escape(field, "5 2", "0303")
    assert field.war.advantages["gold"].side == "players"


def test_with_nowhere_to_run_a_commander_is_taken_unrolled():
    field = overrun("terrain impassable 0204 0205 0304 0306 0404")
    assert (field["maren"].at, field.war.cornered) == (None, {})


def test_a_commander_may_submit():
    field = overrun()
    field("submit")
    assert field["maren"].at is None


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


def test_a_captive_is_returned_to_a_friendly_army():
    field = overrun()
    field("submit", "stay")
    field.refused("free maren --to riders", "are the enemy")
    assert "Maren is rescued" in field("free maren --to rearguard --rescued")
    assert (field["maren"].at, field["maren"].host) == ("0110", "rearguard")


def test_captures_are_settled_before_a_side_with_no_army_loses():
    field = Field(PIKES, RIDERS, MAREN, RESERVES[1])
    field.attack("2 5")
    assert field.war.cornered
    field("submit")
    assert (field.war, field.result.accounts[0].captives) == (None, ("maren",))
