import pytest

from tests.domain.encounters.battle.field import band, enemy

YSOLDE = band("Ysolde", "e5", "e", fight=13, weapons=["sword"])
GARRICK = enemy("Garrick", "f5", "w", fight=11, move=12, strength=9, weapons=["sword"])
ODO = band("Odo", "b5", "e", operate=12, weapons=["sling", "spear", "bow"])


def fending(field):
    field.engaged(GARRICK, YSOLDE)("battle fend", "battle pass")
    field("battle attack garrick --dice 2,3,4")
    return field


def test_a_parry_and_a_dodge_cooperate(field):
    assert "margin 2. It costs the fend" in fending(field)("battle parry --dice 3,3,3")
    field.refused("battle parry", "already tried a parry")
    told = field("battle dodge --dice 2,3,4")
    assert "The attack is stopped" in told and "margin is 5 to 4" in told
    assert (field["garrick"]["hits"], field["garrick"]["guard"]) == (9, False)


def test_equal_margins_favour_the_earlier_turn(field):
    assert "is stopped" in fending(field)("battle parry --dice 3,3,3", "battle dodge --dice 3,3,4")
    field("battle pass", "battle round garrick=9", "battle attack garrick --dice 2,3,4")
    assert "not enough" in field("battle screen", "battle dodge --dice 2,3,3")


def test_a_failed_check_takes_nothing_from_the_other(field):
    told = fending(field)("battle parry --dice 6,6,4", "battle dodge --dice 1,3,3")
    assert "margin is 5 to 4" in told


def test_a_miss_ends_at_once_and_the_defender_spends_nothing(field):
    assert "and misses" in field.engaged(YSOLDE, GARRICK)("battle attack garrick --dice 5,5,4")
    assert (field.stage, field["garrick"]["guard"]) == ("turn", True)


def test_dice_are_read_as_attack_defence_effects_and_strength(field):
    told = field.engaged(YSOLDE, GARRICK)("battle attack garrick --ok --dice '2,3,4 6,6,4 2,4,5,6 2,3,4'")
    assert "deal 1+2+2+4. 0 hits left" in told and "9 against strength 9: margin 0" in told


def test_overflow_forces_strength_checks_and_two_markers_put_one_out(field):
    field.engaged(YSOLDE, GARRICK, enemy("Hob", "i9"))
    for effects, strength, markers, told in [
        ("2,4,5,6", "2,3,4", 0, "needed margin 0"),
        ("1,1,3,4", "1,2,3", 1, "margin 3. It needed margin 5"),
        ("1,2,2,3", "1,2,2", 2, "= 7 (penalty: injured): margin 2. It needed margin 4"),
    ]:
        field.until("ysolde")("battle attack garrick --dice 3,3,3")
        assert told in field(f"battle take --dice '{effects} {strength}'")
        assert (field["garrick"]["hits"], field["garrick"]["markers"]) == (0, markers)
        field("battle pass")
    assert (field["garrick"]["area"], field.battle["turn"]) == (None, "hob")
    field.until("ysolde").refused("battle attack garrick", "Garrick is out")


@pytest.mark.parametrize(
    ("damage", "strength", "markers"),
    [(8, "", 0), (21, "1,2,2", 1), (21, "1,2,3", 2), (19, "", 1), (31, "", 2)],
)
def test_each_ten_of_overflow_is_a_marker_before_the_check(field, damage, strength, markers):
    maul = {"maul": {"dice": 1, "damage": [damage] * 3}}
    field.engaged(YSOLDE | {"weapons": ["maul"]}, GARRICK, weapons=maul)
    field("battle attack garrick --dice 3,3,3", f"battle take --dice '1 {strength}'")
    assert field["garrick"]["markers"] == markers


def test_penalties_do_not_pile_up(field):
    field.engaged(ODO, enemy("Hob", "g5", "w"), cover="g5")
    told = field("battle attack hob --with sling --dice 3,4,4")
    assert "operate 12 -2 = 10 (penalty: long range; penalty: cover): short by 1" in told
    assert "past the free range of 3" in told and "3 lines obscured at g5" in told


