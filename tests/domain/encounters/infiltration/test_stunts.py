import pytest

from tests.domain.encounters.infiltration.house import (
    FAILS,
    SEER,
    SUCCEEDS,
    TRAPPER,
    House,
    on_mission,
    with_heroes,
)
from warlog.domain.encounters.infiltration.events import Halted
from warlog.domain.fate.events import CheckRolled, StuntUsed


@pytest.mark.stunt("deep-cover")
@pytest.mark.parametrize(("caught", "disposition"), [(1, 0), (2, -2)])
def test_deep_cover_excuses_its_holders_capture_and_nobody_elses(caught, disposition):
    table = on_mission("heist gravewood", "mira.stunts=deep-cover")
    house = House("OT", table=table)
    house(*["move 1,0 --done"] * caught)
    house.next_exchange()("concede")
    assert table.event(StuntUsed).stunt == "deep-cover"
    assert table.state["factions"]["gravewood"]["disposition"] == disposition
    assert table.world.heroes["mira"].captivity.captor == "gravewood"
    table('aspect add "The Sunriders Did It"')
    assert table.world.aspects.aspects["the-sunriders-did-it"].invokes == 1


@pytest.mark.stunt("inside-job")
def test_inside_job_burns_a_whole_campaign_aspect_to_go_undetected_in_one_zone():
    table = with_heroes("mira.stunts=inside-job")
    table("aspect add Livery --invokes 3", "aspect add Spies --side autarch")
    house = House("OT", "1,0 n", table=table)
    assert "stunt inside-job livery 1,0 --as mira" in table.offered
    table.refused("stunt inside-job spies 1,0", "no campaign aspect of the Stronghold")
    table.refused("stunt inside-job livery", "and then a zone")
    table("stunt inside-job livery 1,0")
    assert list(table.world.aspects.aspects) == ["spies"]
    house("move 1,0 --done")
    house.until("guard").refused("detect mira", "Mira has access")
    house.next_exchange()(f"resolve {FAILS}")
    assert house.moods == ["alerted"]


@pytest.mark.stunt("disable-alarm")
def test_a_disabled_alarm_cannot_be_sounded():
    house = House("OAT", "1,0 n", table=with_heroes("wren.stunts=disable-alarm"))
    house.refused("disable", "which Mira lacks")
    house.refused("disable --as wren", "no alarm in Outside")
    house("move 1,0 --as wren")
    assert "infiltration disable" in house.table.offered
    house.table("stunt disable-alarm --dice ++00", "ok")
    assert house.settled == (5, 4)
    house("guard guard alerted")
    assert (house.next_exchange().fight.alarms, house.fight.sounded) == ([], False)


def test_disabling_an_alarm_that_has_sounded_does_not_silence_it():
    house = House("OAT", "1,0 n", table=with_heroes("wren.stunts=disable-alarm"))
    house("pass", "guard guard alerted")
    house.next_exchange()("move 1,0 --as wren", f"disable {SUCCEEDS}")
    assert (house.fight.alarms, house.finish_exchange().fight.arriving) == ([], 2)


@pytest.mark.stunt("orb-of-scrying")
def test_a_hero_who_enters_the_scried_zone_and_fails_at_stealth_alerts_the_holder():
    house = House("OT..", SEER, "2,0 n")
    assert "stunt orb-of-scrying 1,0 --as seer" in house.table.offered
    house.table("stunt orb-of-scrying 1,0")
    house("move 1,0 --as wren --done --dice +000")
    house.table("ok")
    assert house.settled == (5, 4)
    house.table.refused("stunt orb-of-scrying 2,0", "before the first turn")
    house("move 1,0 --dice 0000")
    house.table("ok")
    assert house.settled == (1, 4)
    assert house.moods == ["alerted", "unaware"]


def test_the_orb_is_not_evaded_by_a_hero_with_access_nor_once_its_holder_is_alerted():
    house = House("OT..", SEER)
    house.table("aspect add Livery --invokes 1", "stunt orb-of-scrying 1,0")
    house("burn livery 1,0 --hero mira", "move 1,0 --done")
    assert house.table.events(CheckRolled) == []
    assert not any("orb-of-scrying" in each for each in house.table.offered)
    house("guard seer alerted", "move 1,0")
    assert house.table.events(CheckRolled) == []


