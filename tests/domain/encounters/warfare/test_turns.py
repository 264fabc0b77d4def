from pathlib import Path

import pytest

from tests.domain.encounters.warfare.field import (
    EVEN,
    advantages,
    armed,
    battle,
    foe,
    force,
    refusal,
    said,
    totals,
    units,
    war,
    who,
)

KILL = '--ok --dice "odile=+4 voss=-4"'
BOTH = "--against crescent-hold --heroes odile,tam"


def test_commanders_act_by_command_with_the_stronghold_first_on_ties_and_champions_beside_them():
    more = foe("Kell", "command=6") + force("kell", "militia=1", "0,0")
    table = battle("militia=1", "militia=1", voss="command=5", champions=["tam"], more=more)
    assert [war(table).actor, *war(table).waiting] == ["kell", "odile", "tam", "voss"]
    assert "order of Command" in refusal(table, "warfare pass --as odile")
    table("warfare pass")
    assert "order of Command" in refusal(table, "warfare pass --as voss")
    table("warfare pass --as tam")
    assert [war(table).actor, *war(table).waiting] == ["odile", "voss"]


def test_a_side_orders_its_own_ties():
    more = foe("Kell") + force("kell", "militia=1", "0,0")
    table = battle("militia=1", "militia=1", more=more)
    table("warfare pass", "warfare pass --as kell")
    assert war(table).actor == "voss"


def test_a_force_has_the_movement_of_its_slowest_unit_and_a_long_move_is_its_action():
    table = battle("cavalry=2,catapults=1", "militia=1", road=5)
    assert "costs 3, and Odile's force has 2" in refusal(table, "warfare move 0,1")
    table("warfare move 0,2")
    assert war(table).actor == "voss"


def test_one_step_is_always_affordable_and_leaves_the_action():
    more = '[[zones]]\nat = "0,3"\nobstacles = ["Marsh", "Woods"]\n'
    table = battle("cavalry=2,catapults=1", "militia=1", road=5, more=more)
    assert "costs 4" in refusal(table, "warfare move 0,2")
    table("warfare move 0,3")
    assert "already moved" in refusal(table, "warfare move 0,2")
    assert "shoots at" in table("warfare volley")


def test_infantry_and_cavalry_may_clash_after_a_long_move_but_their_commander_may_not_attack():
    table = battle("cavalry=1,infantry=1", "militia=2", road=5)
    table("warfare move 0,2")
    assert "only the units" in refusal(table, "warfare attack voss")
    table.refused("warfare focus")
    table(f"warfare clash voss all:militia {EVEN}")
    assert totals(table) == (5, 2)


def test_the_free_move_may_follow_the_action_but_a_long_one_may_not():
    table = battle("militia=1", "militia=1", road=5, voss_at="0,0")
    table("warfare focus")
    assert "takes the action" in refusal(table, "warfare move 0,2 --as odile")
    table("warfare move 0,3 --as odile")
    assert (who(table, "odile").zone, war(table).actor) == ("0,3", "voss")


@pytest.mark.parametrize(("tactics", "cards"), [(2, 0), (3, 1), (4, 1)])
def test_leaving_a_commander_of_equal_or_higher_tactics_costs_a_stress_card(tactics, cards):
    table = armed(skills="command=5,tactics=3")
    battle("militia=1", "militia=1", table=table, voss=f"tactics={tactics}")
    told = table(f"warfare move 0,1 {'--dice odile=+000' * cards}")
    assert (told.count("takes 1 stress card"), who(table, "odile").zone) == (cards, "0,1")


def test_passing_through_costs_a_card_for_each_such_enemy():
    more = foe("Kell") + force("kell", "militia=1", "0,2")
    table = battle("cavalry=1", "militia=1", road=4, more=more)
    assert "takes 2 stress cards" in table('warfare move 0,1 --dice "odile=0000 odile=0000"')


