from tests.domain.encounters.battle.field import band, enemy
from warlog.domain.encounters.battle.events.endings import ResultFixed

WREN = band("Wren", "a5")
TAM = band("Tam", "a1")
HOB = enemy("Hob", "i5")
PELL = enemy("Pell", "i9")


def test_those_who_surrender_count_as_out_and_are_captured_if_their_side_loses(field):
    field.begun(WREN, TAM, HOB, PELL)
    field("battle surrender hob", "battle surrender")
    assert field.battle["turn"] == "tam"
    field.refused("battle surrender hob", "Hob is not in the zone")
    field("battle surrender --side enemy")
    result = field.event(ResultFixed)
    assert (result.winner, result.captured, result.days) == ("band", ("hob", "pell"), 1)
    assert field.battle is None


def test_between_turns_one_must_say_who_surrenders(field):
    field.set_up(WREN, HOB)
    field("battle begin")
    field.refused("battle surrender", "nobody's turn")


def test_a_side_with_nobody_in_the_zone_has_no_surrender_to_offer(field):
    field.begun(WREN, HOB, kind="massacre")
    field("battle surrender wren")
    assert [line for line in field.offered if "--side" in line] == ["battle surrender --side enemy"]


def test_surrender_takes_a_spotted_decoy_with_it(field):
    field("battle start --kind ambush", "battle add Wren --side band", "battle add Tam --side band", "battle add Hob")
    field("battle place hob b5 --facing e", "battle place wren e5 h1", "battle place tam i9 h9", "battle begin")
    assert field.offered[0] == "battle discard e5 --as wren"
    field("battle surrender wren")
    assert field.offered[0].startswith("battle round")


def test_only_one_who_is_out_can_die_and_only_once(field):
    field.set_up(WREN, HOB, PELL, enemy("Nan"), kind="check")
    field("battle check --dice 3,3,3")
    assert field.offered[:3] == ["battle finish", "battle kill pell", "battle kill nan"]
    field.refused("battle kill hob", "Hob is not out")
    field("battle kill pell")
    field.refused("battle kill pell", "already dead")
