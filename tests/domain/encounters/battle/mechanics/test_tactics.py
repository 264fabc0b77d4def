from tests.domain.encounters.battle.field import band, enemy
from tests.domain.encounters.battle.people import GARRICK, ODO, YSOLDE

HOB = enemy("Hob", "i5", "w")


def test_one_who_can_attack_does_and_then_fends(field):
    field.engaged(YSOLDE, GARRICK)
    assert field.offered[0] == "battle attack garrick --with sword"
    field("battle attack garrick --dice 6,6,6")
    assert field.offered[0] == "battle fend"
    assert not any(line.startswith(("battle attack", "battle charge", "battle move")) for line in field.offered)


def test_one_who_looks_the_wrong_way_turns_or_with_no_snap_left_charges(field):
    field.engaged(YSOLDE | {"facing": "w"}, GARRICK)
    assert field.offered[0] == "battle face e"
    field("battle fend")
    assert field.offered[0] == "battle charge garrick"


def test_one_who_is_out_of_reach_moves_closer_and_is_shown_the_cover(field):
    field.begun(band("Wren", "a5", "e"), HOB, cover="a5 b3")
    assert field.offered[:2] == ["battle move e5", "battle move b3"]
    assert "battle crouch" in field.offered


def test_an_ambusher_shows_itself_where_it_can_strike(field):
    field.begun(ODO | {"at": ["a1", "b5"]}, HOB, kind="ambush", cover="b1 b2 a2")
    assert field.offered[0] == "battle reveal b5 --as odo"
    assert "battle move off" in field.offered


def test_when_everyone_is_hidden_someone_shows_first(field):
    field.begun(HOB, band("Wren", "a5", revealed=True), kind="ambush", cover="a5 i5")
    field("battle hide --dice 1,2,2", "battle pass", "battle hide --dice 1,2,2", "battle pass", "battle round")
    assert field.offered[0].startswith("battle reveal")


def test_a_massacres_victim_makes_for_the_escape_tile_and_leaves(field):
    field.begun(enemy("Hob", "c5"), band("Wren", "i1", revealed=True), kind="massacre", escape=["e"])
    assert field.offered[0] == "battle move g5"
    field("battle move g5", "battle pass")
    assert field.until("hob").offered[0] == "battle leave"


def test_one_who_is_walled_in_surrenders(field):
    field.begun(band("Wren", "b2"), HOB, walls="a1 b1 c1 a2 c2 a3 b3 c3")
    assert field.offered[0] == "battle surrender"


def test_a_defender_dodges_first_if_that_is_likelier_and_it_can_pay_only_once(field):
    field.engaged(GARRICK, YSOLDE)
    field("battle pass", "battle attack garrick --dice 3,3,3")
    assert field.offered[0] == "battle dodge"
    field("undo 2", "battle fend", "battle pass", "battle attack garrick --dice 3,3,3")
    assert field.offered[0] == "battle parry"


def test_an_unaware_band_is_shown_a_step_toward_the_decoys(field):
    field.begun(band("Wren", "g5"), enemy("Hob", "a5"), kind="ambush", aggressor="enemy")
    assert field.offered[:2] == ["battle watch f5", "battle watch"]
