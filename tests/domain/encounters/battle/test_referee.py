from tests.domain.encounters.battle.field import band, enemy
from warlog.domain.encounters.battle.events.endings import FightEnded, ResultFixed
from warlog.domain.encounters.battle.pieces.outcomes import Survivor

WREN = band("Wren", "a5", "e")
HOB = enemy("Hob", "i5", "w")
PELL = enemy("Pell", "i9")


def test_turns_run_from_the_highest_card_and_ties_go_by_advantage_and_then_roster(field):
    field.set_up(band("Wren"), band("Tam"), band("Odo"), enemy("Hob"), aggressor="enemy")
    field("battle begin --dice 'wren=9,1,2,3,4 tam=9,1,2,3,4 odo=13,1,2,3,4 hob=1,2,3,4,9'")
    field.refused("battle round odo=9", "holds 13, 4, 3, 2 and 1, and no 9")
    field("battle round odo=2")
    assert field.battle["order"] == ["hob", "wren", "tam", "odo"]
    assert field["odo"]["hand"] == [13, 4, 3, 1]


def test_those_in_the_zone_play_one_card_each(field):
    field.begun(WREN, HOB, PELL)
    field("battle surrender pell", "battle pass", "battle pass")
    field.refused("battle round pell=10", "plays no card")
    field.refused("battle round wren=12,wren=11", "only one card")


def test_the_last_round_of_an_exchange_leaves_no_choice_of_card(field):
    field.begun(WREN, HOB).until("hob", round=4)
    field("battle pass")
    assert [line for line in field.offered if line.startswith("battle round")] == ["battle round"]


def test_an_exchange_is_five_rounds_and_brings_fresh_hands(field):
    field.begun(WREN, HOB).until("hob", round=5)
    field("battle pass")
    assert (field.stage, field["wren"]["hand"]) == ("deal", [])
    field.refused("battle deal --dice wren=1,1,2,3,4", "5 different numbers")
    field("battle deal")
    assert (field.battle["exchange"], len(set(field["wren"]["hand"]))) == (2, 5)


def test_a_turn_has_one_snap_and_one_action_in_either_order(field):
    field.begun(WREN, HOB)
    field("battle face n")
    assert field["wren"]["facing"] == "n"
    field.refused("battle fend", "already taken this turn's snap")
    field("battle move b5", "battle move h5 --as hob")
    field.refused("battle move g5", "already taken this turn's action")
    field.refused("battle fend --as wren", "It is Hob's move")
    field("battle fend")
    assert field.stage == "cards"


def test_a_fend_lapses_and_an_abilitys_defences_do_not_accumulate(field):
    field.begun(WREN | {"defences": 2}, HOB)
    field("battle fend", "battle pass")
    assert (field["wren"]["fend"], field["wren"]["defences"]) == (True, 2)
    field.until("wren")
    assert (field["wren"]["fend"], field["wren"]["defences"]) == (False, 2)


def test_undo_goes_back_by_turn_and_by_exchange(field):
    field.begun(WREN, HOB)
    field("battle pass", "battle move h5", "undo turn")
    assert (field.battle["turn"], field["hob"]["area"]) == ("hob", "i5")
    field("undo exchange")
    assert (field.stage, field.battle["exchange"]) == ("cards", 1)


def test_a_decoy_holds_the_zone(field):
    field.begun(WREN, HOB, kind="ambush")
    field("battle surrender hob")
    assert field.event(FightEnded).winner == "band"


def test_a_massacres_victims_get_out_only_by_the_escape_tile_and_within_the_limit(field):
    people = enemy("Hob", "h5", strength=9), enemy("Pell", "a5"), band("Wren", "e1")
    field.begun(*people, kind="massacre", escape=["e"])
    field("battle pass", "battle pass", "battle reveal e1", "battle surrender")
    field.until("hob")
    field("battle leave")
    assert field.fates() == {"hob": "escaped"}
    field.refused("battle leave", "is 9 steps")
    field.until("pell", exchange=2, round=5)
    field("battle pass")
    assert field.event(FightEnded) == FightEnded(winner="band", how="time")
    assert field.fates() == {"pell": "captured"}
    assert field.event(ResultFixed).survivors == (Survivor(who="hob", hits=9, markers=0),)


def test_a_massacre_stops_when_every_victim_is_gone_and_its_winner_is_fixed(field):
    field.begun(HOB, WREN | {"revealed": True}, kind="massacre")
    field("battle leave")
    assert field.event(FightEnded) == FightEnded(winner="band", how="cleared")
    assert field.fates() == {"hob": "escaped"}


def test_victims_who_are_out_share_the_doom_of_those_left_behind(field):
    people = band("Wren", "f5"), enemy("Hob", "g5", "e", strength=1, out_at=1), PELL
    field.begun(*people, kind="massacre", limit=1, doom="killed")
    field("battle reveal f5", "battle attack hob --ok --dice '3,3,3 6,6 6,6,4'")
    field.until("pell", round=5)
    field("battle pass")
    assert field.fates() == {"hob": "killed", "pell": "killed"}
