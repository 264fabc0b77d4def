from pathlib import Path

import pytest

from tests.domain.encounters.warfare.field import (
    ALONE,
    BOTH,
    EVEN,
    armed,
    battle,
    cards_taken,
    foe,
    force,
    latest_check,
    opened,
    totals,
    war,
    who,
)


def test_a_force_has_the_movement_of_its_slowest_unit_and_a_long_move_is_its_action():
    table = battle("cavalry=2,catapults=1", "militia=1", road=5)
    table.refused("warfare move 0,1", "costs 3, and Odile's force has 2")
    table("warfare move 0,2")
    assert war(table).actor == "voss"


def test_one_step_is_always_affordable_and_leaves_the_action():
    more = '[[zones]]\nat = "0,3"\nobstacles = ["Marsh", "Woods"]\n'
    table = battle("cavalry=2,catapults=1", "militia=1", road=5, more=more)
    table.refused("warfare move 0,2", "costs 4")
    table("warfare move 0,3")
    table.refused("warfare move 0,2", "already moved")
    table("warfare volley")
    assert latest_check(table).actor.by == "1 catapult"


def test_infantry_and_cavalry_may_clash_after_a_long_move_but_their_commander_may_not_attack():
    table = battle("cavalry=1,infantry=1", "militia=2", road=5)
    table("warfare move 0,2")
    table.refused("warfare attack voss", "only the units")
    table.refused("warfare focus", "in order to attack")
    table(f"warfare clash voss all:militia {EVEN}")
    assert totals(table) == (5, 2)


def test_the_free_move_may_follow_the_action_but_a_long_one_may_not():
    table = battle("militia=1", "militia=1", road=5, voss_at="0,0")
    table("warfare focus")
    table.refused("warfare move 0,2 --as odile", "takes the action")
    table("warfare move 0,3 --as odile")
    assert who(table, "odile").zone == "0,3"
    assert war(table).actor == "voss"


@pytest.mark.parametrize(("tactics", "cards"), [(2, 0), (3, 1), (4, 1)])
def test_leaving_a_commander_of_equal_or_higher_tactics_costs_a_stress_card(tactics, cards):
    table = armed(skills="command=5,tactics=3")
    battle("militia=1", "militia=1", table=table, voss=f"tactics={tactics}")
    table("warfare move 0,1")
    assert cards_taken(table) == cards
    assert who(table, "odile").zone == "0,1"


def test_passing_through_costs_a_card_for_each_such_enemy():
    more = foe("Kell") + force("kell", "militia=1", "0,2")
    table = battle("cavalry=1", "militia=1", road=4, more=more)
    table('warfare move 0,1 --dice "odile=0000 odile=0000"')
    assert cards_taken(table) == 2


def test_a_force_that_marches_off_is_gone_while_the_rest_fight_on():
    table = battle("infantry=3", "militia=1", more=force("tam", "militia=1", "0,2"), start=BOTH)
    table("warfare withdraw --dice odile=0000")
    assert who(table, "odile").out
    assert [each.id for each in war(table).afield()] == ["voss", "tam"]


def test_a_force_leaves_the_map_only_by_an_edge_and_pays_1_for_the_step():
    table = armed()
    forces = force("odile", "militia=1", "1,2") + force("tam", "militia=1", "1,2")
    Path("square.toml").write_text(f'map = """\n.S.\n...\n...\n"""\n{forces}')
    table("warfare start --from square.toml", "warfare place captain 0,0", "warfare place")
    table.refused("warfare withdraw -1,2", "costs 3")
    table("warfare move 0,1", "warfare pass", "warfare pass", "warfare pass")
    table.refused("warfare withdraw", "not on the edge")


def test_a_characters_name_stands_for_their_zone():
    table = battle("militia=1", "militia=1", road=4)
    table.refused("warfare move odile", "already there")
    table("warfare move voss")
    assert who(table, "odile").zone == "0,2"


def test_no_path_leads_through_a_rampart():
    forces = force("odile", "cavalry=1", "1,0") + force("voss", "militia=1", "0,0")
    Path("pass.toml").write_text('map = ".S."\n' + foe("Voss") + forces)
    table = opened(f"--from pass.toml {ALONE} --in upper-reach")
    table.refused("warfare move -1,0", "The rampart bars -1,0")


def test_a_commander_who_is_taken_out_on_the_way_goes_no_further():
    table = battle("cavalry=1", "militia=1")
    table("warfare move 0,0 --dice odile=+000", "absorb --out")
    assert who(table, "novice").zone == "0,1"


def test_a_force_that_withdraws_is_safe_though_its_commander_falls_in_breaking_away():
    table = battle("infantry=3", "militia=1", more=force("tam", "militia=1", "0,2"), start=BOTH)
    table("warfare withdraw --dice odile=+000", "absorb --out")
    assert war(table).forces["odile"].left_by == "0,2"
    assert [each.id for each in war(table).fallen] == ["odile"]
    assert "novice" not in war(table).characters
