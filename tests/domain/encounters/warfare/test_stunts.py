import pytest

from tests.domain.encounters.warfare.field import (
    DEFENDING,
    EVEN,
    armed,
    awaited,
    battle,
    having,
    latest_check,
    risen,
    siege,
    totals,
    units,
    war,
    who,
)
from warlog.domain.fate.events import CheckRolled, Struck


@pytest.mark.stunt("band-together")
def test_band_together_puts_another_unit_in_the_way_before_the_roll():
    table = battle("infantry=2", "archers=1,cavalry=1", voss_stunts=["Band Together"])
    table.refused("stunt band-together archers cavalry --as voss", "answers a clash before it is rolled")
    table.refused("warfare clash voss all:archers --bonus 1 --why luck", "bonuses go on `warfare continue`")
    table("warfare clash voss all:archers")
    assert awaited(table) == [("reply", "voss")]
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
    table.refused("stunt hold", "once an exchange")


@pytest.mark.stunt("fight-for-your-home")
def test_fight_for_your_home_raises_two_militia_in_defence_whose_loss_costs_nothing():
    attacking = having("fight-for-your-home", "cavalry=5", "militia=1")
    assert units(attacking, "odile") == {"cavalry": 5}
    table = having("fight-for-your-home", "cavalry=5", "infantry=2", start=DEFENDING)
    assert units(table, "odile") == {"cavalry": 5, "militia": 2}
    dice = "--dice 'voss=+1 odile=0 voss=+1 odile=0'"
    table("warfare pass", f"warfare clash odile inf:militia inf:militia --ok {dice}")
    assert units(table, "odile") == {"cavalry": 5}
    table("warfare end success")
    assert table.stronghold["units"]["militia"] == 10
    assert table.stronghold["stability"] == 0


@pytest.mark.stunt("heroic-action")
def test_heroic_action_buys_a_heroic_action_after_the_force_has_acted():
    table = having("heroic-action", "infantry=1", "infantry=1")
    table.refused("stunt heroic-action", "a commander who has acted")
    table(f"warfare clash --ok {EVEN}", "warfare continue", "stunt heroic-action --as odile")
    table.refused("warfare clash", "has had its turn")
    table("warfare focus")
    odile = who(table, "odile")
    assert odile.boosts == 1
    assert odile.fate_points == 1
    assert war(table).actor == "voss"


def test_heroic_action_is_offered_to_the_last_commander_of_an_exchange():
    table = having("heroic-action", "infantry=1", "infantry=1", voss="command=6")
    table("warfare pass", "warfare pass")
    assert "stunt heroic-action --as odile" in table.offered
    table("stunt heroic-action", "warfare focus")
    assert who(table, "odile").boosts == 1
    assert war(table).exchange == 1
    table("warfare continue")
    assert war(table).exchange == 2
    assert war(table).actor == "voss"


@pytest.mark.stunt("range-calculations")
def test_range_calculations_reaches_4_with_war_machines():
    table = having("range-calculations", "cannons=1", "militia=1", road=5, voss_at="0,0")
    table(f"warfare volley {EVEN}")
    assert totals(table) == (-1, 2)
    without = battle("cannons=1", "militia=1", road=5, voss_at="0,0")
    without.refused("warfare volley", "no enemy within reach")


@pytest.mark.stunt("efficient-engineers")
def test_efficient_engineers_moves_war_machines_a_zone_further():
    table = having("efficient-engineers", "catapults=1,cavalry=1", "militia=1", road=6)
    table("warfare move 0,2")
    assert who(table, "odile").zone == "0,2"


@pytest.mark.stunt("infantry-bombs")
def test_infantry_bombs_gives_infantry_siege_1_at_range_1():
    table = siege("infantry=5", table=armed(stunts="infantry-bombs"))
    table.refused("warfare volley keep", "range of 1")
    table("warfare move 0,1", "warfare volley keep --dice 'odile=0 keep=0'")
    assert totals(table) == (4, 6)


@pytest.mark.stunt("legendary-champion")
def test_a_legendary_champion_spends_their_action_on_a_groups_fortune():
    table = armed().set("tam.stunts=legendary-champion")
    battle("infantry=1", "infantry=1", table=table, champions=["tam"])
    table(f"warfare clash {EVEN}")
    assert "stunt legendary-champion --as tam" in table.offered
    table("stunt legendary-champion --dice fortune=+++")
    assert totals(table) == (5, 4)
    assert war(table).waiting == ["voss"]
    table.refused("stunt legendary-champion", "a champion who has yet to act")


@pytest.mark.stunt("battle-master")
def test_a_battle_masters_wing_acts_apart_at_command_0():
    table = having("battle-master", "infantry=3,cavalry=2", "militia=1")
    assert "stunt battle-master cavalry --as odile" in table.offered
    table.refused("stunt battle-master all", "must keep at least one")
    table("stunt battle-master 2cavalry")
    table.refused("stunt battle-master infantry", "names one group")
    assert units(table, "odile") == {"infantry": 3}
    assert units(table, "odiles-wing") == {"cavalry": 2}
    table("warfare pass", "warfare pass", "warfare move 0,1 --unopposed")
    assert who(table, "odile").zone == "0,2"
    assert who(table, "odiles-wing").zone == "0,1"


