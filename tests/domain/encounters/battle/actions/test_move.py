from tests.domain.encounters.battle.field import band, enemy
from warlog.domain.encounters.battle.events.pursuit import Left
from warlog.domain.encounters.battle.pieces.individual import Exit

WREN = band("Wren", "a5", "e")
HOB = enemy("Hob", "i5", "w")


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


def test_walls_may_bar_every_way(field):
    field.begun(band("Wren", "b2"), HOB, walls="a1 b1 c1 a2 c2 a3 b3 c3")
    field.refused("battle move d2", "every way from b2 to d2")
    field.refused("battle leave", "every way from b2 to the edge.")


def test_walls_may_bar_a_victims_way_to_the_escape_tile(field):
    people = enemy("Hob", "a1"), band("Wren", "i5", revealed=True)
    field.begun(*people, kind="massacre", escape=["e"], walls="a2 b1")
    field.refused("battle leave", "to the edge of tile e")


def test_a_hustle_is_half_speed_and_a_failure_allows_only_the_facing(field):
    field.begun(WREN | {"speed": 5}, HOB)
    field.refused("battle hustle d5", "Wren may take 2")
    field("battle hustle c5 --dice 3,3,4")
    assert field["wren"]["area"] == "c5"
    field("battle pass", "battle hustle g5 --facing s --dice 3,4,4")
    assert (field["hob"]["area"], field["hob"]["facing"]) == ("i5", "s")


def test_a_failed_hustle_leaves_decoys_where_they_are(field):
    field.begun(band("Wren", "a5 a9"), HOB, kind="ambush")
    field("battle hustle b5 b9 --dice 3,4,4")
    assert field["wren"]["decoys"] == ["a5", "a9"]


def test_leaving_takes_one_step_from_the_border(field):
    field.begun(band("Wren", "e5"), band("Tam", "d5"), enemy("Hob", "i1"), kind="ambush")
    field.refused("battle leave", "is 5 steps, and Wren may take 4")
    field("battle pass", "battle reveal d5", "battle leave")
    assert field.event(Left) == Left(who="tam", exit=Exit(exchange=1, hidden=False, following=()))


def test_nobody_comes_back_from_off_the_map(field):
    field.begun(WREN, HOB)
    field.refused("battle move off a5", "so it comes last", status=2)


def test_to_follow_is_to_leave_after_an_opponent_who_has_left(field):
    field.begun(WREN, HOB, band("Tam", "a1"))
    field("battle leave")
    assert "battle leave --following wren" in field.offered
    field.refused("battle move h5 --following wren", "leave the zone altogether")
    field.refused("battle leave --following tam", "not an opponent who has fled")
    field("battle move off --following wren")
    assert field.event(Left).exit.following == ("wren",)


def test_nobody_is_followed_out_of_a_massacre(field):
    field.begun(HOB, WREN | {"revealed": True}, enemy("Pell", "i9"), kind="massacre")
    field("battle leave")
    field.refused("battle leave --following hob", "are not pursued")
