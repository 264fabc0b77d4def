"""How a battle's events are told. The rules' own tests assert figures and events."""

import pytest

from tests.domain.encounters.battle.field import Field, band, enemy
from tests.domain.encounters.battle.people import GARRICK, ODO, YSOLDE

WREN = band("Wren", "a5")
TAM = band("Tam", "a1")
HOB = enemy("Hob", "i5", "w")
PELL = enemy("Pell", "i9")


@pytest.fixture
def field():
    return Field()


def assert_told(said, *phrases):
    for phrase in phrases:
        assert phrase in " ".join(said.split())


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--dice 3,3,4", "3+3+4 = 10 against move 10: margin 0"),
        ("--bonus a --dice 3,4,4", "move 10 +2 = 12 (bonus: a)"),
        ("--bonus a --penalty b --dice 3,4,4", "move 10 (bonus: a; penalty: b): short by 1"),
        ("--dice 1,1,1", "a triumph, margin 7"),
        ("--dice 5,6,6", "a fumble, short by 7"),
    ],
)
def test_a_check_shows_its_working(field, options, told):
    field.begun(WREN, HOB)
    assert_told(field(f"battle hustle b5 {options}"), told)


def test_an_attack_explains_its_range_and_cover(field):
    field.engaged(ODO, enemy("Hob", "g5", "w"), enemy("Pell", "b6"), cover="g5")
    said = field("battle attack hob --with sling --dice 3,4,4")
    assert_told(said, "and misses", "past the free range of 3", "3 lines obscured at g5")
    assert_told(field("undo", "battle attack pell"), "No cover")


def test_an_attack_names_the_wall_that_gives_cover(field):
    field.engaged(ODO, enemy("Hob", "g7"), walls="e7")
    assert_told(field("battle attack hob"), "2 lines clear, 1 line blocked by the wall at e7")


def test_an_attack_explains_its_flank(field):
    field.engaged(YSOLDE, GARRICK | {"facing": "e"})
    assert_told(field("battle attack garrick"), "from the flank", "to the west, is behind the flank line")
    assert_told(field("undo", "battle charge garrick --to f5"), "No flank within one area")


def test_a_defence_tells_its_cost_and_its_margin(field):
    field.engaged(GARRICK, YSOLDE)
    field("battle fend", "battle pass", "battle attack garrick --dice 2,3,4")
    assert_told(field("battle parry --dice 3,3,3"), "margin 2. It costs the fend")
    assert_told(field("battle dodge --dice 2,3,4"), "The attack is stopped", "margin is 5 to 4")
    assert_told(field("undo", "battle take"), "It is not enough")


def test_a_counter_leaves_the_attacker_a_choice(field):
    field.engaged(YSOLDE, GARRICK)
    field("battle attack garrick --dice 3,3,3", "battle counter --dice 1,2,2")
    assert_told(field("battle take"), "Ysolde is countered")
    assert_told(field("battle relent"), "calls the attack off")


def test_screening_tells_which_card_is_tilted(field):
    field.engaged(GARRICK, YSOLDE)
    field("battle charge ysolde --to f5 --dice 6,6,6", "battle pass", "battle attack garrick --dice 3,3,3")
    assert_told(field("battle screen --card 10"), "the 10, is tilted")
    field("battle dodge --dice 1,1,1", "battle pass", "battle round ysolde=9")
    assert_told(field("log"), "card is tilted, which costs the action")


def test_screening_before_ones_turn_tells_of_this_rounds_card(field):
    field.begun(ODO, enemy("Hob", "g5", "w"), kind="ambush")
    assert_told(field("battle reveal b5", "battle attack hob --dice 3,3,3"), "by surprise", "Flanked")
    assert_told(field("battle screen"), "This round's card is tilted")


def test_harm_shows_the_effect_dice_and_the_strength_check(field):
    field.engaged(YSOLDE, GARRICK)
    said = field("battle attack garrick --dice 3,3,3", "battle take --dice '2,4,5,6 2,3,4'")
    assert_told(said, "deal 1+2+2+4. 0 hits left", "9 against strength 9: margin 0. It needed margin 0")


def test_a_stunt_is_told_with_its_note(field):
    field.engaged(YSOLDE, GARRICK, stunts=[{"name": "Cart", "note": "It rolls"}])
    field("battle attack garrick --dice 1,1,1", "battle take --dice 1,1,1,1")
    assert_told(field("battle stunt cart"), "Ysolde turns Cart on Garrick. It rolls.")


def test_a_change_of_terms_tells_who_must_be_placed_again(field):
    field.set_up(HOB, band("Wren"))
    assert_told(field("battle terms --advantage enemy"), "Hob must be placed again")


def test_decoys_are_told_as_they_are_spotted_and_followed(field):
    field.begun(band("Odo", "b5 b9"), HOB, TAM | {"revealed": True}, PELL, kind="ambush")
    assert_told(field("battle move f5"), "Hob spots Odo's decoy at f5")
    field("undo", "battle move b5 off", "battle pass", "battle leave --following odo")
    field.until("odo")
    assert_told(field("battle reveal"), "Hob has run off after a decoy")


def test_a_chase_is_told_with_its_totals_and_the_result(field):
    field.begun(WREN, HOB)
    assert_told(field("battle leave"), "Wren flees the zone", "The enemy holds the field", "Still in flight")
    said = field("battle pursue wren", "battle chase --dice '3,3,3 1,1,2 3,3,3 1,1,2'")
    assert_told(said, "Toward a goal of 12: Wren 2, Hob 12", "Wren is captured", "Captured: Wren.")
    assert_told(said, "The band withdraws for 1 day", "Hob comes through with 10 hits and 0 markers")


def test_a_halt_has_no_winner_and_no_withdrawal(field):
    field.begun(WREN, HOB)
    said = field("battle end")
    assert_told(said, "Neither side holds", "Nobody has won")
    assert "withdraws" not in said


def test_a_massacre_ends_when_time_runs_out(field):
    field.begun(WREN, HOB, PELL, kind="massacre", limit=1, doom="killed").until("pell", round=5)
    assert_told(field("battle pass"), "Time has run out. The band holds", "Hob and Pell are killed")


def test_a_complication_tells_its_pool_and_its_losers(field):
    field.set_up(WREN, TAM, HOB, PELL, kind="complication", options="--in green-vale")
    assert_told(field("battle struggle --dice '1,1,1 1,2,2'"), "The pool is 12", "Pell is out", "Hob escapes")
    assert_told(field("battle finish"), "The enemy withdraws from Green Vale for 1 day")


def test_a_hotspot_is_told_with_its_sides_and_its_holder(field):
    field.set_up(band("Wren"), band("Nan", ally=True), enemy("Hob"), options="--hotspots 2")
    assert_told(field("battle hotspot bridge wren --without enemy"), "Bridge is held by the band, unopposed")
    assert_told(field("battle hotspot mill"), "At Mill, Nan faces Hob", "one check")
