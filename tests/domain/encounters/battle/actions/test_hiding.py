from tests.domain.encounters.battle.field import band, enemy
from warlog.domain.encounters.battle.events.attacks import Attacked
from warlog.domain.encounters.battle.events.hiding import DecoysSpotted, Revealed
from warlog.domain.encounters.battle.events.pursuit import Left
from warlog.domain.encounters.battle.events.turns import Tried
from warlog.domain.encounters.battle.pieces.check import Modifiers
from warlog.domain.encounters.battle.pieces.individual import Exit

ODO = band("Odo", "b5 b9", operate=12, weapons=["sling"])
HOB = enemy("Hob", "g5", "w")


def spotted(field):
    """The decoys that the last command found, each as its area and who found it."""
    return [(str(each.area), each.by) for each in field.event(DecoysSpotted).sightings]


def test_a_hidden_individual_is_decoys_which_each_move_and_are_not_attacked(field):
    field.begun(ODO, HOB, kind="ambush")
    field.refused("battle attack hob", "must first be revealed")
    field.refused("battle hide", "already hidden")
    field.refused("battle move b1 g9", "is 5 steps")
    field.refused("battle move b4 b8 b7", "has 2 decoys in the zone")
    field("battle move b1 f9")
    assert (field["odo"]["area"], field["odo"]["decoys"]) == (None, ["b1", "f9"])
    field("battle reveal f9 --facing sw")
    assert [field["odo"][key] for key in ("area", "facing", "decoys")] == ["f9", "sw", []]


def test_a_free_reveal_is_at_a_decoy_of_ones_own_and_on_ones_own_turn(field):
    field.begun(ODO, band("Tam", "a1"), HOB, kind="ambush")
    field.refused("battle reveal a1 --as tam", "only on its own turn")
    field.refused("battle reveal", "name the decoy at")
    field.refused("battle reveal a1", "name the decoy at")
    field("battle reveal b5")
    field.refused("battle reveal b9", "has no decoy in the zone")


def test_a_surprise_attack_has_one_bonus_among_the_penalties(field):
    field.begun(ODO, HOB | {"sight": 2}, kind="ambush", cover="g5")
    field("battle reveal b5", "battle attack hob")
    check = field.event(Attacked).check
    assert check.modifiers == Modifiers(bonuses=("surprise",), penalties=("long range", "cover"))
    assert check.target == 10
    field("undo 2", "battle hustle c5 --dice 1,2,3", "battle pass", "battle pass", "battle round")
    field("battle hustle d5 --dice 1,2,3", "battle reveal d5", "battle attack hob --dice 3,4,4")
    check = field.event(Attacked).check
    assert check.modifiers == Modifiers(bonuses=("surprise",), penalties=("cover",))
    assert (check.target, check.margin) == (12, 1)


def test_surprise_flanks_even_within_one_area_and_lasts_only_that_turn(field):
    field.begun(band("Odo", "f5"), HOB | {"facing": "e"}, kind="ambush")
    field("battle reveal f5", "battle charge hob --to g5 --dice 6,6,4")
    assert field.event(Attacked).attack.flanked
    field("battle pass")
    field.until("odo")
    field("battle attack hob")
    assert not field.event(Attacked).attack.flanked


def test_the_unaware_only_watch_and_step_toward_the_nearest_decoy(field):
    field.begun(HOB, ODO, kind="ambush")
    assert not field["hob"]["guard"]
    field.refused("battle fend", "not the time")
    field.refused("battle watch h5", "toward the nearest decoy")
    field("battle watch --facing n --dice 3,4,4")
    assert (field["hob"]["area"], field["hob"]["facing"]) == ("g5", "w")
    field("undo", "battle watch --facing n --dice 3,3,4")
    assert (field["hob"]["area"], field["hob"]["facing"]) == ("f5", "n")


def test_an_unaware_band_steps_where_it_likes(field):
    field.begun(band("Wren", "g5"), enemy("Hob", "a5"), kind="ambush", aggressor="enemy")
    field("battle watch h6 --dice 3,3,4")
    assert field["wren"]["area"] == "h6"


def test_the_side_turns_aware_at_the_end_of_the_turn_in_which_an_ambusher_shows(field):
    field.begun(ODO, band("Tam", "a1"), HOB, kind="ambush")
    field("battle reveal b5", "battle attack hob --dice 2,3,4", "battle screen", "battle dodge --dice 1,1,3")
    assert field.battle["unaware"] == "enemy"
    field("battle pass")
    assert (field.battle["unaware"], field["hob"]["guard"]) == (None, True)
    field.until("hob").refused("battle move f5", "has no action")
    field.refused("battle attack tam", "decoys cannot be attacked")


