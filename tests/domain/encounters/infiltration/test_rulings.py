"""The table overruling an infiltration."""

import pytest

from tests.domain.encounters.infiltration.house import SEER, SUCCEEDS, House, with_heroes
from tests.table import Table
from warlog.domain.encounters.infiltration.events import Patrolled


def begun(*guards, **more):
    """Mira is in the hall, and it is Tam's turn."""
    house = House("O.TA/_.S.", *(guards or ["3,1 w"]), **more)
    house("move 1,0 --done")
    return house


def shown(house):
    return house.table.state["encounter"]


@pytest.mark.parametrize(
    ("change", "path", "value"),
    [
        ("encounter.security.2,0.difficulty=5", "security/2,0/difficulty", 5),
        ("2,0.suns+=2", "security/2,0/suns", 2),
        ("2,0.moons=1", "security/2,0/moons", 1),
        ("2,0.skill=lore", "security/2,0/skill", "lore"),
        ("2,0.title=The Lock", "security/2,0/title", "The Lock"),
        ("2,0.done=yes", "security/2,0/done", True),
        ("1,1.skill=lore", "security/1,1/difficulty", 4),
        ("alarms+=1,1", "alarms", ["3,0", "1,1"]),
        ("alarms-=3,0", "alarms", []),
        ("alarms=1,0,1,1", "alarms", ["1,0", "1,1"]),
        ("alarm_sounded=yes", "guards/guard/state", "alerted"),
        ("guard.state=suspicious", "guards/guard/state", "suspicious"),
        ("encounter.guards.guard.facing=n", "guards/guard/facing", "north"),
        ("guard.zone=1,0", "guards/guard", {"state": "unaware", "facing": "west"}),
        ("access.wren+=2,0", "access", {"wren": ["2,0"]}),
        ("scried.guard=1,1", "scried", {"guard": "1,1"}),
        ("captured+=tam", "captured", ["tam"]),
        ("escaped+=mira", "escaped", ["mira"]),
    ],
)
def test_a_figure_is_set_in_one_entry_that_can_be_undone(change, path, value):
    house = begun()
    before = house.table.snapshot()
    house.table.set(change)
    figure = shown(house)
    for step in path.split("/"):
        figure = figure[step]
    assert figure == value
    house.table("undo")
    assert house.table.snapshot() == before


def test_a_ruling_with_no_meaning_says_what_would_work():
    table = begun().table
    table.refused("set 1,1.suns=1 --why test", "Set security.1,1.skill")
    table.refused("set arriving=1 --why test", "`infiltration foe`")
    table.refused("set alarms+=0,0 --why test", "not Outside")
    table.refused("set captured+=guard --why test", "no hero in the infiltration")
    table.refused("set 2,0.skill=none 2,1.skill=none --why test", "keeps one challenge")
    table.refused("set tam.status=dead escaped+=tam --why test", "tam.status=free")


def test_a_house_that_is_not_built_takes_no_ruling_on_what_it_holds():
    table = with_heroes()
    table("infiltration start", "infiltration lay 1,0 --card blank")
    table.refused("set alarms+=1,0 --why test", "not built yet")
    table.refused("set escaped+=tam --why test", "not built yet")
    table.refused("set guard.zone=1,0 --why test", "once the house is built")
    table.refused("set guard.facing=north --why test", "Set guard.zone first")


def test_what_was_given_can_be_taken_back():
    house = begun()
    before = shown(house)
    house.table.set("access.wren+=2,0", "scried.guard=1,1", "2,0.done=yes", "1,1.skill=lore")
    house.table.set("access.wren-=2,0", "scried.guard=none", "2,0.done=no", "1,1.skill=none")
    assert shown(house) == before


def test_the_players_do_not_hear_what_is_scried():
    table = begun(SEER).table.set("scried.seer=1,1")
    assert "watches" in table("log")
    assert "watches" not in table("log --for players")
    assert "1,1" not in table("why scried.seer --for players")


def test_the_guards_who_are_due_follow_the_alarm_and_can_be_ruled():
    house = begun().finish_exchange()
    house.table.set("alarm_sounded=yes")
    assert house.fight.arriving == 2
    house.table.set("alarm_sounded=no")
    assert (house.fight.arriving, house.moods) == (1, ["alerted"])
    house.table.set("arriving=3")
    house("reinforce 1,1")
    assert house.fight.arriving == 2
    house.table.set("arriving=0")
    assert (house.fight.exchange, house.fight.actor) == (2, "mira")


