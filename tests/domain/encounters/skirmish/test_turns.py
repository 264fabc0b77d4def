import pytest

from tests.domain.fate.fights import MAP_M, aspects, duel, fight, totals, who


def on_the_map(hero, *places, foe="athletics=2"):
    foes = {f"Foe{n}": {"skills": foe, "at": at} for n, at in enumerate(places, 1)}
    return fight({"Mira": f"survival=1,{hero}"}, foes, map=MAP_M)


def turn(table):
    return table.state["encounter"]["turn"]


@pytest.fixture
def four():
    return fight(
        {"Maren": "survival=3", "Oswin": "survival=1"},
        {"Leader": "survival=3", "Minion": {"skills": "survival=2", "tier": "minion"}},
    )


def test_order_is_by_survival_and_the_quicker_delayer_can_force_the_slower(four):
    order = []
    for action in ("delay", "delay", "pass", "pass", "pass", "pass"):
        order.append(turn(four))
        four(f"skirmish {action}")
    assert order == ["maren", "leader", "minion", "oswin", "leader", "maren"]
    assert (turn(four), four.state["encounter"]["exchange"]) == ("maren", 2)


def test_a_delayer_steps_in_after_any_turn_and_nobody_acts_twice(four):
    four("skirmish delay", "skirmish pass", "skirmish pass --as maren")
    assert turn(four) == "minion"
    four.refused("skirmish pass --as leader", "no turn left")
    four("skirmish pass")
    four.refused("skirmish delay")


def test_a_side_gives_up_only_between_exchanges(four):
    four("skirmish pass")
    four.refused("skirmish concede", "between exchanges")
    assert "opposition gives up" in four(*["skirmish pass"] * 3, "skirmish concede autarch")


def test_undo_goes_back_by_turn_exchange_and_encounter(four):
    start = four.snapshot()
    four(*["skirmish pass"] * 4)
    second = four.snapshot()
    four("skirmish pass")
    leaders_turn = four.snapshot()
    four("skirmish advantage Mud", "ok", "undo turn")
    assert four.snapshot() == leaders_turn
    assert four.json("show --at exchange:2")["entry"] == second[0]
    four("undo exchange")
    assert four.snapshot() == second
    four("undo exchange")
    assert four.snapshot() == start
    four("undo encounter")
    assert four.state["encounter"] is None


def test_a_shot_needs_a_line_of_zones_and_distance_helps_the_defence():
    table = on_the_map("marksmanship=4", "2,0", "2,1", "2,2")
    for target in ("foe2", "foe3"):
        table.refused(f"skirmish attack {target}", "no shot")
    table.refused("skirmish attack foe1 --skill fighting")
    table.refused("skirmish attack foe1 --defend fighting")
    table('skirmish attack foe1 --dice "++00 0-00"')
    assert totals(table) == (6, 3)
    assert "takes 2 physical stress" in table("ok --boost")


def test_a_minion_absorbs_by_itself_until_it_cannot():
    table = fight(
        {"Oswin": "fighting=2,survival=9"},
        {"Thug": {"no_skill": True}},
        difficulty=3,
        changes=["oswin.stunts=powerful-attack"],
    )
    table('skirmish attack thug --dice "+++0 --00"')
    assert totals(table) == (7, 1)
    assert "marks physical box 2" in table("ok")
    assert "last foe has fallen" in table("skirmish pass", 'skirmish attack thug --dice "+++0 --00" --ok')


def test_the_defender_uses_the_better_skill_and_style_earns_a_boost():
    table = duel("athletics=3,fighting=1", "fighting=3")
    assert "Athletics +3" in table("skirmish pass", 'skirmish attack mira --dice "-0-0 +000" --ok')
    assert who(table)["boosts"] == 1


def test_only_an_enemy_can_be_attacked_and_only_with_a_weapon_skill(four):
    four.refused("skirmish attack oswin")
    four.refused("skirmish attack leader --skill will")


def test_a_long_move_is_the_action_and_leaving_enemies_costs_a_card_each():
    table = on_the_map("athletics=3,physique=3", "0,1", "0,1")
    table.refused("skirmish move 0,1 1,1 2,1", "costs 4")
    told = table('skirmish move 1,1 --dice "+0-0 ++00"')
    assert "3 physical stress (breaking away).\nMira takes 1 mental stress" in told
    assert who(table)["zone"] == "0,1"
    table("absorb", "absorb")
    assert (who(table)["zone"], turn(table)) == ("1,1", "foe1")


