import pytest

from tests.domain.encounters.overworld.field import MAREN, RESERVES, Field, duel
from warlog.domain.encounters.overworld.attack import Attacked

VASK = 'commander Vask --at 0405 --skills lore,weapon --tag "Cruel" --kit Duelist'


def hp(field):
    return field["ash-pikes"].hp, field["fen-riders"].hp


def test_the_defender_that_loses_is_removed_and_the_attacker_may_enter_its_hex():
    field = duel()
    assert field.attack("4 3") == (7, 5)
    assert field["fen-riders"].at is None
    assert field.table.offered[:2] == ["overworld occupy", "overworld stay"]
    field("occupy")
    assert field["ash-pikes"].at == "0405"


def test_the_victor_may_stay_put():
    field = duel()
    field.attack("4 3")
    field.refused("pass", "may occupy 0405, or stay")
    field("stay", "pass")
    assert field["ash-pikes"].at == "0305"


def test_a_tie_harms_nobody():
    field = duel()
    assert field.attack("2 3") == (5, 5)
    assert hp(field) == (1, 1)


def test_an_attacker_that_loses_takes_the_damage_and_the_defender_never_advances():
    field = duel()
    assert field.attack("2 5") == (5, 7)
    assert (field["ash-pikes"].at, field["fen-riders"].at, field.war.opening) == (
        None,
        "0405",
        None,
    )


def test_sixes_explode_and_never_raise_the_damage():
    field = duel(pikes="--hp 3")
    assert field.attack("4 6,6,1") == (7, 15)
    assert hp(field) == (2, 1)


def test_a_1_stands_unless_two_more_follow():
    assert duel().attack("1,2,5 2") == (4, 4)


def test_a_critical_failure_ranks_below_any_other_roll():
    field = duel(pikes="--value 50")
    assert field.attack("1,1,1 1,3,4") == (None, 3)
    assert hp(field) == (0, 1)


def test_two_critical_failures_tie():
    field = duel()
    assert field.attack("1,1,1 1,1,1") == (None, None)
    assert hp(field) == (1, 1)


def test_on_perilous_ground_the_lower_die_is_kept_and_only_it_explodes():
    field = duel("terrain perilous 0305", "attache Odo --at 0305")
    assert field.attack("6,2 3") == (6, 5)


def test_advantage_and_disadvantage_cancel_and_the_use_is_spent_on_a_tie():
    luck = "advantage Luck --side players --effect advantage"
    field = duel("terrain perilous 0305", "attache Odo --at 0305", luck)
    assert field.attack("3 5", "--use luck") == (7, 7)
    assert field.war.advantages == {}


def test_several_advantages_count_as_one_and_only_the_kept_die_threatens():
    luck = "advantage Luck --side players --effect advantage"
    field = duel("attache Odo --at 0305 --advantage", luck)
    assert field.attack("1,4 3", "--use luck") == (7, 5)


def test_perilous_ground_hinders_only_the_army_that_stands_in_it():
    assert duel("terrain perilous 0405").attack("4 5,2") == (7, 4)


def test_dice_can_be_typed_under_each_armys_name():
    assert duel().attack("riders=3 pikes=6,2") == (11, 5)


def test_the_target_is_an_enemy_army_in_range():
    field = duel("commander Spy --at 0304 --for gm")
    field.refused("attack garrison --as pikes", "Garrison are 9 hexes away, and Ash Pikes have a range of 1")
    field.refused("attack rearguard --as pikes", "fight for the players")
    field.refused("attack spy --as pikes", "no army called 'spy'")


def test_a_commander_cannot_attack():
    field = duel("commander Brand --at 0404 --for ben")
    field.refused("attack riders --as brand", "no army called 'brand'")


def test_armies_can_be_named_by_their_hexes_and_a_sole_attacker_need_not_be_named():
    assert duel().attack("4 3", line="0405") == (7, 5)


def test_range_ignores_what_lies_between_and_a_loser_is_harmed_at_any_distance():
    field = Field(
        "terrain impassable 0404",
        "army Catapults --at 0305 --for ana --attribute smart --value 1 --range 2",
        "army Infantry --at 0505 --for gm --hp 2",
        "army Screen --at 0405 --for gm",
        *RESERVES,
    )
    assert field.attack("5 2", line="infantry") == (6, 4)
    assert (field["infantry"].hp, field["infantry"].at, field.war.opening) == (1, "0505", None)
    field("pass --to military")
    assert field.attack("2 4", line="infantry") == (3, 6)
    assert (field["catapults"].at, field["infantry"].hp) == (None, 1)