def test_reach_is_one_unless_the_weapon_lengthens_it_and_a_bow_shoots_at_any_distance(field):
    field.engaged(ODO, enemy("Hob", "e5"), enemy("Pell", "d5"), enemy("Nan", "c5"))
    field.refused("battle attack hob --with spear", "distance is 3, and the reach of the spear is 2")
    field.refused("battle attack pell --with unarmed", "out of reach")
    assert "against fight 10:" in field("battle attack pell --with spear")
    assert "against operate 12:" in field("undo", "battle attack nan --with bow")
    assert "No cover" in field("undo", "battle attack hob --with bow")


def test_a_weapon_may_name_another_score(field):
    club = {"club": {"score": "strength", "dice": 2, "damage": [1, 2, 3]}}
    field.engaged(YSOLDE | {"weapons": ["club"]}, GARRICK, weapons=club)
    assert "against strength 10" in field("battle attack garrick --with club")


def test_nobody_attacks_through_a_wall_or_behind_their_back(field):
    field.engaged(ODO, enemy("Hob", "g5"), enemy("Pell", "a5"), walls="e5")
    field.refused("battle attack hob", "blocked by the wall at e5")
    refusal = field.refused("battle attack pell")
    assert "wholly behind Odo" in refusal and "battle face w" in refusal


def test_the_flanked_cannot_parry_and_dodge_with_a_penalty(field):
    field.engaged(YSOLDE, GARRICK | {"facing": "e"})
    assert "to the west, is behind the flank line" in field("battle attack garrick --dice 3,3,3")
    field.refused("battle parry", "is flanked")
    assert "move 12 -2 = 10 (penalty: flanked)" in field("battle dodge")


def test_a_ranged_attack_can_be_parried_only_within_the_attackers_own_reach(field):
    field.engaged(ODO, enemy("Hob", "e5", "w"), enemy("Pell", "d5", "w"))
    field("battle attack hob --with bow --dice 3,3,3")
    field.refused("battle parry", "beyond Odo's reach")
    field("undo", "battle attack pell --with bow --dice 3,3,3")
    field.refused("battle counter", "Only a reach attack")
    assert "is stopped" in field("battle parry --dice 1,2,2")


def test_a_charge_costs_the_guard_and_has_a_penalty(field):
    field.begun(YSOLDE | {"at": ["c5"]}, GARRICK | {"at": ["h5"]}, enemy("Hob", "i1"))
    field.refused("battle charge hob", "cannot get within reach")
    assert "fight 13 -2 = 11 (penalty: charging)" in field("battle charge garrick --to g5")
    assert (field["ysolde"]["area"], field["ysolde"]["guard"]) == ("g5", False)


def test_crouching_helps_a_dodge_from_cover_until_one_moves(field):
    field.engaged(enemy("Hob", "g5", "w"), ODO, cover="g5 h5")
    field("battle crouch", "battle pass")
    field.refused("battle crouch", "no cover at b5")
    shoot = "battle attack hob --with bow --dice 1,2,3"
    assert "move 10 +2 = 12 (bonus: crouching)" in field(shoot, "battle dodge")
    assert "against move 10:" in field("undo 3", "battle move h5", shoot, "battle dodge")


def test_a_counter_lets_the_attacker_call_it_off_or_trade_blows(field):
    fending(field)
    assert "11 -2 = 9 (penalty: counter)" in field("battle counter --dice 1,2,2")
    assert "Ysolde is countered" in field("battle take")
    assert "calls the attack off" in field("battle relent")
    assert (field["ysolde"]["hits"], field["garrick"]["hits"]) == (10, 9)
    field("undo", "battle press --dice '1,1,1,1 4,4,4,1'")
    assert (field["ysolde"]["hits"], field["garrick"]["hits"]) == (3, 5)


def test_both_blows_of_a_counter_land_together_and_may_leave_no_winner(field):
    frail = {"strength": 1, "out_at": 1}
    field.engaged(YSOLDE | frail, GARRICK | frail)
    field("battle attack garrick --dice 3,3,3", "battle counter --dice 1,2,2", "battle take")
    assert "Neither side holds" in field("battle press --dice '6,6,6,6 6,6,6,6'")
    assert "Out: Ysolde and Garrick" in field("battle finish")