def test_a_mover_who_is_taken_out_goes_no_further():
    table = on_the_map("athletics=3", "0,1")
    table("skirmish move 1,1 --dice +000")
    assert "last hero has fallen" in table("absorb --out")


def test_one_zone_is_always_affordable_and_free_before_or_after_the_action():
    table = fight(
        {"Mira": "athletics=1,survival=1"},
        {"Troll": {"skills": "will=1", "at": "3,0"}},
        map="S . # .",
    )
    table.refused("skirmish move 2,0")
    table("skirmish move 1,0")
    table.refused("skirmish move 2,0")
    table.refused("skirmish delay")
    table("skirmish focus", "skirmish pass", "skirmish pass", "skirmish move 2,0 --as mira")
    assert (who(table)["zone"], turn(table)) == ("2,0", "troll")
    table.refused("skirmish move 1,0 --as mira")


def test_enemies_may_waive_the_cards():
    table = on_the_map("athletics=3", "0,1")
    assert "stress" not in table("skirmish move 1,1 --unopposed")


def test_the_greaves_lengthen_the_free_move():
    table = fight(
        {"Mira": "survival=1"},
        {"Troll": {"skills": "will=1", "at": "3,0"}},
        map="S . . .",
        changes=["built.kinetic-greaves=yes"],
    )
    table("skirmish move 2,0")
    assert turn(table) == "mira"


def test_whoever_keeps_an_advantage_up_defends_it_with_its_invokes():
    table = duel("stealth=3", "wits=4", difficulty=5)
    table(
        "skirmish advantage Hidden --dice +++0 --ok",
        'skirmish remove hidden --skill wits --defend stealth --dice "++00 0000"',
    )
    table("invoke hidden", "invoke hidden")
    assert totals(table) == (6, 7)
    table("ok")
    assert aspects(table) == {"Hidden": ("stronghold", 0)}


def test_an_advantage_that_nobody_keeps_up_is_removed_against_the_difficulty_less_two():
    table = duel("will=2", "will=4", difficulty=5)
    table(
        "skirmish pass",
        "skirmish advantage Smoke --kept-by nobody --dice 0 --ok",
        "skirmish remove smoke --dice +000",
    )
    assert totals(table) == (3, 3)
    assert "Mira takes 1 mental stress" in table("ok --dice -000")
    table("undo", "invoke smoke")
    assert totals(table) == (3, 5)


def test_an_advantage_aimed_at_an_enemy_is_defended_and_only_a_heros_failure_backfires():
    table = duel("will=2", "will=4")
    table('skirmish advantage Dazed --on troll --skill will --dice "0 0"')
    assert totals(table) == (2, 4)
    table("ok", "skirmish advantage Smoke --dice -4 --ok")
    assert aspects(table) == {"Dazed Gone Wrong": ("autarch", 1)}


def test_an_obstacle_can_be_invoked_but_not_removed():
    table = on_the_map("marksmanship=4", "2,0")
    table.refused("skirmish remove obstacle")
    table('skirmish attack foe1 --dice "0 0"', "invoke obstacle --as foe1")
    assert totals(table) == (4, 6)


def test_a_skill_placed_in_mid_fight_counts_at_once(table):
    table(
        "hero add Mira",
        "skirmish start --no-map",
        "skirmish foe Rat --cap 0",
        "hero skills mira fighting=4",
    )
    table('skirmish attack rat --dice "0 0"')
    assert totals(table) == (4, 0)


def test_the_board_fits_eighty_columns_and_a_finished_fight_can_be_stepped_through():
    table = on_the_map("marksmanship=4", "2,0")
    table('skirmish attack foe1 --dice "+1 0" --ok')
    board = table("show encounter")
    assert max(map(len, board.splitlines())) <= 80
    assert all(each in board for each in ("|0,2 Hero Start|", "@ Mira", "> Foe1", "[x][2]", "# Obstacle"))
    table("skirmish end success")
    assert "Mira attacks Foe1" in table("replay")
    assert table("replay --step").count("|0,2 Hero Start|") == 3
    assert "over" in table("show encounter")


def test_an_advantage_is_on_a_character_or_in_a_zone():
    table = fight({"Mira": "fighting=3"}, {"Troll": {"skills": "will=1", "at": "0,0"}}, map=MAP_M)
    table.refused("skirmish advantage Smoke --on troll --in 0,0", "not both")
