"""Asking warlog for its choice, and letting it play an encounter out."""

from warlog.content.library import library_for
from warlog.domain.auto import next_move
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.play import DiceSource, play
from warlog.domain.trials import restored, saved

MOST_MOVES = 1000


def copy_of(table):
    return Game(restored(saved(table.world)), library_for())


def choice(table):
    """What it would do next for either side, which must change nothing."""
    game = copy_of(table)
    before = saved(game.world)
    command = next_move(game, list(Side))
    assert saved(game.world) == before
    return command


def played_out(table, seed):
    """The encounter as it ended, on a copy. A refusal is raised."""
    game = copy_of(table)
    encounter = game.world.encounter
    for _ in range(MOST_MOVES):
        play(game, next_move(game, list(Side)), DiceSource(seed=seed, may_ask=False))
        if not game.world.encounter:
            return encounter
    raise AssertionError("It never ended.")
