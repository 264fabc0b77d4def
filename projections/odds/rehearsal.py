"""Playing one command again and again on a copy of the world, with throwaway dice."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from math import prod
from typing import TypeVar

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.typed import TypedDice
from warlog.domain.model.campaign.options import Randomizer
from warlog.domain.model.game import Game
from warlog.domain.play import play
from warlog.domain.rules.commands import Command, Rolling
from warlog.projections.boards import board_of
from warlog.projections.odds.cups import BranchingDice, LoadedDice, TooManyWays
from warlog.projections.odds.outcomes import Events, WeightedOutcome
from warlog.projections.odds.stage import Stage

D = TypeVar("D", bound=Dice)

_FIRST_SEED = -1
"""Throwaway seeds count down from here."""


class Rehearsal:
    """One command in the running encounter, of this kind. The real world is never changed."""

    def __init__(self, game: Game, kind: str, command: Command) -> None:
        self.typed_dice = command.dice if isinstance(command, Rolling) else ()
        self._command = command
        self._outcome = board_of(kind).outcome
        self._stage = Stage(game)

    def with_faces(self, *, first: int, later: int) -> Events:
        """Play it once, with one face for its first roll and one for all the rest."""
        events, _ = self._play(partial(LoadedDice, first, later), _FIRST_SEED)
        return events

    def every_way(self, most: int) -> Iterator[WeightedOutcome]:
        """Play it for each fall of the dice. Raises `TooManyWays` if there are more than `most`."""
        waiting: list[list[int]] = [[]]
        playings = 0
        while waiting:
            if playings == most:
                raise TooManyWays
            playings += 1
            events, dice = self._play(partial(BranchingDice, waiting.pop(), most), _FIRST_SEED)
            if prod(dice.widths) > most:
                raise TooManyWays
            yield self._outcome(events), dice.chance
            waiting += dice.untried_paths()

    def at_random(self, samples: int) -> Iterator[WeightedOutcome]:
        """Play it so many times, with the same seeds whenever it is asked."""
        for sample in range(samples):
            events, _ = self._play(Dice, _FIRST_SEED - sample)
            yield self._outcome(events), Fraction(1, samples)

    def _play(self, cup: Callable[..., D], seed: int) -> tuple[Events, D]:
        with self._stage.set() as game:
            uses_deck = game.campaign.options.randomizer is Randomizer.DECK
            dice = cup(
                typed=TypedDice(self.typed_dice, game.world.names),
                seed=seed,
                discards=game.campaign.discards if uses_deck else None,
            )
            recorded = play(game, self._command, dice=dice).events
        return [each.event for each in recorded], dice