def test_an_ambusher_revealed_at_set_up_alerts_the_other_side_at_once(field):
    field.set_up(band("Odo", "f5"), HOB, kind="ambush")
    field("battle begin")
    assert spotted(field) == [("f5", "hob")]
    field("battle discard")
    assert field.offered[0] == "battle reveal f5 --as odo"
    field.refused("battle discard", "last decoy")
    field("battle reveal")
    assert (field.battle["unaware"], field["hob"]["guard"]) == (None, True)


def test_an_ambusher_may_start_in_the_open(field):
    field.begun(band("Odo", "a5", revealed=True), HOB, kind="ambush")
    assert (field["odo"]["area"], field.battle["unaware"]) == ("a5", None)


def test_a_decoy_is_spotted_within_sight_ahead_and_by_three_clear_sight_lines(field):
    field.begun(band("Odo", "a5", decoys=5, speed=9), HOB, kind="ambush", cover="e3")
    field("battle move c5 h5 e3 d6 e7")
    assert spotted(field) == [("d6", "hob"), ("e7", "hob")]
    field("battle discard e7", "battle reveal d6")
    assert (field["odo"]["area"], field.stage) == ("d6", "turn")


def test_spotted_decoys_are_settled_before_any_other(field):
    field.begun(ODO, band("Tam", "a1"), HOB, kind="ambush")
    field("battle move d5")
    field.refused("battle reveal a1 --as tam", "Settle those that are")


def test_a_decoy_is_given_up_only_if_it_is_spotted_or_another_has_left(field):
    field.begun(ODO, HOB, kind="ambush")
    field.refused("battle discard b9", "is spotted or has left the zone")
    field("battle pass")
    field.refused("battle discard b9", "is spotted or has left the zone")
    field.refused("battle discard", "Hob has no decoy")
    field("battle pass")
    field.refused("battle discard", "No decoy is spotted")


def test_one_who_is_found_makes_no_surprise_attack(field):
    field.begun(ODO, HOB, kind="ambush")
    field("battle hustle d5 --dice 1,2,3", "battle reveal", "battle attack hob")
    attacked = field.event(Attacked)
    assert (attacked.attack.surprise, attacked.check.target) == (False, 12)


def test_walking_through_a_decoy_finds_it(field):
    field.begun(band("Tam", "a1", revealed=True), band("Odo", "f5 a9"), HOB, kind="ambush", cover="f5")
    field.until("hob")
    field("battle move f5 d5 --facing w")
    assert spotted(field) == [("f5", "hob")]


def test_hiding_in_mid_battle_needs_no_clear_view_and_a_check_with_a_penalty(field):
    field.begun(band("Wren", "a5"), HOB, cover="a4")
    field.refused("battle hide", "Hob has a clear view of a5")
    field("battle hustle a4 --dice 1,2,3")
    assert "battle hide" in field.offered
    field.refused("battle hide a2", "One decoy stays at a4")
    field("battle hide --dice 3,3,3")
    check = field.event(Tried).check
    assert (check.score, check.target, field["wren"]["area"]) == ("sneak", 8, "a4")
    field("undo", "battle hide b3 --dice 2,3,3")
    assert field["wren"]["decoys"] == ["a4", "b3"]


def send_a_decoy_away(field):
    field.begun(ODO, band("Tam", "a1", revealed=True), HOB, enemy("Pell", "i1"), kind="ambush")
    field("battle move b5 off", "battle pass")


def test_opponents_may_run_off_after_a_decoy_while_its_owner_stays(field):
    send_a_decoy_away(field)
    field.until("hob")
    field("battle leave --following odo")
    field.until("odo")
    field("battle reveal")
    assert field.event(Revealed).misled == ("hob",)
    field("battle leave", "battle surrender tam")
    field.refused("battle chase odo", "not a fleer who is followed")


def test_one_who_discards_the_last_decoy_has_left_as_of_the_earliest_exit(field):
    send_a_decoy_away(field)
    field.until("hob", exchange=2)
    assert "battle discard b5 --as odo" in field.offered
    field("battle discard --as odo")
    assert field.event(Left).exit == Exit(exchange=1, hidden=True)
