import pytest

from tests.domain.encounters.overworld.field import MAREN, duel
from warlog.domain.encounters.overworld.strategy import CouncilHeld


def planning(*set_up, **figures):
    return duel(MAREN, *set_up, phase="strategic", **figures)


def held(field):
    return [(each.side, str(each.effect), each.uses) for each in field.war.advantages.values()]


GM_TAG = ("gm", "advantage", 1)


@pytest.mark.parametrize(
    ("dice", "total", "made"),
    [
        ("1,2,3", 7, [("players", "advantage", 1), GM_TAG]),
        ("4", 10, [("players", "advantage", 1), GM_TAG]),
        ("5", 11, [("players", "advantage", 1)]),
        ("6,1", 13, [("players", "+2", 1)]),
        ("6,2", 14, [("players", "+2", 1)]),
        ("6,4", 16, [("players", "+2", 1)]),
        ("6,5", 17, [("players", "+2 and advantage", 1)]),
        ("6,6,2", 20, [("players", "+2 and advantage", 1)]),
        ("6,6,3", 21, [("players", "+2 and advantage", 2)]),
        ("1,1,1", None, [GM_TAG]),
    ],
)
def test_the_total_sets_the_outcome(dice, total, made):
    field = planning()
    assert field.strategy(f"Speech --as maren --skill influence --dice {dice}") == total
    assert held(field) == made


def test_a_hostile_advantage_mirrors_the_outcome_on_an_enemy_roll():
    field = planning()
    field("strategy Rumours --skill influence --hostile --dice 6,5", "pass --to military")
    assert held(field) == [("players", "-2 and disadvantage", 1)]
    assert field.attack("2 6,3", "--use rumours") == (5, 3)


def test_6_or_less_takes_2_from_the_players_next_army_roll_only():
    field = planning(pikes="--hp 3")
    assert field.strategy("Speech --attribute mighty --dice 2") == 6
    assert held(field) == [GM_TAG]
    field("pass --to military", "pass")
    assert field.attack("3 4", line="pikes --as riders") == (5, 5)
    field("pass --to military")
    assert field.attack("2 3") == (5, 5)


def test_a_strategic_roll_takes_a_skill_or_a_tag():
    field = planning()
    field.refused("strategy Speech --skill influence --tag never", "not both")
    assert field.strategy("Speech --attribute deft --tag never --dice 3") == 8


def test_the_skill_must_belong_to_the_attribute_rolled_unless_it_is_excused():
    field, line = planning(), "Ambush --attribute deft --skill nature"
    field.refused(f"strategy {line}", "Nature is a Smart skill, and this is a Deft roll")
    assert field.strategy(f"{line} --citing warden --reason woods --dice 3") == 8


def test_a_player_with_no_commander_rolls_the_bare_die():
    field = planning()
    field.refused("strategy Feint --as ben --attribute deft", "bare die")
    assert field.strategy("Feint --as ben --dice 5") == 5


def test_a_strategic_action_is_not_a_units_act():
    field = planning()
    field("strategy Speech --dice 5", "pass --to military", "move 0303 --as maren")
    assert field["maren"].at == "0303"


def test_the_gm_succeeds_without_a_roll():
    field = planning()
    field("pass", "strategy Spies", "strategy Fog --gm-effect +2 --hostile")
    assert held(field) == [GM_TAG, ("gm", "-2", 1)]
    assert field.table.json("log -n 1")["entries"][0]["rolls"] == []


def test_different_advantages_stack_and_each_counts_once_a_roll():
    field = duel("advantage Luck --side players --uses 2", "advantage Maps --side players")
    field.refused("attack riders --use luck --use luck", "only once")
    assert field.attack("2 3", "--use luck --use maps") == (9, 5)
    assert held(field) == [("players", "+2", 1)]


def test_a_tied_advantage_needs_its_army_or_its_hex():
    ties = {"Banner": "pikes", "Hill": "0305", "Drums": "rearguard", "Wood": "0405"}
    field = duel(*(f"advantage {name} --side players --on {on}" for name, on in ties.items()))
    field.refused("attack riders --use drums", "tied to Rearguard")
    field.refused("attack riders --use wood", "tied to 0405")
    assert field.attack("2 3", "--use banner --use hill") == (9, 5)


def test_a_hostile_advantage_is_tied_to_an_enemy():
    field = planning()
    field.refused("strategy Lies --hostile --on pikes", "cannot be tied to Ash Pikes")
    field("strategy Lies --hostile --on riders --dice 5")
    assert field.war.advantages["lies"].army == "fen-riders"


@pytest.mark.parametrize("thing", ["cache", "peril"])
def test_a_new_advantage_can_be_swapped_for_a_cache_or_a_peril(thing):
    field = planning()
    field("strategy Scheme --skill influence --dice 5", f"swap scheme --{thing} 0606")
    assert (getattr(field.war, f"{thing}s")["0606"].name, held(field)) == ("Scheme", [])


def test_only_this_turns_own_success_can_be_swapped():
    field = planning()
    field("strategy Scheme --skill influence --gm-tag Spies --dice 2")
    field.refused("swap spies --cache 0606", "own strategic action")
    field.refused("swap scheme --cache 0606 --peril 0607", "one thing")
    field("pass --to strategic")
    field.refused("swap scheme --cache 0606", "this turn")


def test_an_army_that_is_won_over_turns_on_those_it_carried():
    field = planning("commander Vask --at 0405", "attache Odo --at 0405")
    field("strategy Parley --skill influence --dice 5", "swap parley --army riders --for ben")
    assert (field["fen-riders"].controller, field["odo"].at) == ("ben", None)
    assert field.war.cornered == {"vask": "fen-riders"}


def test_a_war_council_uses_the_action_and_records_a_note():
    field = planning()
    field('council "We hold the ford" --as ben')
    assert field.last(CouncilHeld) == CouncilHeld(controller="ben", note="We hold the ford")
    field.refused("strategy Feint --as ben", "Ben has no strategic action")
