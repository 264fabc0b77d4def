import pytest

from tests.domain.encounters.warfare.field import (
    EVEN,
    armed,
    battle,
    foe,
    force,
    refusal,
    said,
    siege,
    totals,
    units,
    war,
    who,
)

DEFENDING = "--against crescent-hold --heroes odile --role defender"


def having(stunts, ours, theirs, **more):
    return battle(ours, theirs, table=armed(stunts=stunts), **more)


@pytest.mark.stunt("band-together")
def test_band_together_puts_another_unit_in_the_way_before_the_roll():
    table = battle("infantry=2", "archers=1,cavalry=1", voss_stunts=["Band Together"])
    assert "may answer" in table("warfare clash voss all:archers")
    assert "stunt band-together archers cavalry --as voss" in table.offered
    table(f"stunt band-together archers cavalry {EVEN}")
    assert totals(table) == (4, 5)
    table("undo", f"warfare continue {EVEN}")
    assert totals(table) == (4, 2)


@pytest.mark.stunt("hold-your-ground")
def test_hold_your_ground_adds_2_to_one_units_defence_once_an_exchange():
    table = battle("infantry=2", "militia=3", voss_stunts=["Hold Your Ground!"])
    table(f"warfare clash voss infantry:militia infantry:militia {EVEN}", "stunt hold")
    assert totals(table) == (2, 4)
    table(f"ok {EVEN}")
    assert "once an exchange" in refusal(table, "stunt hold")


@pytest.mark.stunt("fight-for-your-home")
def test_fight_for_your_home_raises_two_militia_in_defence_whose_loss_costs_nothing():
    assert units(having("fight-for-your-home", "cavalry=5", "militia=1"), "odile").total() == 5
    table = having("fight-for-your-home", "cavalry=5", "infantry=2", start=DEFENDING)
    assert units(table, "odile") == {"cavalry": 5, "militia": 2}
    dice = "--dice 'voss=+1 odile=0 voss=+1 odile=0'"
    table("warfare pass", f"warfare clash odile inf:militia inf:militia --ok {dice}")
    assert units(table, "odile") == {"cavalry": 5}
    table("warfare end success")
    assert (table.stronghold["units"]["militia"], table.stronghold["stability"]) == (10, 0)


@pytest.mark.stunt("heroic-action")
def test_heroic_action_buys_a_heroic_action_after_the_force_has_acted():
    table = having("heroic-action", "infantry=1", "infantry=1")
    table.refused("stunt heroic-action")
    table(f"warfare clash --ok {EVEN}", "warfare continue", "stunt heroic-action --as odile")
    assert "has had its turn" in refusal(table, "warfare clash")
    table("warfare focus")
    odile = who(table, "odile")
    assert (odile.boosts, odile.fate_points, war(table).actor) == (1, 1, "voss")


def test_heroic_action_is_offered_to_the_last_commander_of_an_exchange():
    table = having("heroic-action", "infantry=1", "infantry=1", voss="command=6")
    table("warfare pass", "warfare pass", "stunt heroic-action", "warfare focus")
    assert (who(table, "odile").boosts, war(table).exchange) == (1, 1)
    table("warfare continue")
    assert (war(table).exchange, war(table).actor) == (2, "voss")


@pytest.mark.stunt("range-calculations")
def test_range_calculations_reaches_4_with_war_machines():
    table = having("range-calculations", "cannons=1", "militia=1", road=5, voss_at="0,0")
    table(f"warfare volley {EVEN}")
    assert totals(table) == (-1, 2)
    battle("cannons=1", "militia=1", road=5, voss_at="0,0").refused("warfare volley")


@pytest.mark.stunt("efficient-engineers")
def test_efficient_engineers_moves_war_machines_a_zone_further():
    table = having("efficient-engineers", "catapults=1,cavalry=1", "militia=1", road=6)
    table("warfare move 0,2")
    assert who(table, "odile").zone == "0,2"


@pytest.mark.stunt("infantry-bombs")
def test_infantry_bombs_gives_infantry_siege_1_at_range_1():
    table = siege("infantry=5", table=armed(stunts="infantry-bombs"))
    assert "range of 1" in refusal(table, "warfare volley keep")
    table("warfare move 0,1", "warfare volley keep --dice 'odile=0 keep=0'")
    assert totals(table) == (4, 6)


@pytest.mark.stunt("legendary-champion")
def test_a_legendary_champion_spends_their_action_on_a_groups_fortune():
    table = armed().set("tam.stunts=legendary-champion")
    battle("infantry=1", "infantry=1", table=table, champions=["tam"])
    table(f"warfare clash {EVEN}", "stunt legendary-champion --dice fortune=+++")
    assert (totals(table), war(table).waiting) == ((5, 4), ["voss"])
    table.refused("stunt legendary-champion")


@pytest.mark.stunt("battle-master")
def test_a_battle_masters_wing_acts_apart_at_command_0():
    table = having("battle-master", "infantry=3,cavalry=2", "militia=1")
    table("stunt battle-master 2cavalry")
    table.refused("stunt battle-master infantry")
    assert (units(table, "odile"), units(table, "odiles-wing")) == ({"infantry": 3}, {"cavalry": 2})
    table("warfare pass", "warfare pass", "warfare move 0,1 --unopposed")
    assert (who(table, "odile").zone, who(table, "odiles-wing").zone) == ("0,2", "0,1")