def test_a_defence_may_still_dodge_after_a_counter_and_only_one_goes_to_an_attack(field):
    field.engaged(YSOLDE, GARRICK | {"defences": 2})("battle attack garrick --dice 3,3,3")
    field("battle counter --dice 1,2,2", "battle dodge --dice 1,2,2", "battle press --dice 1,1,1,1")
    assert (field["ysolde"]["hits"], field["garrick"]["hits"]) == (6, 9)
    field("undo 3", "battle dodge --dice 6,6,4")
    field.refused("battle parry --spend defence", "only with the guard")


def test_a_triumph_may_trigger_each_stunt_once_after_the_attack(field):
    field.engaged(YSOLDE, GARRICK, stunts=[{"name": "Cart", "note": "It rolls"}])
    field("battle attack garrick --dice 1,1,1", "battle dodge --dice 1,1,2")
    field("battle take --dice 1,1,1,1", "battle pass --as ysolde")
    assert "Garrick turns Cart on Ysolde. It rolls." in field("battle stunt cart --dice 4,6")
    assert field["ysolde"]["hits"] == 5
    field("battle pass", "battle attack ysolde --dice 1,1,1", "battle take --dice 1,1,1,1")
    assert field.stage == "turn"


def test_one_who_is_put_out_triggers_no_stunt(field):
    field.engaged(YSOLDE, GARRICK | {"out_at": 1}, enemy("Hob", "i9"), stunts=[{"name": "Cart"}])
    field("battle attack garrick --dice 1,2,2", "battle parry --dice 1,1,2")
    assert "is out" in field("battle take --dice '6,6,6,6 6,6,4'")
    assert field.stage == "turn"


def unguarded(field, *order, round=2):
    """Tam's attack has drawn Pell's guard, and Ysolde's has just hit."""
    people = {"pell": enemy("Pell", "f5", "w"), "tam": band("Tam", "e4", "se"), "ysolde": YSOLDE}
    field.engaged(*(people[id] for id in order)).until("tam", round=round)
    field("battle attack pell --dice 3,3,4")
    field.refused("battle screen", "still has a guard")
    field("battle dodge --dice 1,2,2", "battle pass", "battle attack pell --dice 4,4,5")
    return field


def test_screening_after_ones_turn_plays_next_rounds_card_and_outlasts_that_turn(field):
    unguarded(field, "pell", "tam", "ysolde")
    assert "the 10, is tilted" in field("battle screen --card 10")
    field("battle parry --dice 1,2,2", "battle pass")
    field.refused("battle round pell=11", "already played the 10")
    field("battle round")
    assert (field.battle["order"], field["pell"]["hand"]) == (["tam", "pell", "ysolde"], [11, 9])
    assert "costs the defence" in field("battle attack pell --dice 3,3,4", "battle dodge --dice 1,2,2")
    field("battle pass")
    assert field["pell"]["guard"] and "has no action" in field.refused("battle attack tam")
    field("battle face w", "battle attack pell --dice 4,4,5")
    assert "costs the defence" in field("battle dodge --dice 1,2,2")
    field("battle pass")
    assert field["pell"]["screening"]
    field("battle round")
    assert not field["pell"]["screening"]


def test_screening_before_ones_turn_tilts_this_rounds_card(field):
    unguarded(field, "tam", "ysolde", "pell")
    assert "This round's card is tilted" in field("battle screen")
    assert "costs the action" in field("battle dodge --dice 1,2,2", "battle pass")
    field("battle pass", "battle round")
    assert not field["pell"]["screening"]


def test_screening_late_in_round_five_tilts_the_first_card_of_the_next_hand(field):
    unguarded(field, "pell", "tam", "ysolde", round=5)
    field("battle screen", "battle dodge --dice 1,2,2")
    field.until("pell", exchange=2).refused("battle move a1", "has no action")


def test_a_fend_bars_screening_only_where_it_could_be_used(field):
    people = enemy("Pell", "f5", "w"), band("Tam", "e4", "se"), YSOLDE, band("Nan", "g5", "w")
    field.engaged(*people)("battle fend", "battle pass", "battle attack pell --dice 3,3,4")
    field("battle dodge --dice 1,2,2", "battle pass", "battle attack pell --dice 4,4,5")
    field.refused("battle screen", "still has a defence")
    field("undo", "battle pass", "battle attack pell --dice 3,3,4", "battle screen")
    assert field["pell"]["screening"]
