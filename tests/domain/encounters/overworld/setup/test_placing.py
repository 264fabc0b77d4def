import pytest

from tests.domain.encounters.overworld.field import MAREN, PIKES, setting_up


def test_look_alikes_are_numbered():
    field = setting_up("army Guard --at 0101 --for gm", "army Guard --at 0102 --for gm")
    assert field.war.names() == {"guard": "Guard", "guard-2": "Guard 2"}


def test_two_armies_never_share_a_hex_and_nobody_starts_with_an_enemy_army():
    field = setting_up(PIKES, "commander Spy --at 0101 --for gm")
    field.refused("army --at 0305 --for ben", "taken by Ash Pikes")
    field.refused("commander Vask --at 0305 --for gm", "taken by Ash Pikes")
    field.refused("army --at 0101 --for ben", "taken by Spy")


@pytest.mark.parametrize(
    "line",
    ["army --for gm", "commander Vask --for gm", "attache Odo --for gm", "cache Gold", "peril Pit"],
)
def test_nothing_is_placed_on_impassable_ground(line):
    setting_up("terrain impassable 0202").refused(f"{line} --at 0202", "impassable")


def test_an_army_hosts_one_commander_and_one_attache():
    more = ("commander Brand --at 0305 --for ben", "attache Odo --at 0305", "attache Pia --at 0305")
    field = setting_up(PIKES, MAREN, *more)
    hosts = [field[id].host for id in ("maren", "brand", "odo", "pia")]
    assert hosts == ["ash-pikes", "", "ash-pikes", ""]


def test_going_aboard_at_set_up_is_a_choice():
    assert setting_up(PIKES, f"{MAREN} --apart")["maren"].host == ""


def test_with_no_army_in_the_hex_a_controller_must_be_named():
    setting_up().refused("attache Odo --at 0101", "say who controls")
