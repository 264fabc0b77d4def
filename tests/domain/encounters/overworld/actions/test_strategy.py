import pytest

from tests.domain.encounters.overworld.field import planning
from tests.table import Table
from warlog.projections.command_line import quoted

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
    assert field.advantages == made


def test_a_hostile_advantage_mirrors_the_outcome_on_an_enemy_roll():
    field = planning()
    field("strategy Rumours --skill influence --hostile --dice 6,5", "pass --to military")
    assert field.advantages == [("players", "-2 and disadvantage", 1)]
    assert field.attack("2 6,3", "--use rumours") == (5, 3)


def test_6_or_less_takes_2_from_the_players_next_army_roll_only():
    field = planning(pikes="--hp 3")
    assert field.strategy("Speech --attribute mighty --dice 2") == 6
    assert field.advantages == [GM_TAG]
    field("pass --to military", "pass")
    assert field.attack("3 4", line="pikes --as riders") == (5, 5)
    field("pass --to military")
    assert field.attack("2 3") == (5, 5)


def test_setbacks_add_up():
    field = planning()
    field("strategy Speech --dice 2", "pass --to strategic", "strategy Speech --dice 2")
    assert field.war.setbacks == {"ana": 4}


def test_a_pack_can_do_away_with_setbacks():
    pack = "[overworld.defaults]\nsetback = 0\n"
    field = planning(table=Table(f"--pack {quoted(pack)}"))
    field("strategy Speech --dice 2")
    assert (field.war.setbacks, field.advantages) == ({}, [GM_TAG])


def test_a_strategic_roll_takes_a_skill_or_a_tag():
    field = planning()
    field.refused("strategy Speech --skill influence --tag never", "not both")
    assert field.strategy("Speech --attribute deft --tag never --dice 3") == 8


def test_the_skill_must_belong_to_the_attribute_rolled_unless_it_is_excused():
    field = planning()
    line = "Ambush --attribute deft --skill nature"
    field.refused(f"strategy {line}", "Nature is a Smart skill, and this is a Deft roll")
    assert field.strategy(f"{line} --citing warden --reason woods --dice 3") == 8


def test_a_player_with_no_commander_rolls_the_bare_die():
    field = planning()
    field.refused("strategy Feint --as ben --attribute deft", "bare die")
    assert field.strategy("Feint --as ben --dice 5") == 5


def test_the_gm_succeeds_without_a_roll():
    field = planning()
    field("pass", "strategy Spies", "strategy Fog --gm-effect +2 --hostile")
    assert field.advantages == [GM_TAG, ("gm", "-2", 1)]
    assert field.table.json("log -n 1")["entries"][0]["rolls"] == []


@pytest.mark.parametrize("option", ["--skill lore", "--attribute deft", "--gm-tag Fog"])
def test_nothing_is_added_to_the_gms_action(option):
    field = planning()
    field("pass")
    field.refused(f"strategy Spies {option}", "succeed without a roll")


def test_each_player_who_has_not_acted_is_offered_a_strategy_with_their_best_skill():
    field = planning()
    assert field.offered("strategy") == ['"Battle Plan" --as ana --skill Influence', '"Battle Plan" --as ben']
    field("strategy Speech --dice 5")
    assert field.offered("strategy") == ['"Battle Plan" --as ben']
