import pytest

from tests.domain.encounters.overworld.field import Field, duel, march, overrun, planning, setting_up
from warlog.content.library import library_for
from warlog.domain.auto import next_move
from warlog.domain.encounters.overworld.actions.move import Move
from warlog.domain.encounters.overworld.actions.pass_turn import Pass
from warlog.domain.encounters.overworld.actions.strategy import Strategy
from warlog.domain.encounters.overworld.tactics import TACTICS
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.play import DiceSource, play
from warlog.domain.trials import restored, saved


def copy_of(field):
    return Game(restored(saved(field.table.world)), library_for())


def choice(field):
    game = copy_of(field)
    return TACTICS.choose(game, game.world.encounter)


def is_played_out(field, seed=1):
    game = copy_of(field)
    for _ in range(1000):
        play(game, next_move(game, list(Side)), DiceSource(seed=seed))
        if game.world.encounter is None:
            return True
    return False


def test_the_set_up_is_neither_sides_and_then_they_take_turns():
    assert TACTICS.whose(setting_up().war) is None
    field = duel()
    assert TACTICS.whose(field.war) is Side.STRONGHOLD
    field("pass")
    assert TACTICS.whose(field.war) is Side.AUTARCH


def test_a_cornered_commander_decides_before_the_victor():
    field = overrun()
    assert TACTICS.whose(field.war) is Side.STRONGHOLD
    field("submit")
    assert TACTICS.whose(field.war) is Side.AUTARCH


def test_the_stronger_army_attacks_and_the_weaker_holds_back():
    field = duel()
    assert (choice(field).army, choice(field).target) == ("ash-pikes", "fen-riders")
    field("pass")
    assert choice(field) == Pass()


def test_the_gm_makes_advantages_of_both_kinds_and_spends_them_to_gain_the_lead():
    field = duel(phase="strategic")
    field("pass")
    assert not choice(field).hostile
    field("strategy Drums")
    assert choice(field).hostile
    field("strategy Fog --hostile", "pass", "pass")
    assert choice(field).use == ("drums", "fog")


def test_a_defenders_advantages_are_spent_only_if_warlog_plays_that_side_too():
    field = duel(phase="strategic")
    field("pass", "strategy Drums", "pass")
    assert next_move(copy_of(field), list(Side)).use == ("drums",)
    assert next_move(copy_of(field), [Side.STRONGHOLD]).use == ()


def test_a_player_takes_a_strategic_action_only_when_likely_to_succeed():
    assert isinstance(choice(planning()), Strategy)
    assert choice(duel(phase="strategic")) == Pass()


def test_an_army_marches_to_its_objective():
    field = march("objective players 0303")
    assert choice(field) == Move(to="0303", unit="ash-pikes")


def test_an_army_turns_aside_for_a_cache():
    field = march("cache Supplies --at 0204")
    assert choice(field) == Move(to="0204", unit="ash-pikes")


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_war_ends_with_nothing_refused(seed):
    assert is_played_out(Field(start="--quick", phase=None), seed)


def test_a_war_for_one_objective_ends():
    assert is_played_out(march("objective players 0606", "objective gm 0606"))
