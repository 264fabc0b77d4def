from tests.domain.encounters.infiltration.house import FAILS, MISSES, SEIZES, House, with_heroes


def test_a_patrol_goes_straight_ahead_and_turns_about_at_a_wall_or_outside():
    house = House("OT..", "2,0 east")
    assert [house.next_exchange()["guard"].zone for _ in range(4)] == ["3,0", "2,0", "1,0", "2,0"]


def test_a_patrol_with_no_way_to_go_only_turns():
    house = House("OT.", "1,0 north").next_exchange()
    assert (house["guard"].zone, house.fight.facings["guard"]) == ("1,0", "south")


def test_an_unaware_guard_keeps_to_its_patrol_and_neither_attacks_nor_captures():
    house = House("OT.", "2,0 west")
    house("move 1,0 --done")
    house.until("guard")
    house.refused("move 1,0", "keeps to the patrol")
    house.refused("attack mira", "only an alerted guard attacks")
    house.refused("capture mira", "only an alerted guard captures")
    house.refused("focus", "minion cannot focus")
    house.refused("resolve", "for the heroes")
    house.refused("calm", "only a hero calms")


def test_one_line_walks_every_patrol_that_meets_nobody():
    house = House("OT.../_....", "2,0 w", "3,0 e", "2,1 e")
    house("move 1,0 --done")
    house.until("guard")("patrol")
    assert [each.zone for each in house.fight.guards] == ["2,0", "4,0", "3,1"]
    assert house.fight.actor == "guard"
    house.refused("patrol", "No guard has a quiet patrol")


def test_one_guard_patrols_in_and_detects_and_the_other_captures():
    table = with_heroes("tam.skills.disguise=3", "tam.skills.athletics=2")
    house = House("OT.", "2,0 west", "1,0 east", table=table)
    house("move 1,0 --as tam --done")
    house.until("guard")('detect --defend disguise --dice "guard=+000 tam=0000" --ok')
    assert house.settled == (5, 3)
    assert house.moods == ["alerted", "alerted"]
    house('capture --defend athletics --dice "guard-2=0000 tam=+000" --ok')
    assert house.settled == (4, 3)
    assert (house.fight.captured, house["tam"].marked) == (["tam"], ())
    assert [each.id for each in house.fight.standing()] == ["mira", "wren", "guard"]


def test_a_failed_detection_does_nothing_but_may_earn_the_hero_a_boost():
    house = House("OT", "1,0 n")
    house("move 1,0 --done")
    house.until("guard").refused("detect --defend will", "Stealth or Disguise")
    house(f"detect {MISSES}")
    assert (house.moods, house["mira"].boosts) == (["unaware"], 1)


def test_a_guard_who_ties_takes_a_stress_card_to_succeed():
    house = House("OT", "1,0 n")
    house("move 1,0 --done")
    house.until("guard")('detect --dice "guard=---0 mira=0000"')
    house.table("ok --dice +000")
    assert (house.moods, house["guard"].marked) == (["alerted"], (("physical", 1),))


def test_a_roused_guard_moves_freely_on_its_athletics_and_stays_roused():
    house = House("OT....", "5,0 e")
    house("pass", "guard guard suspicious")
    house.until("guard").refused("move 1,0", "costs 4, and Guard has 3")
    house("move 2,0")
    house.next_exchange().next_exchange()
    assert (house["guard"].zone, house.moods) == ("2,0", ["suspicious"])


def test_a_roused_guard_steps_up_to_a_hero_next_door_but_no_further():
    house = House("OT..", "3,0 e")
    house("move 2,0", "move 1,0 --done", "guard guard alerted")
    house.until("guard").refused("capture tam", "Tam is no hero within reach")
    house(f"capture mira {MISSES}")
    assert house["guard"].zone == "2,0"
    house.refused("move 3,0 --as guard", "already moved")


def test_an_alerted_guard_takes_a_stress_card_for_each_hero_it_leaves_unless_waived():
    house = House("OT.", "1,0 n", "1,0 n", "1,0 n")
    house("move 1,0 --done", "move 1,0 --done", "pass")
    house("guard guard alerted", "guard guard-2 alerted", "guard guard-3 suspicious")
    house('move 2,0 --done --dice "0000 0000"')
    assert house.cards_taken == {"breaking away": 2}
    house("move 2,0 --done --unopposed")
    assert house.cards_taken == {}
    house("move 2,0 --done")
    assert house.cards_taken == {}


def test_a_hero_taken_out_in_the_house_is_captured_and_the_guard_stays():
    house = House("OT", "1,0 n")
    house("move 1,0 --done", "guard guard alerted")
    house.until("guard")('attack mira --dice "guard=++00 mira=0000" --ok')
    house.table("absorb --out")
    assert (house.fight.captured, house["guard"].out) == (["mira"], False)


def test_a_hero_taken_out_before_going_in_is_not_captured():
    house = House("OT", "1,0 n")
    house("pass", "guard guard alerted")
    house.until("guard")('attack tam --dice "guard=0000 tam=0000" --ok')
    house.table("absorb --out")
    assert (house.fight.captured, house["tam"].out) == ([], True)