@pytest.mark.stunt("infantry-maneuver")
def test_infantry_maneuver_adds_2_to_a_group_of_infantry_alone():
    table = having("infantry-maneuver", "infantry=2,militia=1", "cavalry=1")
    assert "does not apply" in refusal(table, "warfare clash voss all:cavalry --stunt maneuver")
    table(f"warfare clash voss 2infantry:cavalry --stunt maneuver {EVEN}")
    assert totals(table) == (6, 5)


@pytest.mark.stunt("pushback")
def test_pushback_drives_off_a_force_that_lost_more_units():
    table = having("pushback", "infantry=2", "militia=2")
    table(f"warfare clash voss all:militia --ok {EVEN}", "warfare continue", "stunt pushback 0,1")
    assert who(table, "voss").zone == "0,1"
    table("undo 2", "warfare outflank --ok --dice 'voss=+1 odile=0 voss=+3 odile=0'")
    assert "Nothing has just happened" in refusal(table, "stunt pushback 0,1 --as odile")


@pytest.mark.stunt("set-for-charge")
def test_set_for_charge_adds_armor_only_against_cavalry_that_moved():
    table = battle("cavalry=1", "infantry=1", road=4, voss_stunts=["Set for Charge"])
    table("warfare move 0,2")
    assert "Set for Charge +1" in said(table, f"warfare clash {EVEN}")
    assert totals(table) == (3, 5)
    table = battle("cavalry=1", "infantry=1", voss_stunts=["Set for Charge"])
    table(f"warfare clash {EVEN}")
    assert totals(table) == (2, 4)


def risen(**more):
    table = armed(stunts="army-of-the-dead").set("built.barracks=yes", "built.great-barracks=yes")
    battle("cavalry=5", "infantry=2", table=table, **more)
    table("cast army-of-the-dead --dice odile=+4", "ok")
    return table


@pytest.mark.stunt("army-of-the-dead")
def test_the_army_of_the_dead_is_outside_the_limit_unhelped_by_barracks_and_the_casters_alone():
    table = risen()
    assert units(table, "odile") == {"cavalry": 5, "undead-infantry": 5}
    table("warfare pass", f"warfare clash voss 2undead:infantry {EVEN}")
    assert totals(table) == (6, 4)
    table.refused("redraw")
    table("undo", "warfare move 0,1 --dice odile=+000", "absorb --out")
    assert units(table, "odile") == {"cavalry": 5}


@pytest.mark.stunt("aura-of-terror")
@pytest.mark.parametrize(("roll", "zone"), [("-1", "0,2"), ("+1", "0,3")])
def test_entering_the_zone_of_the_dead_takes_command_against_4(roll, zone):
    table = risen(road=4)
    table(f"warfare move 0,3 --dice voss={roll}", "ok")
    assert who(table, "voss").zone == zone


def test_an_earthquake_strikes_each_unit_in_the_zone_with_the_same_roll():
    table = having("earthquake", "militia=1", "militia=1,infantry=1,cavalry=1", voss_at="0,0")
    table("warfare attack voss --stunt earthquake --dice 'odile=-2 voss=+4'", "push")
    table("ok --dice odile=0000", "ok --dice voss=0")
    assert totals(table) == (4, 2)
    table("ok --dice voss=0", "ok --dice voss=-2", "ok")
    assert units(table, "voss") == {"infantry": 1}


def test_an_earthquake_attacks_a_rampart_with_lore_from_anywhere():
    table = siege("militia=1", road=6, table=armed(stunts="earthquake"))
    told = said(table, "warfare breach --stunt earthquake --ok --dice 'odile=+4 keep=-4 odile=+4'")
    assert "takes 4 physical stress (capped by Lore)" in told
    assert "holds back 15 mana" in told


def test_a_dragons_breath_burns_units_and_its_siege_cracks_walls():
    more = foe("Kell") + force("kell", "militia=1,cannons=1", "0,1")
    table = siege("militia=1", table=armed(stunts="heart-of-the-dragon"), more=more)
    table("cast dragon --dice odile=+4", "ok", "warfare pass", "warfare pass")
    dice = "--dice 'odile=0 kell=+4 kell=0 kell=0'"
    table(f"warfare attack kell --stunt fiery-breath --ok {dice}")
    assert units(table, "kell") == {"cannons": 1}
    table("undo", "warfare move 0,1", "warfare breach --dice 'odile=0 keep=0'")
    assert totals(table) == (6, 6)


def test_a_thrall_raised_in_battle_is_its_casters_champion_from_the_next_exchange():
    table = armed(stunts="animate-human").set("tam.status=dead")
    battle("militia=1", "militia=1", table=table)
    table("cast animate-human tam --dice odile=+4", "ok", "warfare pass", "warfare pass")
    assert (war(table).actor, war(table).champions) == ("thrall-of-tam", {"thrall-of-tam": "odile"})


def test_a_quick_commander_steps_in_with_the_whole_force_but_never_through_a_rampart():
    table = battle("militia=1", "infantry=1", road=4, voss_stunts=["Quick"])
    table("warfare pass", "stunt quick 0,3")
    assert "strikes Odile's militia" in table("warfare clash")
    start = f"{DEFENDING} --in echo-lake"
    table = armed().set("regions.echo-lake.rampart=keep")
    battle("militia=1", "infantry=1", table=table, road=2, at="0,0", voss_stunts=["Quick"], start=start)
    table("warfare pass")
    assert "No attacker may enter" in refusal(table, "stunt quick 0,0")
    assert not any(line.startswith("stunt quick") for line in table.offered)