def test_a_late_guard_is_posted_goes_last_and_is_alerted_after_the_alarm():
    house = begun()
    house.table.set("alarm_sounded=yes")
    house("foe Hound --at 1,1")
    assert (house["hound"].zone, house.moods) == ("1,1", ["alerted", "alerted"])
    assert house.fight.waiting == ["wren", "guard", "hound"]


def test_a_late_hero_comes_from_outside_and_goes_before_the_guards():
    house = begun(start="--heroes mira,tam")
    house("enter wren")
    assert (house["wren"].zone, house.fight.waiting) == ("0,0", ["wren", "guard"])


def test_a_hero_who_comes_on_the_guards_turn_waits_for_the_next_exchange():
    house = begun(start="--heroes mira,tam").until("guard")
    house("enter wren --at 1,1")
    assert house.fight.waiting == []
    assert "wren" in house.next_exchange().fight.waiting


@pytest.mark.parametrize("first", ["pass", "foe Hound --at 1,1"])
def test_a_dismissed_guard_takes_its_free_invokes_along(first):
    house = House("O.TA/_.S.", "3,1 w")
    house.table.set("guard.state=alerted")
    house(first, "dismiss guard")
    assert house.invokes == {}


def test_one_who_is_never_absent_is_dismissed_by_a_ruling():
    table = with_heroes()
    table("infiltration start --quick --against empire")
    table.refused("infiltration dismiss minim", "--why")
    table("infiltration dismiss minim --why test")
    assert "minim" not in table.world.encounter.characters


def test_a_place_that_is_ruled_in_the_set_up_stands():
    house = House("O.TA/_.S.", "3,1 w")
    house.table.set("mira.zone=1,1")
    house("foe Hound")
    house.table.refused("set exchange=2 --why test", "set-up is complete")
    house.table.set("hound.zone=1,0")
    assert house["mira"].zone == "1,1"
    assert house.fight.waiting == ["tam", "wren", "guard", "hound"]


def test_a_patrol_out_of_turn_stops_at_the_next_hero():
    house = begun("3,1 n", "3,0 s")
    house.table.set("turn=guard")
    house("patrol")
    assert house.table.event(Patrolled).who == "guard"
    assert house.fight.actor == "tam"


def test_an_open_attempt_is_settled_before_its_challenge_is_removed():
    house = begun()
    house.table.set("tam.zone=2,0")
    house("resolve --dice=++++")
    house.table.set("2,0.skill=none")
    assert (house.fight.check, list(house.fight.security)) == (None, ["2,1"])


def test_a_ruling_can_win_it():
    house = begun()
    house.table.set("2,0.done=yes", "tam.zone=2,1")
    house(f"resolve {SUCCEEDS}")
    house.table.set("escaped=mira,tam")
    assert house.won is True


def test_it_ends_when_the_last_hero_is_lost_before_the_house_is_built():
    table = with_heroes()
    table("infiltration start --heroes mira")
    assert "No hero is left" in table("set mira.status=dead --why test")
    assert table.world.encounter is None


@pytest.mark.parametrize(
    ("afterwards", "status", "cost"),
    [
        ("set 2,0.suns=1", "captive", 2),
        ("set captured-=mira", "free", 0),
        ("set escaped+=mira", "free", 0),
        ("set mira.out=no", "free", 0),
        ("infiltration enter mira", "free", 0),
        ("set mira.status=dead captured-=mira", "dead", 0),
    ],
)
def test_only_those_who_are_still_captured_at_the_end_are_imprisoned(afterwards, status, cost):
    house = begun(table=with_heroes(), start="--against gravewood")
    table = house.table
    before = table.world.factions["gravewood"].disposition
    table.set("captured+=mira")
    table(f"{afterwards} --why test", "infiltration end failure")
    assert table.world.heroes["mira"].status == status
    assert table.world.factions["gravewood"].disposition == before - cost


@pytest.mark.parametrize("line", ["infiltration disable", "stunt disable-alarm"])
def test_a_guard_cannot_disable_an_alarm_even_with_the_stunt(line):
    table = Table().with_heroes()
    table("infiltration start --quick", "infiltration foe Hound --stunt disable-alarm --as-given")
    alarm = table.state["encounter"]["alarms"][0]
    table.set(f"hound.zone={alarm}", "hound.state=suspicious", "turn=hound")
    table.refused(line, "only a hero")