def test_guards_come_one_at_a_time_up_to_the_heroes_and_two_at_a_time_after_the_alarm():
    house = House("OT.A", "2,0 n")
    counts = []
    for _ in range(2):
        house.finish_exchange()("reinforce 1,0 --facing south")
        counts.append(len(house.fight.guards))
    assert house.moods == ["unaware"] * 3
    counts.append(len(house.finish_exchange().fight.guards))
    house.refused("reinforce 1,0", "fewer than the heroes")
    house("pass", "guard guard alerted")
    house.until("guard")("move 3,0 --done")
    assert (house.fight.exchange, house.moods) == (4, ["alerted"] * 3)
    for _ in range(2):
        house.finish_exchange().refused("reinforce --none", "2 guards are coming")
        house.refused("reinforce 1,0 1,0 1,0", "too many zones: 2 guards")
        house("reinforce 3,0", "reinforce outside")
        counts.append(len(house.fight.guards))
    assert (counts, house.moods) == ([2, 3, 3, 5, 7], ["alerted"] * 7)
    house('move 1,0 --dice "0000 0000"')
    house.refused("calm", "no guard can be calmed")
    house.refused("guard guard unaware", "stays alerted")


def test_a_new_guard_first_acts_in_the_next_exchange():
    house = House("OT.").finish_exchange()
    house("reinforce 1,0 --facing east --kind tough-guard")
    assert (house.fight.exchange, house.fight.waiting) == (2, ["tam", "wren", "tough-guard"])


def test_only_an_alerted_guard_ending_its_own_turn_there_sounds_the_alarm():
    house = House("OAT", "1,0 n", "2,0 n")
    house("pass", "guard guard suspicious")
    house.next_exchange()("move 1,0", f"advantage Smoke {FAILS} --skill lore")
    assert (house.moods, house.fight.sounded) == (["alerted", "unaware"], False)
    assert house.until("guard").table.offered[0] == "infiltration pass"
    house("pass")
    assert (house.moods, house.fight.sounded) == (["alerted", "alerted"], True)
    house("move 1,0")
    assert house["guard-2"].zone == "1,0"


def test_passing_through_an_alarm_or_leaving_with_a_captive_sounds_nothing():
    house = House("OTA.", "3,0 n", "2,0 n")
    house("move 2,0", "guard guard alerted", "guard guard-2 alerted")
    house.until("guard")("move 1,0 --unopposed", f"capture mira {SEIZES}")
    assert (house.fight.captured, house.fight.sounded) == (["mira"], False)


def test_a_move_after_the_last_action_of_an_exchange_still_brings_two_guards():
    house = House("OT.A", "1,0 n", "1,0 n", "2,0 n")
    house("pass", "guard guard-3 alerted")
    house.until("guard-3")("pass", "move 3,0 --as guard-3")
    assert (house.fight.sounded, house.fight.arriving) == (True, 2)
    house("reinforce")
    assert (house.fight.exchange, house.fight.actor, len(house.fight.waiting)) == (2, "mira", 7)


def test_a_capture_takes_one_from_each_side_of_the_count():
    house = House("OT.", *["1,0 n"] * 4, table=with_heroes(count=4))
    house("move 1,0 --done", "guard guard alerted")
    house.until("guard")(f"capture {SEIZES}")
    assert (house.finish_exchange().fight.exchange, len(house.fight.guards)) == (2, 3)


def test_a_hero_who_slips_out_as_the_exchange_ends_is_no_longer_counted():
    house = House("OT")
    house("withdraw", "withdraw", "move 1,0 --done", "reinforce --none", "pass")
    assert house.fight.arriving == 1
    house("move outside --as wren")
    assert house.fight is None


def test_undo_goes_back_by_turn_and_by_exchange():
    house = House("OT..", "2,0 e").next_exchange()
    start = house.table.snapshot()
    house("move 1,0 --done")
    turn = house.table.snapshot()
    house("move 1,0")
    house.table("undo turn")
    assert house.table.snapshot() == turn
    house.until("guard").table("undo exchange")
    assert house.table.snapshot() == start


def test_adding_no_guard_takes_no_zone():
    House("OT").finish_exchange().refused("reinforce 1,0 --none", "no guard is due")


def test_only_a_guard_detects_and_only_a_hero_within_its_reach():
    house = House("OT..", "3,0 n")
    house.refused("detect", "for a guard to do")
    house.until("guard").refused("detect", "No hero is within reach")


def test_a_guard_who_passes_openly_alerts_nobody():
    house = House("OT..", "3,0 n", "2,0 n")
    house("pass", "guard guard suspicious")
    house.until("guard")("move 1,0 --openly")
    assert (house["guard"].zone, house.moods) == ("1,0", ["suspicious", "unaware"])


def test_a_late_move_to_the_alarm_in_mid_exchange_brings_no_guard_until_its_end():
    house = House("OT.A", "2,0 n", "1,0 n")
    house("pass", "guard guard alerted")
    house.until("guard")("pass", "move 3,0 --as guard")
    assert (house.fight.sounded, house.fight.arriving, house.fight.actor) == (True, 0, "guard-2")


def test_the_table_rules_a_guards_state_or_facing_once_play_has_begun():
    house = House("OT.", "1,0 n")
    house.refused("guard guard alerted", "once play has begun")
    house("pass")
    house.refused("guard mira alerted", "for a guard")
    house.refused("guard guard unaware", "Give another state")
    house("guard guard --facing east")
    assert (house.fight.facings, house.moods) == ({"guard": "east"}, ["unaware"])


def test_nobody_takes_a_turn_while_guards_are_due():
    House("OT").finish_exchange().refused("move 1,0", "nobody's turn")


def test_a_guard_who_was_due_stays_away_if_a_hero_falls_before_it_is_placed():
    house = House("OT.", "1,0 n", table=with_heroes("mira.stunts=no-quarter-given"))
    house("move 1,0 --done", "pass", "withdraw", "guard guard alerted", "pass")
    assert house.fight.arriving == 1
    house('move 2,0 --as guard --dice "mira=---- guard=++++"')
    house.table("push", "ok --dice +000", "absorb --out --dice 0000")
    assert (house.fight.captured, house.fight.arriving, house.fight.exchange) == (["mira"], 0, 2)
