import pytest

from tests.domain.encounters.overworld.field import MAREN, duel
from warlog.domain.encounters.overworld.events.combat import Attacked

VASK = 'commander Vask --at 0405 --skills lore,weapon --tag "Cruel" --kit Duelist'


@pytest.mark.parametrize("claim", ["--skill influence", "--tag never", "--hindered-by wound"])
def test_from_afar_there_is_no_skill_and_no_story_tag(claim):
    field = duel(MAREN.replace("0305", "0101 --for ana"))
    field.refused(f"attack riders --as pikes {claim}", "ordered from afar")
    assert field.attack("4 3") == (7, 5)


def test_no_class_lifts_the_bar_on_skills_from_afar():
    field = duel(f"{MAREN} --apart")
    field.refused("attack riders --skill nature --citing warden --reason woods", "afar, since no commander rides with them")


def test_an_army_with_another_players_commander_is_ordered_from_afar():
    duel(f"{MAREN} --for ben").refused("attack riders --skill influence", "afar, since Maren is not Ana's own commander")


def test_in_person_a_skill_and_a_tag_add_2_each_and_the_commanders_attribute_nothing():
    assert duel(MAREN).attack("2 5", '--skill influence --tag "Never yields"') == (9, 7)


def test_a_tag_that_hinders_takes_2_and_one_tag_applies():
    field = duel(MAREN)
    field.refused("attack riders --tag never --hindered-by wound", "One story tag")
    assert field.attack("4 3", "--hindered-by wound") == (5, 5)


def test_the_skill_and_the_tag_must_be_the_commanders_own():
    field = duel(MAREN)
    field.refused("attack riders --skill weapon", "no skill of Maren's called 'weapon'")
    field.refused("attack riders --tag lucky", "no story tag of Maren's called 'lucky'")


def test_a_skill_must_match_the_armys_attribute():
    said = duel(MAREN).refused("attack riders --skill nature", "Nature is a Smart skill, and this is a Mighty roll")
    assert "Use Influence or excuse it with --citing 'Warden' and --reason" in said


def test_a_class_and_a_reason_excuse_a_skill_and_are_recorded():
    field = duel(MAREN)
    field.refused("attack riders --skill nature --citing warden", "go together")
    field.refused("attack riders --skill nature --citing mage --reason x", "no class or kit")
    assert field.attack("2 3", '--skill nature --citing warden --reason "Her own fens"') == (7, 5)
    assert field.table.event(Attacked).attack.excuse == "Warden: Her own fens"


def test_the_defender_builds_its_total_by_the_same_rules():
    field = duel(VASK, "attache Odo --at 0405", "advantage Walls --side gm")
    field.refused("attack riders --defend-skill weapon", "--defend-citing 'Duelist'")
    claims = "--defend-skill weapon --defend-citing duelist --defend-reason x --defend-tag cruel"
    assert field.attack("5 2", f"{claims} --use walls") == (8, 11)


def test_nothing_can_be_added_once_the_dice_are_rolled():
    field = duel(MAREN)
    field.attack("2 3")
    field.refused("attack riders --as pikes --skill influence", "cannot act twice")
