from tests.domain.encounters.overworld.field import MAREN, duel
from warlog.domain.model.campaign.campaign import ReasonGiven


def test_a_ruling_sets_range_aside():
    field = duel()
    field.refused("attack garrison --as pikes", "set that aside with --why")
    assert field.attack("3 4", "--why Raid", line="garrison --as pikes") == (6, 6)
    assert field.table.event(ReasonGiven).why == "Raid"


def test_a_ruling_allows_any_skill_and_tag_to_either_army_even_from_afar():
    field = duel()
    assert field.attack("2 3", "--skill lore --tag Uphill --defend falconry --why test") == (9, 7)


def test_a_leaders_skill_of_another_attribute_needs_no_excuse():
    field = duel(MAREN)
    assert "Nature +2" in field('attack riders --skill nat --why test --dice "2 3"')


def test_another_attribute_is_the_leaders_or_else_nothing():
    field = duel(MAREN)
    field.table.set("maren.smart=1")
    assert field.attack("2 3", "--attribute smart --defend mighty --why test") == (3, 3)


def test_an_army_keeps_its_value_in_its_own_attribute():
    assert duel(MAREN).attack("2 3", "--attribute mighty --defend deft --why test") == (5, 5)


def test_the_attacker_is_the_one_in_range_or_else_must_be_named():
    field = duel()
    field.refused("attack garrison --why test", "Say who attacks")
    assert field.attack("2 3", "--why test", line="riders") == (5, 5)


def test_a_ruled_attack_needs_its_reason_and_takes_one_skill_a_roll():
    field = duel()
    field.refused("attack riders --attribute deft", "need --why")
    field.refused("attack riders --defend lore", "need --why")
    field.refused("attack riders --defend lore --defend-skill nature --why test", "One skill applies")