def test_a_champion_moves_with_the_force_and_takes_only_heroic_actions():
    table = battle("militia=5", "militia=1", road=4, champions=["tam"])
    table("warfare move 0,2", "warfare pass")
    assert who(table, "tam").zone == "0,2"
    assert "champion" in refusal(table, "warfare clash")
    assert "champion" in refusal(table, "warfare move 0,1")
    table('warfare attack voss --ok --dice "tam=+4 voss=0"')
    assert (totals(table), who(table, "voss").marked) == ((6, 2), (("physical", 2),))


def test_a_shot_at_a_character_is_met_with_athletics_and_the_range():
    table = battle("militia=1", "militia=1", voss_at="0,0")
    table(f"warfare attack voss {EVEN}")
    assert totals(table) == (2, 3)


def test_units_lend_their_skill_to_an_advantage_and_shoot_it_against_the_distance():
    table = battle("archers=3,infantry=1", "militia=1", road=4, voss_at="0,0")
    table("warfare advantage Smoke --unit archers --in 0,0 --dice odile=+1")
    assert totals(table) == (4, 3)
    table("undo", "warfare advantage Wedge --unit infantry --ok --dice odile=0")
    assert (totals(table), advantages(table)) == ((5, 2), {"Wedge": 2})
    table('warfare remove wedge --skill command --ok --dice "voss=+2 odile=0"')
    assert advantages(table) == {}


def felled():
    """Voss, who has no boxes to speak of, is cut down by Odile before his turn."""
    more = foe("Kell", "command=1") + force("kell", "militia=1", "0,0")
    table = armed(skills="command=5,fighting=9")
    battle("militia=1", "infantry=4", table=table, more=more)
    table("warfare attack voss --ok --dice 'odile=0 voss=0'")
    return table


def test_a_novice_keeps_all_of_a_fallen_commanders_units_and_acts_at_command_0():
    table = felled()
    novice = who(table, "novice")
    assert (novice.skills.total, novice.physical, novice.mental, novice.slots) == (0, 0, 0, ())
    assert (war(table).forces["voss"].commander, units(table, "voss").total()) == ("novice", 4)
    assert [war(table).actor, *war(table).waiting] == ["kell", "novice"]


def test_a_novice_cannot_leave_the_enemy_and_is_replaced_on_any_stress():
    table = felled()
    table("warfare pass")
    assert "A novice cannot" in refusal(table, "warfare move 0,1")
    assert "A novice cannot" in refusal(table, "warfare withdraw")
    table("warfare pass", "warfare attack novice --ok --dice 'odile=-4 novice=+4'")
    assert war(table).forces["voss"].commander == "novice-2"


def test_a_novice_gets_no_second_turn_and_spends_the_heros_fate_points_with_champions_kept():
    table = battle("infantry=1", "infantry=1", champions=["tam"])
    table("warfare move 0,1 --dice odile=+000", "absorb --out")
    assert (who(table, "novice").zone, war(table).waiting) == ("0,1", ["voss"])
    assert war(table).champions == {"tam": "odile"}
    table("warfare pass", "warfare move 0,1 --unopposed", "warfare clash --dice 'voss=0 novice=0'")
    table("invoke 'Drilled Daily' --as novice")
    assert who(table, "odile").fate_points == 1
    table("warfare end failure")
    assert table.world.heroes["odile"].status == "free"


def routed(tam_at="0,3"):
    more = force("tam", "militia=1", tam_at)
    table = battle("militia=1", "cavalry=3", road=4, voss="command=6", more=more, start=BOTH)
    table("warfare move 0,3", "warfare clash odile --ok --dice 'voss=0 odile=0'")
    return table


def test_a_routed_hero_takes_a_consequence_and_may_become_a_friends_champion():
    table = routed()
    assert "must take a consequence" in refusal(table, "warfare continue")
    table("warfare rally Shamed --slot major")
    assert who(table, "odile").consequences == (("major", "Shamed"),)
    assert (war(table).champions, war(table).actor) == ({"odile": "tam"}, "odile")
    table("undo", "warfare rally --out")
    assert who(table, "odile").out
    assert "novice" not in war(table).characters
    table("warfare end failure")
    assert table.world.heroes["odile"].consequences["minor"].text == "Routed"


