import pytest

from tests.domain.encounters.battle.field import band, enemy

WREN, HOB = band("Wren", "a5", "e"), enemy("Hob", "i5", "w")


@pytest.mark.parametrize(
    ("move", "extra", "faces", "told"),
    [
        (10, "", "3,3,4", "against move 10: margin 0"),
        (10, "", "3,4,4", "short by 1"),
        (10, "--bonus a --bonus b", "3,4,4", "10 +2 = 12"),
        (10, "--bonus a --penalty b --penalty c --penalty d", "3,4,4", "10 -2 = 8"),
        (10, "--bonus a --penalty b", "3,4,4", "move 10 (bonus: a; penalty: b): short by 1"),
        (2, "", "1,1,2", "a triumph, margin 0"),
        (10, "", "1,1,1", "a triumph, margin 7"),
        (19, "", "5,6,6", "a fumble, short by 1"),
        (19, "", "5,5,6", "move 19: margin 3"),
    ],
)
def test_a_check_is_three_dice_at_or_under_a_target(field, move, extra, faces, told):
    field.begun(WREN | {"move": move}, HOB)
    assert told in field(f"battle hustle b5 {extra} --dice {faces}")


def test_turns_run_from_the_highest_card_and_ties_go_by_advantage_and_then_roster(field):
    field.set_up(band("Wren"), band("Tam"), band("Odo"), enemy("Hob"), aggressor="enemy")
    field("battle begin --dice 'wren=9,1,2,3,4 tam=9,1,2,3,4 odo=13,1,2,3,4 hob=1,2,3,4,9'")
    field.refused("battle round odo=9", "holds 13, 4, 3, 2 and 1, and no 9")
    field("battle round odo=2")
    assert field.battle["order"] == ["hob", "wren", "tam", "odo"]
    assert field["odo"]["hand"] == [13, 4, 3, 1]


def test_an_exchange_is_five_rounds_and_brings_fresh_hands(field):
    field.begun(WREN, HOB).until("hob", round=5)("battle pass")
    assert (field.stage, field["wren"]["hand"]) == ("deal", [])
    field.refused("battle deal --dice wren=1,1,2,3,4", "5 different numbers")
    field("battle deal")
    assert (field.battle["exchange"], len(set(field["wren"]["hand"]))) == (2, 5)


def test_a_turn_has_one_snap_and_one_action_in_either_order(field):
    field.begun(WREN, HOB)("battle face n")
    assert field["wren"]["facing"] == "n"
    field.refused("battle fend", "already taken this turn's snap")
    field("battle move b5", "battle move h5 --as hob")
    field.refused("battle move g5", "already taken this turn's action")
    field.refused("battle fend --as wren", "It is Hob's move")
    field("battle fend")
    assert field.stage == "cards"


def test_a_maneuver_takes_up_to_speed_steps_round_walls_and_through_cover(field):
    field.begun(WREN, HOB, walls="b4 b5 b6", cover="c3")
    field.refused("battle move e5", "is 5 steps, and Wren may take 4")
    field.refused("battle move b5", "b5 is a wall")
    field.refused("battle move a7 b3", "is 6 steps")
    field("battle move c3 d3 --facing sw")
    assert (field["wren"]["area"], field["wren"]["facing"]) == ("d3", "sw")


def test_entering_an_opponents_area_ends_the_move(field):
    field.engaged(band("Wren", "a1"), enemy("Hob", "c1"), walls="b2 c2 d2")
    field.refused("battle move c1 d1", "the move ends there")
    field("battle move c1")
    assert field["wren"]["area"] == field["hob"]["area"]


def test_a_hustle_is_half_speed_and_a_failure_allows_only_the_facing(field):
    field.begun(WREN | {"speed": 5}, HOB)
    field.refused("battle hustle d5", "Wren may take 2")
    field("battle hustle c5 --dice 3,3,4", "battle pass", "battle hustle g5 --facing s --dice 3,4,4")
    assert (field["wren"]["area"], field["hob"]["area"], field["hob"]["facing"]) == (
        "c5",
        "i5",
        "s",
    )


def test_a_fend_lapses_and_an_abilitys_defences_do_not_accumulate(field):
    field.begun(WREN | {"defences": 2}, HOB)("battle fend", "battle pass")
    assert (field["wren"]["fend"], field["wren"]["defences"]) == (True, 2)
    field.until("wren")
    assert (field["wren"]["fend"], field["wren"]["defences"]) == (False, 2)


def test_undo_goes_back_by_turn_and_by_exchange(field):
    field.begun(WREN, HOB)("battle pass", "battle move h5", "undo turn")
    assert (field.battle["turn"], field["hob"]["area"]) == ("hob", "i5")
    field("undo exchange")
    assert (field.stage, field.battle["exchange"]) == ("cards", 1)
