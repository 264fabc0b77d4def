from tests.domain.encounters.overworld.field import duel


def test_sixes_explode_and_never_raise_the_damage():
    field = duel(pikes="--hp 3")
    assert field.attack("4 6,6,1") == (7, 15)
    assert (field["ash-pikes"].hp, field["fen-riders"].hp) == (2, 1)


def test_a_1_stands_unless_two_more_follow():
    assert duel().attack("1,2,5 2") == (4, 4)


def test_a_critical_failure_ranks_below_any_other_roll():
    field = duel(pikes="--value 50")
    assert field.attack("1,1,1 1,3,4") == (None, 3)
    assert (field["ash-pikes"].hp, field["fen-riders"].hp) == (0, 1)


def test_two_critical_failures_tie():
    field = duel()
    assert field.attack("1,1,1 1,1,1") == (None, None)
    assert (field["ash-pikes"].hp, field["fen-riders"].hp) == (1, 1)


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
