import pytest

from tests.domain.encounters.warfare.field import ALONE, armed, battle, ending, latest_check, totals, units, war, who
from tests.player import Player
from warlog.content.library import Library
from warlog.domain.fate.events import Struck
from warlog.domain.model.characters.stat_blocks import StatBlock

FACTIONS = ("empire", "burgan-vale", "crescent-hold", "gravewood", "lily-manor", "sunriders")


@pytest.mark.parametrize("faction", FACTIONS)
def test_every_leader_of_a_faction_takes_the_field_and_fights(faction):
    table = armed()
    table(f"warfare start --against {faction}")
    leaders = [id for id, block in Library().all(StatBlock).items() if block.faction == faction]
    table(*(f"warfare foe {id}" for id in leaders if id not in war(table).characters))
    assert set(leaders) <= war(table).characters.keys()
    Player(table, 1, sensible=0.8).finish_encounter()


def test_sunriders_shoot_after_a_long_move_with_fortune():
    start = "--against sunriders --heroes odile --role defender"
    table = battle("infantry=2", "sunriders=2", road=7, at="0,0", voss_at="0,6", start=start)
    table("warfare pass", "warfare move 0,1")
    table("warfare volley odile all:infantry --dice 'voss=0 fortune=++- odile=0'")
    assert totals(table) == (5, 4)


def giants(party="odile"):
    table = armed(skills="command=7,tactics=5").mission("conquest ferrys-glenn", party)
    table("warfare start", "warfare assign odile cavalry=3")
    if "tam" in party:
        table("warfare attach tam odile")
    table("warfare lay")
    table("warfare place odile 0,4", "warfare place po 0,2", "warfare place savage 0,2")
    return table


def test_each_giant_is_its_own_force_among_four_rocky_zones_with_the_gleamer_on_the_goal():
    table = giants()
    assert [zone.obstacles for zone in war(table).zones.values() if zone.obstacles] == [("Rocks",)] * 4
    table.refused("warfare place gleamer 0,1", "may start in 0,0.")
    assert units(table, "po") == {"po": 1}
    table.refused("warfare assign po infantry=1", "no other part")


def test_a_giant_takes_the_shifts_as_stress_and_once_slain_stays_dead():
    table = giants()
    table("warfare place", "warfare move 0,3", "warfare pass", "warfare move 0,3")
    table("warfare clash --ok --dice 'the-savage=-4 odile=0'", "warfare continue")
    table("warfare pass", "warfare pass")
    table("warfare clash savage --dice 'odile=0 the-savage=0'")
    table("ok")
    assert table.event(Struck).stress == 5
    table("absorb --out", "warfare end failure")
    assert table.world.quests.slain == ("the-savage",)


def test_a_giant_strikes_only_a_hero_who_leads_no_units_and_one_that_walks_off_lives():
    table = giants("odile tam")
    table("warfare place", "warfare pass", "warfare pass", "warfare pass")
    table.refused("warfare attack odile", "leads no units")
    table("warfare attack tam")
    assert latest_check(table).opposition.who == "tam"
    table("undo", "warfare withdraw 0,4 --unopposed", "warfare end failure")
    assert table.world.quests.slain == ()


def with_pelakhar(start=ALONE, **more):
    table = armed().set("units.pelakhar=1")
    battle("militia=1", "infantry=2,militia=2", table=table, start=start, **more)
    table.refused("warfare assign odile pelakhar=1", "serves under nobody")
    table("warfare assign pelakhar", "warfare place", "warfare pass")
    return table


def test_pelakhar_defends_at_plus_2_against_infantry_and_is_lost_when_taken_out():
    table = with_pelakhar()
    table("warfare clash pelakhar all:pelakhar --dice 'voss=0 pelakhar=0'")
    assert totals(table) == (8, 4)
    table("undo", "warfare clash pelakhar 2infantry:pelakhar --dice 'voss=+4 pelakhar=-3'")
    assert totals(table) == (8, 3)
    table("absorb")
    beast = who(table, "pelakhar")
    assert (beast.marked, beast.free_slots) == ((("physical", 3),), [])
    table("undo", "absorb --out", "warfare end failure")
    assert "pelakhar" not in table.world.stronghold.army


def test_pelakhar_shoots_over_a_rampart():
    table = with_pelakhar("--against crescent-hold --heroes odile --in upper-reach", voss_at="0,0")
    table("warfare pass", "warfare volley voss pelakhar:infantry --dice 'pelakhar=0 voss=0'")
    assert totals(table) == (5, 4)


@pytest.mark.parametrize("fielded", [True, False])
def test_pelakhar_stays_past_winter_only_if_it_was_in_a_battle_that_year(fielded):
    table = battle("militia=1", "militia=1", table=armed().set("units.pelakhar=1"))
    if fielded:
        table("warfare assign pelakhar")
    table("warfare end failure")
    table.set("season=winter", "step=aftermath")("season end")
    assert ("pelakhar" in table.world.stronghold.army) == fielded


def gauntlet(start=""):
    table = armed(skills="command=7,tactics=7").set("disposition.gravewood=1")
    table.mission("quest call-to-arms", "odile")("mission end success --issues 3")
    table.mission("quest gauntlet", "odile tam")(f"warfare start {start}")
    return table


def run_through(table):
    table("warfare assign odile cavalry=1", "warfare assign tam militia=1", "warfare place")
    for line in ("move 0,6", "move 0,3", "move 0,0 --unopposed"):
        table(f"warfare {line}")
        while war(table).actor != "odile" or war(table).turn.moved:
            table("warfare pass")
    table("warfare withdraw")


def test_the_gauntlet_is_a_strip_with_a_general_for_each_hero_and_the_pledged_units_to_hand():
    table = gauntlet()
    assert len(war(table).zones) == 20
    assert list(war(table).zones)[-1] == "1,9"
    assert units(table, "fallen-general") == units(table, "fallen-general-2") == {"rock-demons": 6}
    table("warfare assign odile gravewood.archers=7")
    table.refused("warfare assign tam gravewood.archers=2", "lends no more")


def test_the_gauntlet_is_won_by_leaving_at_the_far_end():
    table = gauntlet()
    run_through(table)
    assert ending(table) == (True, "The gauntlet is run")
    assert table.world.quests.gauntlet_run
    assert table.world.quests.pledged == ()


def test_every_hero_bound_for_the_forest_must_get_through():
    table = gauntlet("--bound odile,tam")
    run_through(table)
    assert [force.id for force in war(table).afield("stronghold")] == ["tam"]