def test_a_routed_commander_with_no_friend_near_is_out_with_the_champions():
    more = foe("Kell") + foe("Ash") + force("kell", "militia=1", "0,0")
    table = battle("cavalry=2", "militia=1", more=more)
    table("warfare attach ash voss", f"warfare clash voss {KILL}")
    assert (who(table, "voss").out, who(table, "ash").out) == (True, True)
    assert (len(who(table, "voss").consequences), who(table, "ash").consequences) == (1, ())


def test_with_no_slot_free_a_routed_commander_is_out_though_a_friend_is_near():
    more = foe("Kell") + foe("Ash").replace("lieutenant", "minion")
    more += force("ash", "militia=1", "0,2", ["kell"])
    table = battle("cavalry=2", "militia=1", more=more)
    table("warfare clash ash --ok --dice 'odile=+4 ash=0'")
    assert (who(table, "ash").out, war(table).champions) == (True, {"kell": "voss"})


def entered():
    table = battle("infantry=1", "infantry=1", voss_at="0,1", voss="command=1")
    table("warfare move 0,0")
    return table


def test_the_attacker_wins_only_as_an_exchange_begins():
    table = entered()
    assert war(table).actor == "voss"
    assert "holds the strategic zone" in said(table, "warfare move 0,2") + table("warfare pass")
    assert table.world.departed[0].won is True


def test_a_defender_who_follows_in_denies_the_win_even_with_the_exchanges_last_step():
    table = entered()
    assert "may still step" in table("warfare focus")
    table("warfare move 0,0")
    assert (war(table).exchange, war(table).actor) == (2, "odile")
    assert "holds the strategic zone" in table("undo", "warfare continue")


def test_a_side_that_marches_off_loses_with_its_units_intact():
    table = battle("infantry=3", "militia=1", voss_at="0,0", champions=["tam"])
    assert "The attacker has no unit left" in said(table, "warfare withdraw")
    assert table.stronghold["units"]["infantry"] == 5


def test_a_force_that_marches_off_is_gone_while_the_rest_fight_on():
    table = battle("infantry=3", "militia=1", more=force("tam", "militia=1", "0,2"), start=BOTH)
    table("warfare withdraw --dice odile=0000")
    assert who(table, "odile").out
    assert [each.id for each in war(table).afield()] == ["voss", "tam"]


def test_a_force_leaves_the_map_only_by_an_edge_and_pays_1_for_the_step():
    table = armed()
    rows = "\n".join([".S.", "...", "..."])
    forces = force("odile", "militia=1", "1,2") + force("tam", "militia=1", "1,2")
    Path("square.toml").write_text(f'map = """\n{rows}\n"""\n{forces}')
    table("warfare start --from square.toml", "warfare place captain 0,0", "warfare place")
    assert "costs 3" in refusal(table, "warfare withdraw -1,2")
    table("warfare move 0,1", "warfare pass", "warfare pass", "warfare pass")
    assert "not on the edge" in refusal(table, "warfare withdraw")


def test_a_side_concedes_only_between_exchanges():
    table = battle("infantry=1", "infantry=1")
    table("warfare pass")
    table.refused("warfare concede autarch")
    assert "The defender gives up" in table("warfare pass", "warfare concede autarch")


def test_undo_goes_back_by_turn_and_by_exchange():
    table = battle("infantry=1", "infantry=1", road=5)
    table("warfare pass", "warfare pass", "warfare move 0,3", "warfare pass", "warfare move 0,1")
    table("undo turn")
    assert (who(table, "voss").zone, who(table, "odile").zone) == ("0,2", "0,3")
    table("undo exchange")
    assert (war(table).exchange, who(table, "odile").zone) == (2, "0,4")