def test_occupying_works_from_any_distance_and_carries_those_aboard():
    far = ("army Far --at 0303 --for gm", "peril Pit --at 0304", "terrain rough 0303-0304")
    field = duel(*far, 'attache "Siege Master" --at 0305')
    field.attack("4 3", line="far --as pikes")
    field("occupy")
    assert (field["siege-master"].at, list(field.war.perils)) == ("0303", ["0304"])


def test_lost_hp_returns_only_by_the_gms_word():
    field = duel(riders="--hp 3")
    field.attack("4 3")
    field("pass --to military")
    field.refused("restore riders --hp 2", "have lost 1 HP, and cannot regain 2")
    field("restore riders")
    assert field["fen-riders"].hp == 3


@pytest.mark.parametrize("claim", ["--skill influence", "--tag never", "--hindered-by wound"])
def test_from_afar_there_is_no_skill_and_no_story_tag(claim):
    field = duel(MAREN.replace("0305", "0101 --for ana"))
    field.refused(f"attack riders --as pikes {claim}", "ordered from afar")
    assert field.attack("4 3") == (7, 5)


def test_no_class_lifts_the_bar_on_skills_from_afar():
    field = duel(f"{MAREN} --apart")
    said = field.refused("attack riders --skill nature --citing warden --reason woods")
    assert "ordered from afar, since no commander rides with them" in said


def test_an_army_with_another_players_commander_is_ordered_from_afar():
    said = duel(f"{MAREN} --for ben").refused("attack riders --skill influence")
    assert "from afar, since Maren is not Ana's own commander" in said


@pytest.mark.parametrize("commander", [(), (MAREN,)], ids=["from afar", "in person"])
def test_narrative_advantages_and_attaches_always_apply(commander):
    field = duel(*commander, "attache Odo --at 0305", "advantage Luck --side players")
    assert field.attack("2 5", "--use luck") == (8, 7)


def test_an_attache_who_is_not_aboard_gives_nothing():
    assert duel("attache Odo --at 0305 --apart").attack("2 3") == (5, 5)


def test_a_veteran_helps_only_in_defence():
    field = duel("attache Veteran --at 0305", "attache Odo --at 0405 --like veteran")
    assert field.attack("2 2,3") == (5, 5)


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
    said = duel(MAREN).refused("attack riders --skill nature")
    assert "Nature is a Smart skill, and this is a Mighty roll" in said
    assert "Use Influence or excuse it with --citing 'Warden' and --reason" in said


def test_a_class_and_a_reason_excuse_a_skill_and_are_recorded():
    field = duel(MAREN)
    field.refused("attack riders --skill nature --citing warden", "go together")
    field.refused("attack riders --skill nature --citing mage --reason x", "no class or kit")
    assert field.attack("2 3", '--skill nature --citing warden --reason "Her own fens"') == (7, 5)
    assert field.last(Attacked).attack.excuse == "Warden: Her own fens"


def test_the_defender_builds_its_total_by_the_same_rules():
    field = duel(VASK, "attache Odo --at 0405", "advantage Walls --side gm")
    field.refused("attack riders --defend-skill weapon", "--defend-citing 'Duelist'")
    claims = "--defend-skill weapon --defend-citing duelist --defend-reason x --defend-tag cruel"
    assert field.attack("5 2", f"{claims} --use walls") == (8, 11)


def test_nothing_can_be_added_once_the_dice_are_rolled():
    field = duel(MAREN)
    field.attack("2 3")
    field.refused("attack riders --as pikes --skill influence", "cannot act twice")


@pytest.mark.parametrize(("die", "at", "found"), [(4, "0405", ["gold"]), (3, None, [])])
def test_an_army_that_occupies_meets_the_peril_and_then_finds_the_cache(die, at, found):
    field = duel("peril Pit --at 0405", "cache Gold --at 0405")
    field.attack("4 3")
    field(f"occupy --dice {die}")
    assert (field["ash-pikes"].at, list(field.war.advantages), field.war.perils) == (at, found, {})
