import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.domain.encounters.warfare.field import (
    EVEN,
    advantages,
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
from warlog.content.library import Library
from warlog.domain.core.errors import WarlogError
from warlog.domain.encounters.warfare.mechanics.groups import read_groups, write_group
from warlog.domain.encounters.warfare.pieces import Unit
from warlog.domain.model.stronghold.units import UnitType


@pytest.mark.parametrize(
    ("id", "figures", "weapon"),
    [
        ("militia", (1, 2, 2), None),
        ("infantry", (2, 4, 2), None),
        ("cavalry", (2, 5, 3), None),
        ("archers", (2, 2, 2), ("marksmanship", 1, 2, 4)),
        ("battle-mages", (1, 0, 2), ("lore", 3, None, None)),
        ("catapults", (0, 5, 2), ("siege", 0, 1, 3)),
        ("cannons", (0, 6, 2), ("siege", 2, 3, 3)),
        ("sunriders", (2, 2, 6), ("marksmanship", 2, None, 4)),
        ("rock-demons", (3, 5, 3), None),
    ],
)
def test_each_unit_has_its_figures_and_two_aspects(id, figures, weapon):
    kind = Library().all(UnitType)[id]
    assert (kind.fighting, kind.armor, kind.movement) == figures
    assert (kind.ranged and tuple(dict(kind.ranged).values())) == weapon
    assert len(kind.aspects) == 2


def test_a_group_sums_its_aimed_skills_and_loses_the_distance_once():
    table = battle("archers=2,battle-mages=1", "cavalry=2", road=4, voss_at="0,0")
    told = said(table, 'warfare volley voss all:cavalry --ok --dice "odile=++00 voss=0000"')
    assert "Aim +2, distance -3 = 6" in told
    assert totals(table) == (6, 5)
    assert units(table, "voss") == {"cavalry": 1}


def test_a_force_that_has_moved_shoots_without_aim():
    table = battle("archers=2,battle-mages=1", "cavalry=2", road=5, voss_at="0,0")
    table("warfare move 0,3", 'warfare volley voss all:cavalry --ok --dice "odile=++00 voss=0000"')
    assert totals(table) == (4, 5)
    assert units(table, "voss") == {"cavalry": 2}


def test_only_units_with_the_range_join_a_volley():
    table = battle("archers=2,battle-mages=1", "cavalry=2", road=6, voss_at="0,0")
    assert "range of 4, and 0,0 is 5 away" in refusal(table, "warfare volley voss all:cavalry")
    assert "with 1 battle mage" in said(table, f"warfare volley voss {EVEN}")
    assert totals(table) == (-2, 5)


def test_taking_aim_gives_up_the_move_unless_it_is_declined():
    table = battle("archers=2", "cavalry=2", road=4)
    table(f"warfare volley --ok {EVEN}")
    assert "taken aim" in refusal(table, "warfare move 0,2 --as odile")
    table("undo", f"warfare volley --no-aim --ok {EVEN}", "warfare move 0,2 --as odile")
    assert (totals(table), who(table, "odile").zone) == ((1, 5), "0,2")


def test_archers_and_mages_are_pinned_but_cannons_are_not():
    table = battle("archers=1,battle-mages=1,cannons=1", "infantry=2")
    assert "pinned" in refusal(table, "warfare volley voss archers:infantry")
    assert "pinned" in refusal(table, "warfare volley voss mages:infantry")
    assert "with 1 cannon" in said(table, f"warfare volley {EVEN}")


def test_shooting_into_a_melee_gives_the_target_an_advantage_when_the_volley_is_over():
    table = battle("cannons=1", "infantry=2")
    table(f"warfare volley {EVEN}")
    assert advantages(table) == {}
    table("ok")
    assert advantages(table) == {"Voss' Human Shield": 1}
    assert war(table).actor == "voss"


def test_a_charge_then_a_bought_tie_then_an_outflank():
    table = battle("cavalry=3", "infantry=1,militia=2", road=4)
    table("warfare move 0,2")
    table('warfare clash voss 2cavalry:infantry cavalry:militia --dice "odile=+000 voss=0000"')
    assert totals(table) == (7, 4)
    table('ok --dice "odile=-000 voss=0000"')
    assert (totals(table), advantages(table)) == ((2, 2), {"Odile's Momentum": 1})
    table("ok --dice odile=+-00", "absorb", "absorb")
    assert who(table, "odile").marked == (("physical", 1), ("mental", 1))
    assert units(table, "voss") == {"militia": 1}
    table('warfare outflank --dice "voss=+000 odile=0000"')
    assert totals(table) == (4, 2)
    assert "Homeland Defense +1" in said(table, 'ok --dice "voss=+++0 odile=-000"')
    assert totals(table) == (5, 4)
    table("ok")
    assert units(table, "odile") == {"cavalry": 2}
    assert (war(table).actor, war(table).decisions) == ("voss", ())


@pytest.mark.parametrize(
    ("roll", "left", "gained"),
    [
        ("+4", 1, ["Odile's Momentum"]),
        ("+3", 1, ["Odile's Momentum"]),
        ("+2", 1, []),
        ("+1", 1, []),
        ("-2", 2, []),
        ("-3", 2, ["Voss' Firm Line"]),
    ],
)
def test_the_margin_of_a_strike_removes_one_unit_at_most_and_never_the_strikers(roll, left, gained):
    table = battle("infantry=2", "infantry=2")
    table(f'warfare clash voss all:infantry --ok --dice "odile={roll} voss=0"')
    assert (units(table, "voss").total(), units(table, "odile").total()) == (left, 2)
    assert list(advantages(table)) == gained
    assert who(table, "odile").boosts == who(table, "voss").boosts == 0


def test_a_tie_may_be_let_go_or_bought_with_an_advantage_for_the_enemy():
    table = battle("infantry=2", "infantry=2")
    table(f"warfare clash voss all:infantry {EVEN}")
    assert "has tied" in refusal(table, "warfare continue")
    table("ok --fail")
    assert units(table, "voss") == {"infantry": 2}
    assert "stress card" not in table("undo", "warfare overreach")
    assert (units(table, "voss"), advantages(table)) == ({"infantry": 1}, {"Voss' Opening": 1})


def test_an_advantage_serves_the_very_next_group_and_units_have_aspects_to_invoke():
    table = battle("infantry=2", "militia=3")
    table('warfare clash voss infantry:militia infantry:militia --dice "odile=+3 voss=0"')
    table(f"ok {EVEN}", "invoke momentum", "invoke 'Drilled Daily' --as odile")
    table("invoke 'Fighting for Home' --as voss")
    assert totals(table) == (6, 4)
    assert (who(table, "odile").fate_points, war(table).autarch_points) == (1, 0)


@pytest.mark.parametrize(
    ("groups", "status", "words"),
    [
        ("3cavalry:infantry", 1, "too few idle cavalry"),
        ("cavalry:infantry cavalry:infantry", 1, "too few untargeted infantry"),
        ("archers:infantry", 1, "no unit there called 'archers'"),
        ("0cavalry:infantry", 1, "no unit at all"),
        ("cavalry", 2, "STRIKERS:TARGET"),
        ("2+:infantry", 2, "STRIKERS:TARGET"),
    ],
)
def test_a_unit_joins_one_group_and_is_targeted_by_one(groups, status, words):
    table = battle("cavalry=2", "infantry=1,militia=1")
    assert words in refusal(table, f"warfare clash voss {groups}", status)


def test_by_default_strikers_gang_up_on_hard_targets_and_spread_over_soft_ones():
    table = battle("infantry=4", "cavalry=2,archers=2")
    table("warfare clash")
    assert table.json("log -n 1")["entries"][0]["command"].startswith("warfare clash voss 2infantry:archers 2infantry:archers")
    table = battle("militia=4", "cavalry=2")
    assert "with 4 militia" in said(table, "warfare clash")


def test_a_clash_needs_one_zone():
    assert "needs one zone" in refusal(battle("cavalry=2", "militia=1", road=4), "warfare clash v")


def test_militia_fight_at_1_in_attack_and_cavalry_at_2_without_a_move():
    table = battle("militia=1,cavalry=1", "infantry=2")
    table(f"warfare clash voss all:infantry {EVEN}")
    assert totals(table) == (3, 4)


def test_cavalry_do_not_charge_in_an_outflank_which_may_be_bought_on_a_tie():
    table = battle("cavalry=1", "cavalry=1", road=4)
    table("warfare move 0,2", f"warfare clash --ok {EVEN}")
    table('warfare outflank --dice "voss=-1 odile=0"', 'ok --dice "voss=0 odile=0"')
    assert totals(table) == (2, 5)
    assert "stress card" in table("ok --dice voss=0000")
    assert war(table).decisions == ()


def test_an_outflank_with_style_gives_a_boost_and_one_that_fails_gives_no_clash():
    table = battle("infantry=1", "infantry=1")
    table(f"warfare clash --ok {EVEN}")
    assert "may try to outflank" in refusal(table, "warfare pass")
    table('warfare outflank --ok --dice "voss=+2 odile=0 voss=0 odile=0"')
    assert who(table, "voss").boosts == 1
    assert "strikes" not in table("undo", 'warfare outflank --ok --dice "voss=-2 odile=0"')


def test_great_barracks_redraws_a_clash_and_superb_barracks_keeps_the_better_of_two():
    table = armed().set("built.barracks=yes", "built.great-barracks=yes")
    battle("infantry=1,cannons=1", "infantry=2", table=table)
    table(f"warfare volley {EVEN}")
    table.refused("redraw")
    table("undo", f"warfare clash voss all:infantry {EVEN}", "redraw --dice odile=+3")
    assert totals(table) == (5, 4)
    table("undo 2")
    table.set("built.superb-barracks=yes")
    told = said(table, 'warfare clash voss all:infantry --dice "odile=-1 odile=+1 voss=0"')
    assert "by Superb Barracks" in told
    assert totals(table) == (3, 4)


def test_cannons_bring_down_a_keep_in_two_volleys():
    table = siege("cannons=3")
    table('warfare volley keep --dice "odile=++00 keep=-000"')
    assert totals(table) == (9, 5)
    table("absorb")
    assert who(table, "keep").marked == (("physical", 2),)
    assert who(table, "keep").consequences == (("minor", "Cracked Wall"),)
    table("warfare pass", 'warfare volley keep --ok --dice "odile=+++0 keep=0000"')
    assert (totals(table), war(table).rampart) == ((10, 6), None)
    table("warfare pass", "warfare move 0,0", "warfare end failure")
    assert table.world.regions["upper-reach"].rampart is None


def test_stress_on_a_rampart_is_capped_at_the_summed_siege_and_one_left_standing_is_whole_again():
    table = siege("catapults=2", road=2)
    assert "takes 2 physical" in said(table, 'warfare volley --ok --dice "odile=++++ keep=----"')
    assert totals(table) == (5, 2)
    table("warfare end failure")
    assert who(siege("catapults=2", table=table), "keep").marked == ()


def test_a_tie_against_a_rampart_gives_a_boost():
    table = siege("cannons=3")
    table('warfare volley keep --ok --dice "odile=-1 keep=0"')
    assert (who(table, "odile").boosts, who(table, "keep").marked) == (1, ())


def test_a_castle_has_armor_10_and_two_slots():
    castle = who(siege("cannons=1", region="north-ridge"), "castle")
    assert (castle.rank("armor"), castle.physical, castle.slots) == (10, 3, ("minor", "major"))
    assert len(castle.aspects) == 2


def test_a_rampart_keeps_attackers_out_and_shelters_all_within_who_may_shoot_out():
    table = siege("archers=2,cannons=1", "archers=1", road=2)
    assert "No attacker may enter" in refusal(table, "warfare move 0,0")
    assert "shelters" in refusal(table, "warfare volley voss")
    assert "shelters" in refusal(table, "warfare attack voss")
    assert "That takes Siege" in refusal(table, "warfare volley keep archers:keep")
    table("warfare pass", f"warfare volley --no-aim --ok {EVEN}", "warfare move 0,1 --as voss")
    assert who(table, "voss").zone == "0,1"


def test_one_volley_may_strike_both_the_rampart_and_a_force():
    more = foe("Kell") + force("kell", "militia=2", "0,1")
    table = siege("archers=2,cannons=3", more=more)
    dice = '--dice "odile=0 keep=0 odile=0 kell=0"'
    table(f"warfare volley kell 3cannons:keep 2archers:militia --ok {dice}")
    assert (who(table, "keep").marked, units(table, "kell")) == ((("physical", 1),), {"militia": 1})


def test_engineering_attacks_a_rampart_from_next_door_capped_at_its_rank():
    table = siege("infantry=1")
    assert "next to the rampart" in refusal(table, "warfare breach")
    told = table("warfare move 0,1", 'warfare breach --ok --dice "odile=+4 keep=-4"')
    assert "takes 3 physical stress (capped by Engineering)" in told


HERE = [Unit(id=f"{k}-{o}", kind=k, name=k, force="", owner=o) for k in ("ab", "cd") for o in "xy"]


@given(st.lists(st.text("abcdxyl.:+,* 0129", max_size=12) | st.text(max_size=8), max_size=3))
def test_any_text_is_refused_or_read_as_groups_that_can_be_written_back(typed):
    try:
        groups = read_groups(typed, HERE, HERE)
    except WarlogError as error:
        assert error.message
    else:
        assert read_groups([write_group(each, HERE, HERE) for each in groups], HERE, HERE) == groups
