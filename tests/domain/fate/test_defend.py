"""Each target's own choice of defence."""

from tests.domain.encounters.infiltration.house import House
from tests.domain.fate.fights import backlash, duel, fight, open_check, totals, who
from tests.domain.fate.powers.foes import against, fortunes, until
from warlog.domain.fate.events import CheckRolled

HEROES = {"Mira": "fighting=4,athletics=2", "Tam": "fighting=3,athletics=1,lore=4,channeling=2"}
CASTER = ("tam.stunts=primal-quickness", "tam.bound_to=obsidian-wood")


def whirled_at(more=""):
    """A troll's roll of 4 is open against Mira, and Tam is next."""
    troll = {"skills": "fighting=4,survival=4", "stunts": ["Whirling Attack"]}
    table = fight(HEROES, {"Troll": troll}, changes=CASTER)
    table(f'skirmish attack mira --stunt whirling-attack --dice "0000 +000" {more}')
    return table


def test_a_new_defence_keeps_the_dice_and_the_invokes():
    table = whirled_at()
    assert "defend athletics --as mira" in table.offered
    table("invoke Shield --unlisted --as mira", "defend athletics")
    assert (open_check(table).opposition.skill, totals(table)) == ("athletics", (4, 5))
    table.refused("defend fighting", "already chosen")


def test_a_defence_must_be_one_that_meets_the_attack_unless_it_is_ruled():
    table = whirled_at()
    table.refused("defend fighting", "already defending with Fighting")
    table.refused("defend will", "That is met with Fighting or Athletics")
    table.refused("defend athletics --as troll", "no defence to make")
    table.refused("defend athletics --mana 1", "Name it with --stunt")
    table("defend will --why Unflinching")
    assert totals(table) == (4, 1)


def test_a_later_target_defends_with_a_spell_when_their_check_opens():
    table = whirled_at()
    table("ok --dice tam=0000")
    assert "defend athletics --as tam --stunt primal-quickness" in table.offered
    mana = who(table, "tam")["mana"]
    table.refused("defend fighting --stunt primal-quickness", "does not apply")
    table.refused("defend lore --mana 20", "That takes 21 mana")
    table("defend lore --mana 1")
    assert (totals(table), who(table, "tam")["mana"]) == ((4, 5), mana - 2)
    table("ok")
    assert backlash(table) == 2


def test_a_later_target_may_choose_ahead_and_pays_only_when_the_attack_reaches_them():
    table = whirled_at()
    mana = who(table, "tam")["mana"]
    table("defend athletics --as tam", "defend athletics --as tam --stunt primal-quickness")
    assert who(table, "tam")["mana"] == mana
    table("ok")
    assert (table.event(CheckRolled).check.opposition.skill, who(table, "tam")["mana"]) == ("lore", mana - 1)
    table.refused("defend fighting", "already put Primal Quickness")


def test_a_later_target_may_choose_while_an_earlier_one_is_absorbing():
    table = whirled_at("--defend athletics")
    table("ok", "defend athletics", "absorb")
    assert (open_check(table).opposition.who, open_check(table).opposition.skill) == ("tam", "athletics")


def test_the_stunts_of_the_new_skill_replace_those_of_the_old():
    table = until(against("Malthias"), "odile")
    table('skirmish attack malthias --dice "0000 0000 +++"', "defend fighting")
    assert totals(table) == (1, 0)
    table("undo", "undo", 'skirmish attack malthias --defend fighting --dice "0000 0000"', "defend athletics --dice ++0")
    assert (totals(table), fortunes(open_check(table).opposition)) == ((1, 4), [2])


def test_passive_opposition_has_no_defence_and_an_advantage_may_be_met_with_any():
    table = duel(foe="fighting=2,wits=1")
    table("skirmish advantage Flanked")
    table.refused("defend wits", "Nobody has a defence to make")
    table("undo", 'skirmish advantage Flanked --on troll --dice "0000 0000"', "defend wits")
    assert totals(table) == (3, 1)


def test_a_hero_may_meet_a_guards_eye_with_either_skill():
    house = House("O..T", "2,0 w").until("wren")
    house("move 1,0", "pass")
    house.until("guard")("detect wren")
    house.table.refused("defend wits", "Stealth or Disguise")
    house.table("defend disguise")
    assert open_check(house.table).opposition.rank == 2
