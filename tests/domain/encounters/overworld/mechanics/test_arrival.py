import pytest

from tests.domain.encounters.overworld.field import MAREN, march
from warlog.domain.encounters.overworld.events.movement import PerilMet
from warlog.domain.encounters.overworld.pieces.effects import Effect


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
    assert field.table.event(PerilMet).throw.total == total
    assert (field["ash-pikes"].at, field["ash-pikes"].hp, field.war.perils) == ("0304", hp, {})


def test_a_peril_on_perilous_ground_is_met_at_a_disadvantage():
    field = march("peril Pit --at 0304 --number 6 --damage 2", "terrain perilous 0304", pikes="--hp 3")
    field("move 0304 --as pikes --dice 5,2")
    assert field["ash-pikes"].hp == 1


def test_commanders_ignore_perils():
    field = march(MAREN, "peril Pit --at 0304")
    field("move 0303 --as maren")
    assert (field["maren"].at, list(field.war.perils)) == ("0303", ["0304"])


def test_those_whose_host_falls_to_a_peril_are_left_alone_there():
    field = march(MAREN, "peril Pit --at 0304", "cache Gold --at 0304")
    field("move 0304 --as pikes --dice 2")
    assert (field["ash-pikes"].at, field["maren"].at, field["maren"].host) == (None, "0304", "")
    assert (field.war.cornered, field.war.advantages) == ({}, {})
