"""Attacks that the table rules, and what the line says of a cap."""

import pytest

from tests.domain.encounters.diplomacy.talks import seated
from tests.domain.fate.fights import duel, fight, open_check, stress_dealt, totals
from warlog.domain.fate.events import Struck, Unharmed
from warlog.domain.model.campaign.campaign import ReasonGiven


def rolled(table):
    check = open_check(table)
    return check.actor.skill, check.opposition.skill, check.track


@pytest.mark.parametrize(
    ("ruling", "refusal", "expected"),
    [
        ("--skill lore", "An attack uses Fighting or Marksmanship", ("lore", "athletics", "physical")),
        ("--defend wits", "Fighting is met with Fighting or Athletics", ("fighting", "wits", "physical")),
        ("--mental", "This attack deals physical stress", ("fighting", "will", "mental")),
        ("--skill lore --defend wits --mental", "Lore needs a spell", ("lore", "wits", "mental")),
    ],
)
def test_a_reason_lets_an_attack_use_any_skill_defence_or_track(ruling, refusal, expected):
    table = duel("fighting=3,lore=2")
    assert "--why" in table.refused(f"skirmish attack troll {ruling}", refusal).split("Try:")[1]
    table(f"skirmish attack troll {ruling} --why Runes")
    assert (rolled(table), table.event(ReasonGiven).why) == (expected, "Runes")
    assert "Runes" not in table("log --for players")


def test_a_ruled_skill_sets_the_cap_and_may_have_a_bonus():
    table = duel("fighting=3,lore=2")
    table('skirmish attack troll --skill lore --mental --bonus 3 --why Runes --dice "0000 0000" --ok')
    assert (stress_dealt(table), table.event(ReasonGiven).why) == ([("troll", 2, "mental")], "Runes")


def test_a_ruled_skill_casts_no_spell():
    table = duel("lore=3,channeling=2", stunts="fire-strike", changes=["mira.bound_to=obsidian-wood"])
    table("skirmish attack troll --skill lore --why Runes")
    assert open_check(table).actor.castings == ()


def test_a_ruled_skill_needs_no_line_of_fire():
    table = fight({"Mira": "lore=2,survival=1"}, {"Troll": {"skills": "will=1", "at": "2,1"}}, map="S . .\n. . .")
    table('skirmish attack troll --skill lore --why Curse --dice "0000 0000"')
    assert totals(table) == (2, 3)


@pytest.mark.parametrize("stunt", ["whirling-attack", "rapid-fire"])
def test_a_ruling_holds_for_every_target(stunt):
    table = fight({"Mira": "lore=2,survival=1"}, {"Troll": "will=1", "Imp": "will=1"}, changes=[f"mira.stunts={stunt}"])
    targets = "troll imp" if stunt == "rapid-fire" else "troll"
    table(f'skirmish attack {targets} --stunt {stunt} --skill lore --defend wits --mental --why Runes --dice "---- 0000"', "ok")
    assert (open_check(table).opposition.who, rolled(table)) == ("imp", ("lore", "wits", "mental"))


def test_manipulation_can_be_ruled_too():
    table = seated(sarn=1)
    table.refused("diplomacy manipulate --skill will", "Society against Wits")
    table.refused("diplomacy manipulate --mental --physical --why Both", "not both")
    table("diplomacy manipulate --skill will --defend physique --physical --why Slap")
    assert rolled(table) == ("will", "physique", "physical")


@pytest.mark.parametrize(("dice", "cause"), [("+000", ""), ("++00", "capped by Fighting"), ("++++", "capped by Fighting")])
def test_stress_that_the_cap_has_cut_says_so(dice, cause):
    table = duel("fighting=3", "will=1")
    table(f'skirmish attack troll --dice "{dice} +000" --ok')
    assert (table.event(Struck).stress, table.event(Struck).cause) == (3, cause)


def test_a_cap_that_leaves_nothing_says_so():
    table = duel()
    said = table('skirmish attack troll --skill marksmanship --dice "++00 0000" --ok')
    assert table.event(Unharmed).who == "troll"
    assert "Troll takes no stress (capped by Marksmanship 0)." in said


def test_the_autarch_pays_to_raise_passive_opposition():
    table = duel(troll={"aspects": ["Watchful"]})
    table("skirmish advantage Flanked --skill fighting --dice 0000")
    assert "invoke watchful --as autarch --paid" in table.offered
    table("invoke watchful --as autarch")
    assert (totals(table), table.world.encounter.autarch_points) == ((3, 4), 0)
    table.refused("invoke watchful --as autarch", "already been spent")
    table.refused("invoke Fog --unlisted --as autarch", "The Autarch has no fate point left")
