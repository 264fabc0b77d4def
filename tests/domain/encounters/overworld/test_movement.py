import pytest

from tests.domain.encounters.overworld.field import MAREN, PIKES, RESERVES, Field, duel
from warlog.domain.encounters.overworld.arrival import Moved, PerilMet
from warlog.domain.encounters.overworld.effects import Effect


def march(*set_up, pikes=""):
    return Field(f"{PIKES} {pikes}", *RESERVES, *set_up, phase="movement")


def test_rough_ground_costs_both_points_of_a_move():
    field = march("terrain rough 0405")
    field.refused("move 0505 --as pikes --via 0405", "costs 3, and Ash Pikes can spend 2")
    field("move 0405 --as pikes")
    assert field["ash-pikes"].at == "0405"


def test_a_move_finds_the_cheapest_way_and_stores_it():
    field = march("terrain rough 0405")
    field("move 0505")
    assert field.last(Moved).path == ("0404", "0505")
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
    assert field.last(Moved).path == ("0405", "0505")


def test_an_army_passes_through_a_friend_but_cannot_stop_there():
    field = march("army Friends --at 0304 --for ben")
    field.refused("move 0304 --as pikes", "may pass a friend")
    field("move 0303 --as pikes")
    assert field.last(Moved).path == ("0304", "0303")


def test_perilous_ground_costs_2_and_impassable_ground_cannot_be_entered():
    field = march("terrain perilous 0304", "terrain impassable 0306 0102 0201")
    field.refused("move 0303 --as pikes", "costs 3")
    field.refused("move 0306 --as pikes", "0306 is impassable")
    field.refused("move 0101 --as pikes", "Every way to 0101 is barred")


def test_a_way_that_is_named_must_be_unbroken():
    march().refused("move 0304 --as pikes --via 0303", "0303 does not touch 0305")


def test_unspent_movement_is_lost():
    field = march()
    field("move 0304 --as pikes")
    field.refused("move 0303 --as pikes", "cannot act twice")


def test_with_several_who_could_move_the_table_is_asked():
    said = march("army Friends --at 0303 --for ben").refused("move 0304")
    assert "ash-pikes or friends" in said
    assert "overworld move 0304 --as ash-pikes" in said


def test_a_pathfinder_adds_to_the_armys_movement_and_not_to_its_own():
    field = march("attache Pathfinder --at 0305")
    field.refused("move 0302 --as pathfinder", "can spend 2")
    field("move 0302 --as pikes")
    assert field["pathfinder"].at == "0302"


def test_a_commander_leaves_an_army_by_moving():
    field = march(MAREN)
    field("move 0303 --as maren", "move 0306 --as pikes")
    assert (field["maren"].at, field["maren"].host) == ("0303", "")


@pytest.mark.parametrize(
    ("line", "host"),
    [
        ("0305 --as odo", "ash-pikes"),
        ("0303 --as pikes", "ash-pikes"),
        ("0305 --as odo --apart", ""),
        ("0303 --as pikes --apart", ""),
    ],
)
def test_whichever_arrives_the_army_may_take_the_other_aboard(line, host):
    field = march("attache Odo --at 0303 --for ben")
    field(f"move {line}")
    assert field["odo"].host == host


@pytest.mark.parametrize(("more", "hosts"), [("", ["", "ash-pikes"]), ("--take brand", ["ash-pikes", ""])])
def test_an_army_takes_its_own_players_commander_unless_told(more, hosts):
    field = march("commander Brand --at 0303 --for ben", "commander Maren --at 0303 --for ana")
    field.refused("move 0303 --as pikes --take brand,maren", "at most one commander")
    field(f"move 0303 --as pikes {more}")
    assert [field["brand"].host, field["maren"].host] == hosts


@pytest.mark.parametrize("who", ["pikes", "maren"])
def test_ending_a_move_on_a_cache_recovers_it(who):
    field = march(MAREN, "cache Gold --at 0303", "cache Silver --at 0304")
    field(f"move 0303 --as {who}")
    (gold,) = field.war.advantages.values()
    assert (gold.name, gold.side, gold.effect, gold.uses) == ("Gold", "players", Effect(2), 1)
    assert list(field.war.caches) == ["0304"]


@pytest.mark.parametrize(("die", "total", "hp"), [("4", 7, 2), ("3", 6, 1), ("1,1,1", None, 1)])
def test_a_peril_stops_an_army_and_harms_it_on_a_lower_roll(die, total, hp):
    field = march("peril Pit --at 0304", "attache Odo --at 0305", pikes="--hp 2")
    field(f"move 0303 --as pikes --via 0304 --dice {die}")
    assert field.last(PerilMet).throw.total == total
    assert (field["ash-pikes"].at, field["ash-pikes"].hp, field.war.perils) == ("0304", hp, {})


def test_a_peril_on_perilous_ground_is_met_at_a_disadvantage():
    field = march("peril Pit --at 0304 --number 6 --damage 2", "terrain perilous 0304", pikes="--hp 3")
    field("move 0304 --as pikes --dice 5,2")
    assert field["ash-pikes"].hp == 1


def test_the_way_that_is_found_goes_round_a_peril():
    field = march("peril Pit --at 0404")
    field("move 0505 --as pikes")
    assert field.last(Moved).path == ("0405", "0505")


def test_commanders_ignore_perils():
    field = march(MAREN, "peril Pit --at 0304")
    field("move 0303 --as maren")
    assert (field["maren"].at, list(field.war.perils)) == ("0303", ["0304"])


def test_those_whose_host_falls_to_a_peril_are_left_alone_there():
    field = march(MAREN, "peril Pit --at 0304", "cache Gold --at 0304")
    field("move 0304 --as pikes --dice 2")
    assert (field["ash-pikes"].at, field["maren"].at, field["maren"].host) == (None, "0304", "")
    assert (field.war.cornered, field.war.advantages) == ({}, {})


def test_an_advance_moves_every_army_that_has_no_target_and_stops_at_its_range():
    field = duel("army Guns --at 0402 --for ben --range 2", phase="movement")
    field("advance")
    assert (field["ash-pikes"].at, field["guns"].at) == ("0305", "0403")
    assert field.war.map.distance(field["rearguard"].at, field["fen-riders"].at) == 4
    field.refused("advance", "No army that is ready")


def test_an_advance_keeps_to_the_military_actions_that_are_left():
    field = duel("army Guns --at 0402 --for ben")
    field("advance")
    assert field.war.acted == ["guns"]
    field.refused("advance pikes", "in range")


def test_a_peril_under_an_army_lets_it_leave_but_lets_no_friend_pass():
    field = march("army Friends --at 0304 --for ben", "peril Pit --at 0304")
    field.refused("move 0303 --as pikes --via 0304", "not stop there")
    field("move 0302 --as friends")
    assert (field["friends"].at, list(field.war.perils)) == ("0302", ["0304"])
