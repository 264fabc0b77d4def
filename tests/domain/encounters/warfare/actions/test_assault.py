from tests.domain.encounters.warfare.field import (
    EVEN,
    advantages,
    armed,
    battle,
    foe,
    force,
    latest_check,
    siege,
    totals,
    units,
    war,
    who,
)
from warlog.domain.encounters.warfare.pieces import Group


def test_taking_aim_gives_up_the_move_unless_it_is_declined():
    table = battle("archers=2", "cavalry=2", road=4)
    table(f"warfare volley --ok {EVEN}")
    table.refused("warfare move 0,2 --as odile", "taken aim")
    table("undo", f"warfare volley --no-aim --ok {EVEN}", "warfare move 0,2 --as odile")
    assert totals(table) == (1, 5)
    assert who(table, "odile").zone == "0,2"


def test_shooting_into_a_melee_gives_the_target_an_advantage_when_the_volley_is_over():
    table = battle("cannons=1", "infantry=2")
    table(f"warfare volley {EVEN}")
    assert advantages(table) == {}
    table("ok")
    assert advantages(table) == {"Voss' Human Shield": 1}
    assert war(table).actor == "voss"


def test_a_clash_needs_one_zone():
    table = battle("cavalry=2", "militia=1", road=5)
    table.refused("warfare clash v", "needs one zone")


def test_a_clash_makes_the_free_move_into_the_next_zone():
    table = battle("cavalry=2", "militia=1", road=4)
    table("warfare clash v")
    war = table.world.encounter
    assert war.characters["odile"].zone == war.characters["voss"].zone
    assert war.turn.moved


def test_a_rampart_keeps_attackers_out_and_shelters_all_within_who_may_shoot_out():
    table = siege("archers=2,cannons=1", "archers=1", road=2)
    table.refused("warfare move 0,0", "No attacker may enter")
    table.refused("warfare volley voss", "shelters")
    table.refused("warfare attack voss", "shelters")
    table.refused("warfare volley keep archers:keep", "That takes Siege")
    table("warfare pass", f"warfare volley --no-aim --ok {EVEN}", "warfare move 0,1 --as voss")
    assert who(table, "voss").zone == "0,1"


def test_one_volley_may_strike_both_the_rampart_and_a_force():
    more = foe("Kell") + force("kell", "militia=2", "0,1")
    table = siege("archers=2,cannons=3", more=more)
    dice = '--dice "odile=0 keep=0 odile=0 kell=0"'
    table(f"warfare volley kell 3cannons:keep 2archers:militia --ok {dice}")
    assert who(table, "keep").marked == (("physical", 1),)
    assert units(table, "kell") == {"militia": 1}


def test_the_commander_may_be_left_out_before_the_groups():
    table = battle("cavalry=2", "infantry=1,militia=1")
    table("warfare clash cavalry:militia")
    assert war(table).assault.groups == (Group(strikers=("cavalry",), target="militia"),)


def test_a_clash_is_never_on_ones_own_side_or_on_a_rampart():
    table = siege("infantry=1")
    table.refused("warfare clash odile", "on the same side")
    table.refused("warfare clash keep", "Only Siege and Engineering")


def test_a_volley_needs_a_ranged_attack():
    table = battle("infantry=1", "infantry=1")
    table.refused("warfare volley voss", "no ranged attack")


def test_after_a_long_move_a_mixed_force_cannot_clash_and_only_its_riders_shoot():
    table = armed().set("disposition.sunriders=5")
    battle("sunriders.sunriders=1,cannons=1", "militia=2", table=table, road=5)
    table("warfare move 0,2")
    table.refused("warfare clash voss", "Only a force of infantry and cavalry")
    table.refused("warfare volley voss cannons:militia", "cannot shoot after a long move")
    table("warfare volley voss")
    assert latest_check(table).actor.by == "1 sunrider"