@pytest.mark.stunt("infantry-maneuver")
def test_infantry_maneuver_adds_2_to_a_group_of_infantry_alone():
    table = having("infantry-maneuver", "infantry=2,militia=1", "cavalry=1")
    table.refused("warfare clash voss all:cavalry --stunt maneuver", "does not apply")
    table(f"warfare clash voss 2infantry:cavalry --stunt maneuver {EVEN}")
    assert totals(table) == (6, 5)


@pytest.mark.stunt("pushback")
def test_pushback_drives_off_a_force_that_lost_more_units():
    table = having("pushback", "infantry=2", "militia=2")
    table(f"warfare clash voss all:militia --ok {EVEN}", "warfare continue")
    assert "stunt pushback 0,1 --as odile" in table.offered
    table.refused("stunt pushback 0,0", "can be pushed back to 0,1")
    table("stunt pushback 0,1")
    assert who(table, "voss").zone == "0,1"
    table("undo 2", "warfare outflank --ok --dice 'voss=+1 odile=0 voss=+3 odile=0'")
    table.refused("stunt pushback 0,1 --as odile", "Nothing has just happened")


@pytest.mark.stunt("set-for-charge")
def test_set_for_charge_adds_armor_only_against_cavalry_that_moved():
    table = battle("cavalry=1", "infantry=1", road=4, voss_stunts=["Set for Charge"])
    table("warfare move 0,2")
    table(f"warfare clash {EVEN}")
    assert latest_check(table).opposition.modifiers == (("Set for Charge", 1),)
    assert totals(table) == (3, 5)
    table = battle("cavalry=1", "infantry=1", voss_stunts=["Set for Charge"])
    table(f"warfare clash {EVEN}")
    assert totals(table) == (2, 4)


@pytest.mark.stunt("army-of-the-dead")
def test_the_army_of_the_dead_is_outside_the_limit_unhelped_by_barracks_and_the_casters_alone():
    table = risen()
    assert units(table, "odile") == {"cavalry": 5, "undead-infantry": 5}
    table("warfare pass", f"warfare clash voss 2undead:infantry {EVEN}")
    assert totals(table) == (6, 4)
    table.refused("redraw", "no free redraw")
    table("undo", "warfare move 0,1 --dice odile=+000", "absorb --out")
    assert units(table, "odile") == {"cavalry": 5}


@pytest.mark.stunt("aura-of-terror")
@pytest.mark.parametrize(("roll", "zone"), [("-1", "0,2"), ("+1", "0,3")])
def test_entering_the_zone_of_the_dead_takes_command_against_4(roll, zone):
    table = risen(road=4)
    table(f"warfare move 0,3 --dice voss={roll}", "ok")
    assert who(table, "voss").zone == zone


def test_an_earthquake_attacks_a_rampart_with_lore_from_anywhere():
    table = siege("militia=1", road=6, table=armed(stunts="earthquake"))
    assert "warfare breach --stunt earthquake" in table.offered
    table("warfare breach --stunt earthquake --ok --dice 'odile=+4 keep=-4 odile=+4'")
    attack, backlash = (each.check for each in table.events(CheckRolled))
    assert attack.actor.skill == "lore"
    assert table.event(Struck).stress == 4
    assert backlash.opposition.total == 15


def test_a_thrall_raised_in_battle_is_its_casters_champion_from_the_next_exchange():
    table = armed(stunts="animate-human").set("tam.status=dead")
    battle("militia=1", "militia=1", table=table)
    table("cast animate-human tam --dice odile=+4", "ok", "warfare pass", "warfare pass")
    assert war(table).actor == "thrall-of-tam"
    assert war(table).champions == {"thrall-of-tam": "odile"}


def test_a_quick_commander_steps_in_with_the_force_but_never_through_a_rampart():
    table = battle("militia=1", "infantry=1", road=4, voss_stunts=["Quick"])
    table("warfare pass", "stunt quick 0,3")
    table("warfare clash")
    assert war(table).assault.against == "odile"
    start = f"{DEFENDING} --in echo-lake"
    table = armed().set("regions.echo-lake.rampart=keep")
    battle("militia=1", "infantry=1", table=table, road=2, at="0,0", voss_stunts=["Quick"], start=start)
    table("warfare pass")
    table.refused("stunt quick 0,0", "No attacker may enter")
    assert not any(line.startswith("stunt quick") for line in table.offered)


def test_the_chance_of_a_pushback_may_be_let_go():
    table = having("pushback", "infantry=2", "militia=2")
    table(f"warfare clash voss all:militia --ok {EVEN}", "warfare continue")
    table.refused("warfare pass", "Odile may use Pushback")
    table("warfare continue")
    assert who(table, "voss").zone == "0,2"
    assert war(table).actor == "voss"


def test_a_quick_champion_cannot_step_away_from_the_force():
    table = battle("militia=1", "infantry=1", table=armed().set("tam.stunts=quick"), road=4, champions=["tam"])
    table.refused("stunt quick 0,2 --as tam", "moves only with the force")


def test_a_legendary_champion_does_not_lead_a_volley():
    table = battle("cannons=1", "infantry=1", table=armed().set("tam.stunts=legendary-champion"), champions=["tam"])
    table(f"warfare volley {EVEN}")
    table.refused("stunt legendary-champion", "striking in a clash")
