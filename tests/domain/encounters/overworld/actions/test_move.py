import pytest

from tests.domain.encounters.overworld.field import GARRISON, MAREN, PIKES, Field, march
from warlog.domain.encounters.overworld.events.movement import Moved


def test_unspent_movement_is_lost():
    field = march()
    field("move 0304 --as pikes")
    field.refused("move 0303 --as pikes", "cannot act twice")


def test_a_commander_leaves_an_army_by_moving():
    field = march(MAREN)
    field("move 0303 --as maren", "move 0306 --as pikes")
    assert (field["maren"].at, field["maren"].host) == ("0303", "")


def test_with_several_who_could_move_the_table_is_asked():
    said = march("army Friends --at 0303 --for ben").refused("move 0304", "ash-pikes or friends")
    assert "overworld move 0304 --as ash-pikes" in said


def test_with_nobody_named_someone_must_be_able_to_get_there():
    march().refused("move 0801", "Nobody who is ready")


def test_a_hex_means_its_army_before_those_aboard():
    field = Field(f"{MAREN} --for ana", PIKES, GARRISON)
    field("move 0304 --as 0305")
    assert field.table.event(Moved).unit == "ash-pikes"


@pytest.mark.parametrize("mover", ["pikes --apart", "maren"])
def test_only_an_army_that_is_not_kept_apart_takes_anyone(mover):
    field = march(MAREN, "attache Odo --at 0303 --for ben")
    field.refused(f"move 0303 --take odo --as {mover}", "Only an army takes anyone aboard")


@pytest.mark.parametrize("odo", ["--at 0304 --for ben", "--at 0303 --for gm"], ids=["elsewhere", "an enemy"])
def test_one_who_is_taken_aboard_is_a_friend_at_the_end_of_the_move(odo):
    march(f"attache Odo {odo}").refused("move 0303 --as pikes --take odo", "Odo is not waiting")


@pytest.mark.parametrize(
    ("set_up", "offer"),
    [
        ("cache Gold --at 0303", "0303 --as ash-pikes"),
        ("objective players 0303", "0303 --as ash-pikes"),
        ("attache Spy --at 0303 --for gm", "0303 --as ash-pikes"),
        ("attache Odo --at 0303 --for ben", "0305 --as odo"),
    ],
)
def test_the_move_that_is_offered_is_to_something_worth_reaching(set_up, offer):
    assert offer in march(set_up).offered("move")


def test_no_move_is_offered_to_an_army_that_cannot_move():
    assert march(pikes="--movement 0").offered("move") == ["0310 --as rearguard"]