@pytest.mark.stunt("trapmaster")
def test_a_trap_halts_every_hero_until_thievery_removes_it():
    house = House("OT..", TRAPPER)
    house.refused("trap", "Trapmaster")
    assert "infiltration trap" in house.until("trapper").table.offered
    house("trap Wires --dice 0000 --ok")
    assert house.settled == (4, 2)
    house("reinforce --none", "guard trapper suspicious")
    house("move 3,0")
    assert house.table.event(Halted) == Halted(who="mira", trap="Wires")
    assert (house["mira"].zone, house.moods) == ("2,0", ["suspicious"])
    house.refused("remove wires", "Only a minor advantage")
    house.refused("disarm wires", "within a hero's reach")
    house("move 1,0 --as wren")
    assert "infiltration disarm wires" in house.table.offered
    house("disarm wires --dice ++00 --ok")
    assert house.settled == (5, 4)
    assert "Wires" not in house.invokes


def test_quick_is_no_way_for_an_unaware_guard_to_leave_its_patrol():
    house = House("OT.", '2,0 n name = "Darkhold Guard"')
    house("move 1,0 --done")
    house.until("darkhold-guard").table.refused("stunt quick 1,0", "only an alerted guard")
    house("guard darkhold alerted")
    house.table("stunt quick 1,0")
    assert house["darkhold-guard"].zone == "1,0"


def test_no_quarter_given_waits_until_the_guard_is_alerted():
    house = House("OT.", "1,0 e", table=with_heroes("mira.stunts=no-quarter-given"))
    house("move 1,0 --done")
    house.until("guard")("patrol")
    assert house.table.events(CheckRolled) == []
    house.next_exchange().next_exchange()("pass", "guard guard alerted")
    house.until("guard")("move 2,0")
    check = house.fight.check
    assert (check.actor.who, check.actor.action, check.opposition.who) == ("mira", "attack", "guard")


def test_inside_job_is_not_spent_where_the_hero_has_access():
    table = with_heroes("mira.stunts=inside-job")
    table("aspect add Livery --invokes 2")
    House("OT", table=table)("burn livery 1,0 --hero mira")
    table.refused("stunt inside-job livery 1,0", "already has access")
    assert not any(each.startswith("stunt inside-job") for each in table.offered)


def test_inside_job_is_of_no_use_to_a_guard():
    house = House("OT", '1,0 n name = "Mole"\nno_skill = true\nstunts = ["Inside Job"]')
    house.table("aspect add Spies --side autarch")
    house.table.refused("stunt inside-job spies 1,0 --as mole", "no campaign aspect of the Autarch")


def test_an_alarm_stays_if_disabling_it_fails():
    house = House("OAT", table=with_heroes("wren.stunts=disable-alarm"))
    house("move 1,0 --as wren", f"disable {FAILS}")
    assert house.fight.alarms == ["1,0"]


@pytest.mark.parametrize(("words", "name"), [("", "Trap"), ("Hidden Pit", "Hidden Pit")])
def test_asking_for_trapmaster_lays_a_trap_and_no_second_is_suggested_there(words, name):
    house = House("OT..", TRAPPER).until("trapper")
    house.table(f"stunt trapmaster {words} --dice 0000", "ok")
    assert house.fight.trap_in("2,0").name == name
    assert "infiltration trap" not in house.next_exchange().until("trapper").table.offered


@pytest.mark.parametrize(("dice", "boosts"), [("--00", 1), ("---0", 0)])
def test_a_tie_in_laying_a_trap_gives_a_boost_and_a_failure_nothing(dice, boosts):
    house = House("OT..", TRAPPER).until("trapper")
    house(f"trap --dice={dice} --ok")
    assert (house.invokes, house["trapper"].boosts) == ({}, boosts)


def test_a_trap_cuts_nothing_short_where_the_move_ends_anyway():
    house = House("OT..", TRAPPER).until("trapper")
    house("trap --dice 0000 --ok", "reinforce --none", "move 2,0")
    assert (house["mira"].zone, house.table.events(Halted)) == ("2,0", [])
