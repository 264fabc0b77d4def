from tests.domain.encounters.battle.field import band, enemy

ODO = band("Odo", "b5 b9", operate=12, weapons=["sling"])
HOB = enemy("Hob", "g5", "w")


def test_a_hidden_individual_is_decoys_which_each_move_and_are_not_attacked(field):
    field.begun(ODO, HOB, kind="ambush")
    field.refused("battle attack hob", "must first be revealed")
    field.refused("battle move b1 g9", "is 5 steps")
    field("battle move b1 f9")
    assert (field["odo"]["area"], field["odo"]["decoys"]) == (None, ["b1", "f9"])
    field("battle reveal f9 --facing sw")
    assert [field["odo"][key] for key in ("area", "facing", "decoys")] == ["f9", "sw", []]


def test_a_surprise_attack_has_one_bonus_among_the_penalties(field):
    field.begun(ODO, HOB | {"sight": 2}, kind="ambush", cover="g5")
    assert "= 10 (bonus: surprise; penalty: long" in field("battle reveal b5", "battle attack hob")
    field("undo 2", "battle hustle c5 --dice 1,2,3", "battle pass", "battle pass", "battle round")
    field("battle hustle d5 --dice 1,2,3", "battle reveal d5")
    told = field("battle attack hob --dice 3,4,4")
    assert "operate 12 (bonus: surprise; penalty: cover): margin 1" in told


def test_surprise_flanks_even_within_one_area_and_lasts_only_that_turn(field):
    field.begun(band("Odo", "f5"), HOB | {"facing": "e"}, kind="ambush")
    assert "Flanked" in field("battle reveal f5", "battle charge hob --to g5 --dice 6,6,4")
    field("battle pass")
    assert "No flank within one area" in field.until("odo")("battle attack hob")


def test_the_unaware_only_watch_and_step_toward_the_nearest_decoy(field):
    field.begun(HOB, ODO, kind="ambush")
    assert not field["hob"]["guard"] and "not the time" in field.refused("battle fend")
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
    field("battle reveal b5", "battle attack hob --dice 2,3,4", "battle screen")
    field("battle dodge --dice 1,1,3")
    assert field.battle["unaware"] == "enemy"
    field("battle pass")
    assert (field.battle["unaware"], field["hob"]["guard"]) == (None, True)
    field.until("hob").refused("battle move f5", "has no action")
    field.refused("battle attack tam", "decoys cannot be attacked")


def test_an_ambusher_revealed_at_set_up_alerts_the_other_side_at_once(field):
    field.set_up(band("Odo", "f5"), HOB, kind="ambush")
    assert "Hob spots Odo's decoy at f5" in field("battle begin")
    field("battle discard")
    field.refused("battle discard", "last decoy")
    field("battle reveal")
    assert (field.battle["unaware"], field["hob"]["guard"]) == (None, True)


def test_an_ambusher_may_start_in_the_open(field):
    field.begun(band("Odo", "a5", revealed=True), HOB, kind="ambush")
    assert (field["odo"]["area"], field.battle["unaware"]) == ("a5", None)


def test_a_decoy_is_spotted_within_sight_ahead_and_by_three_clear_lines(field):
    odo = band("Odo", "a5", decoys=5, speed=9)
    field.begun(odo, HOB, kind="ambush", cover="e3")
    told = field("battle move c5 h5 e3 d6 e7")
    assert [area for area in ("c5", "h5", "e3", "d6", "e7") if f"decoy at {area}" in told] == [
        "d6",
        "e7",
    ]
    field("battle discard e7", "battle reveal d6")
    assert (field["odo"]["area"], field.stage) == ("d6", "turn")


def test_one_who_is_found_makes_no_surprise_attack(field):
    field.begun(ODO, HOB, kind="ambush")("battle hustle d5 --dice 1,2,3", "battle reveal")
    assert "against operate 12:" in field("battle attack hob")


def test_walking_through_a_decoy_finds_it(field):
    field.begun(band("Tam", "a1", revealed=True), band("Odo", "f5 a9"), HOB, kind="ambush", cover="f5")
    assert "decoy at f5" in field.until("hob")("battle move f5 d5 --facing w")


def test_hiding_in_mid_battle_needs_no_clear_view_and_a_check_with_a_penalty(field):
    field.begun(band("Wren", "a5"), HOB, cover="a4")
    field.refused("battle hide", "Hob has a clear view of a5")
    field("battle hustle a4 --dice 1,2,3")
    field.refused("battle hide a2", "One decoy stays at a4")
    assert "sneak 10 -2 = 8" in field("battle hide --dice 3,3,3") and field["wren"]["area"]
    field("undo", "battle hide b3 --dice 2,3,3")
    assert field["wren"]["decoys"] == ["a4", "b3"]


def decoyed(field):
    people = ODO, band("Tam", "a1", revealed=True), HOB, enemy("Pell", "i1")
    field.begun(*people, kind="ambush")("battle move b5 off", "battle pass")
    return field


def test_opponents_may_run_off_after_a_decoy_while_its_owner_stays(field):
    decoyed(field).until("hob")("battle leave --following odo")
    assert "Hob has run off after a decoy" in field.until("odo")("battle reveal")
    field("battle leave", "battle surrender tam")
    field.refused("battle chase odo", "not a fleer who is followed")


def test_one_who_discards_the_last_decoy_has_left_as_of_the_earliest_exit(field):
    decoyed(field).until("hob", exchange=2)("battle discard --as odo")
    assert "slipped away in exchange 1" in field("show encounter")
