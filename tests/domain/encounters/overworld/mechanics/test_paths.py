from tests.domain.encounters.overworld.field import MAREN, march
from warlog.domain.encounters.overworld.events.movement import Moved


def test_rough_ground_costs_both_points_of_a_move():
    field = march("terrain rough 0405")
    field.refused("move 0505 --as pikes --via 0405", "costs 3, and Ash Pikes can spend 2")
    field("move 0405 --as pikes")
    assert field["ash-pikes"].at == "0405"


def test_a_move_finds_the_cheapest_way_and_stores_it():
    field = march("terrain rough 0405")
    field("move 0505")
    assert field.table.event(Moved).path == ("0404", "0505")
    stored = field.table.json("log -n 1")["entries"][0]["command"]
    assert stored == "overworld move 0505 --as ash-pikes --via 0404"


def test_nobody_enters_or_crosses_the_hex_of_an_enemy_army():
    field = march("terrain rough 0405", "army Foes --at 0404 --for gm", MAREN)
    field.refused("move 0505 --as pikes", "costs 3")
    field.refused("move 0505 --as pikes --via 0404", "Foes hold 0404")
    field.refused("move 0404 --as maren", "Foes hold 0404")


def test_passing_beside_an_enemy_is_free():
    field = march("army Foes --at 0404 --for gm")
    field("move 0505 --as pikes")
    assert field.table.event(Moved).path == ("0405", "0505")


def test_an_army_passes_through_a_friend_but_cannot_stop_there():
    field = march("army Friends --at 0304 --for ben")
    field.refused("move 0304 --as pikes", "may pass a friend")
    field("move 0303 --as pikes")
    assert field.table.event(Moved).path == ("0304", "0303")


def test_perilous_ground_costs_2_and_impassable_ground_cannot_be_entered():
    field = march("terrain perilous 0304", "terrain impassable 0306 0102 0201")
    field.refused("move 0303 --as pikes", "costs 3")
    field.refused("move 0306 --as pikes", "0306 is impassable")
    field.refused("move 0101 --as pikes", "Every way to 0101 is barred")


def test_a_way_that_is_named_must_be_unbroken():
    march().refused("move 0304 --as pikes --via 0303", "0303 does not touch 0305")


def test_a_pathfinder_adds_to_the_armys_movement_and_not_to_its_own():
    field = march("attache Pathfinder --at 0305")
    field.refused("move 0302 --as pathfinder", "can spend 2")
    field("move 0302 --as pikes")
    assert field["pathfinder"].at == "0302"


def test_the_way_that_is_found_goes_round_a_peril():
    field = march("peril Pit --at 0404")
    field("move 0505 --as pikes")
    assert field.table.event(Moved).path == ("0405", "0505")


def test_a_peril_under_an_army_lets_it_leave_but_lets_no_friend_pass():
    field = march("army Friends --at 0304 --for ben", "peril Pit --at 0304")
    field.refused("move 0303 --as pikes --via 0304", "not stop there")
    field("move 0302 --as friends")
    assert (field["friends"].at, list(field.war.perils)) == ("0302", ["0304"])
