import pytest

from tests.domain.encounters.infiltration.house import (
    FAILS,
    SUCCEEDS,
    House,
    on_mission,
    with_heroes,
)

SEER = '3,0 n name = "Seer"\nno_skill = true\nstunts = ["Orb of Scrying"]'
TRAPPER = '2,0 n name = "Trapper"\nskills = "wits=4"\nstunts = ["Trapmaster"]'


@pytest.mark.stunt("deep-cover")
@pytest.mark.parametrize(("caught", "disposition"), [(1, 0), (2, -2)])
def test_deep_cover_excuses_its_holders_capture_and_nobody_elses(caught, disposition):
    table = on_mission("heist gravewood", "mira.stunts=deep-cover")
    house = House("OT", table=table)
    house(*["move 1,0 --done"] * caught)
    assert "Mira uses Deep Cover" in house.next_exchange()("concede")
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
    house.table("stunt disable-alarm --dice ++00")
    assert "5 against 4: success" in house.table("ok")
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
    house.table("stunt orb-of-scrying 1,0")
    house("move 1,0 --as wren --done --dice +000")
    assert "5 against 4: success" in house.table("ok")
    house.table.refused("stunt orb-of-scrying 2,0", "before the first turn")
    house("move 1,0 --dice 0000")
    assert "1 against 4: failure" in house.table("ok")
    assert house.moods == ["alerted", "unaware"]


def test_the_scried_zone_is_face_down():
    table = House("OT..", SEER).table
    assert "watches 2,0" in table("stunt orb-of-scrying 2,0")
    assert table.json("show")["encounter"]["scried"] == {"seer": "2,0"}
    assert "scried" in table("show encounter")
    assert table.json("show --for players")["encounter"]["scried"] == {}
    assert "scried" not in table("show encounter --for players")
    assert "watches" not in table("log --for players") + table("--json log --for players")


@pytest.mark.stunt("trapmaster")
def test_a_trap_halts_every_hero_until_thievery_removes_it():
    house = House("OT..", TRAPPER)
    house.refused("trap", "Trapmaster")
    assert "4 against 2" in house.until("trapper")("trap Wires --dice 0000 --ok")
    house("reinforce --none", "guard trapper suspicious")
    assert 'halted by "Wires"' in house("move 3,0")
    assert (house["mira"].zone, house.moods) == ("2,0", ["suspicious"])
    house.refused("remove wires", "Only a minor advantage")
    house.refused("disarm wires", "within a hero's reach")
    house("move 1,0 --as wren")
    assert "5 against 4: success" in house("disarm wires --dice ++00 --ok")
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
    assert "attacks" not in house.until("guard")("patrol")
    house.next_exchange().next_exchange()("pass", "guard guard alerted")
    assert "Mira attacks Guard" in house.until("guard")("move 2,0")
