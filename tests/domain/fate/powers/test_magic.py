import pytest

from tests.domain.fate.fights import backlash, fight, open_check, stress_dealt, totals
from tests.domain.fate.powers.foes import ODILE, OFF, ON, against, figure, next_turn, until
from warlog.domain.fate.tasks import Scorch

stunt = pytest.mark.stunt
FIVE = dict.fromkeys(("Odile", "Tam", "Wren", "Mira", "Ulo"), ODILE)


def teodric_against(*foes, new=ON):
    changes = ("teodric.stunts=fire-strike,hailstorm", "teodric.bound_to=obsidian-wood", "regions.obsidian-wood.yields.mana=6")
    table = against(*foes, heroes={"Teodric": "lore=40,channeling=3"}, changes=changes, new=new)
    assert figure(table, "teodric").mana == 9
    return until(table, "teodric")


@stunt("high-mage")
def test_a_high_mage_opens_with_ten_mana():
    mages = ("Marellus", "Elisa", "Lanwa", "The Gray Recluse")
    foes = {name: {} for name in mages} | {"Witch": {"skills": "lore=2", "stunts": ["High Mage"]}}
    table = fight({"Odile": ODILE}, foes, new=ON)
    assert [each.mana for each in table.world.encounter.standing() if not each.ours] == [10] * 5


@stunt("magic-interference")
def test_the_stealer_of_hope_doubles_the_price_and_the_backlash():
    table = teodric_against("The Stealer of Hope")
    table.refused("skirmish attack stealer --stunt hailstorm", "That takes 10 mana while its cost is doubled")
    table.set("teodric.skills.lore=4")
    table('skirmish attack stealer --stunt fire-strike --mana 2 --dice "0000 0000"')
    assert figure(table, "teodric").mana == 3
    table("ok --dice +000")
    assert (backlash(table), totals(table)) == (6, (4, 6))
    table("ok")
    assert table.world.encounter.agenda == (Scorch(task="scorch", who="teodric", deficit=2),)


def test_mana_that_is_added_after_the_roll_is_doubled_too():
    table = teodric_against("The Stealer of Hope")
    table("skirmish attack stealer --stunt fire-strike", "mana 3")
    assert figure(table, "teodric").mana == 1
    assert "mana --as teodric" not in table.offered
    table.refused("mana 1", "That takes 2 mana")


def test_the_interference_stops_when_the_stealer_falls():
    table = teodric_against("The Stealer of Hope", "Fire Imp")
    table('skirmish attack stealer --stunt fire-strike --dice "0000 0000 ++++" --ok')
    until(table, "teodric")("skirmish attack imp --stunt fire-strike")
    assert figure(table, "teodric").mana == 9 - 2 - 1


def test_with_the_option_off_the_interference_waits_to_be_asked_for():
    table = teodric_against("The Stealer of Hope", new=OFF)
    table("skirmish attack stealer --stunt fire-strike")
    assert figure(table, "teodric").mana == 8
    table("undo", "stunt magic-interference", "skirmish attack stealer --stunt fire-strike")
    assert figure(table, "teodric").mana == 7


@stunt("bound-to-the-animaelic-forest")
@stunt("victor-of-the-harrowing")
def test_the_autarch_casts_with_no_backlash_and_keeps_her_boxes_as_a_dragon():
    table = against("The Autarch", heroes=FIVE, at="2,0", changes=["year=6"])
    assert (figure(table, "the-autarch").mana, figure(table, "the-autarch").physical) == (24, 6)
    table('skirmish attack odile --stunt fire-strike --mana 3 --dice "-000 0000"')
    assert totals(table) == (10, 6)
    table("ok")
    assert stress_dealt(table) == [("odile", 4, "physical")]
    table("absorb")
    assert (figure(table, "the-autarch").mana, open_check(table)) == (20, None)
    next_turn(table, "the-autarch")("cast heart-of-the-dragon")
    dragon = figure(table, "the-autarch")
    assert (dragon.mana, dragon.form.boxes, open_check(table)) == (5, 6, None)
    next_turn(table, "the-autarch").refused("skirmish attack odile --stunt fire-strike", "stunt to use here")


def test_the_autarch_pays_for_a_spell_whose_effect_is_left_to_the_table():
    table = against("The Autarch", changes=["year=6"])
    table("cast animate-human")
    assert (figure(table, "the-autarch").mana, table.world.encounter.actor) == (14, "odile")


def test_a_spell_that_both_sides_hold_goes_to_the_one_who_can_use_it():
    changes = ("odile.stunts=primal-quickness", "odile.bound_to=obsidian-wood")
    table = against("The Autarch", heroes={"Odile": "lore=4,channeling=3"}, changes=changes)
    table("skirmish attack odile --skill marksmanship --stunt primal-quickness")
    assert open_check(table).opposition.skill == "lore"
