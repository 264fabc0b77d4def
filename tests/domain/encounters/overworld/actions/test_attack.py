import pytest

from tests.domain.encounters.overworld.field import MAREN, RESERVES, Field, duel


def test_a_tie_harms_nobody():
    field = duel()
    assert field.attack("2 3") == (5, 5)
    assert (field["ash-pikes"].hp, field["fen-riders"].hp) == (1, 1)


def test_an_attacker_that_loses_takes_the_damage_and_the_defender_never_advances():
    field = duel()
    assert field.attack("2 5") == (5, 7)
    assert (field["ash-pikes"].at, field["fen-riders"].at, field.war.opening) == (None, "0405", None)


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


def test_a_hex_that_is_named_must_hold_an_army():
    duel().refused("attack 0404", "no army in 0404")


def test_a_destroyed_army_cannot_be_named():
    field = duel()
    field.attack("4 3")
    field("stay")
    field.refused("attack riders", "have been destroyed")


def test_with_no_attacker_named_exactly_one_must_have_the_target_in_range():
    field = duel("army Second --at 0505 --for ben")
    field.refused("attack garrison", "No army that is ready has Garrison in range")
    said = field.refused("attack riders", "ash-pikes or second")
    assert "overworld attack riders --as ash-pikes" in said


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


@pytest.mark.parametrize("commander", [(), (MAREN,)], ids=["from afar", "in person"])
def test_narrative_advantages_and_attaches_always_apply(commander):
    field = duel(*commander, "attache Odo --at 0305", "advantage Luck --side players")
    assert field.attack("2 5", "--use luck") == (8, 7)


def test_an_attache_who_is_not_aboard_gives_nothing():
    assert duel("attache Odo --at 0305 --apart").attack("2 3") == (5, 5)


def test_a_veteran_helps_only_in_defence():
    field = duel("attache Veteran --at 0305", "attache Odo --at 0405 --like veteran")
    assert field.attack("2 2,3") == (5, 5)


def test_the_best_fight_is_offered_first_and_again_with_a_tag_and_an_advantage():
    field = duel(MAREN, "army Second --at 0505 --for ben", "advantage Luck --side players --on pikes")
    assert field.offered("attack") == [
        "fen-riders --as ash-pikes --skill Influence",
        'fen-riders --as ash-pikes --skill Influence --tag "Never yields" --use luck',
        "fen-riders --as second",
    ]
