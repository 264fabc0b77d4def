"""The chances of an action, found by playing it with the real rules for every fall of the dice."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command
from warlog.projections.odds.cups import TooManyWays
from warlog.projections.odds.outcomes import WeightedOutcome
from warlog.projections.odds.rehearsal import Rehearsal

MOST_PLAYINGS = 1400
"""An action that can come out in more ways is sampled."""
SAMPLES = 1000

Measures = dict[str, dict[int | str, Fraction]]
"""For each thing that a board counts, such as damage, the chance of each value."""


class Odds(NamedTuple):
    """How an action may come out."""

    measures: Measures
    samples: int
    """0 if they are exact."""


def odds_of(game: Game, command: Command) -> Odds:
    """It never touches the campaign's own dice, nor reads its seed."""
    encounter = game.world.encounter
    if encounter is None:
        raise Refused("No encounter is running. `odds check` and `odds plan` need none.")
    if "ok" in type(command).model_fields:
        command = command.but(ok=True)
    rehearsal = Rehearsal(game, encounter.kind, command)
    try:
        ways = _worked_out(game, encounter.kind, rehearsal) or rehearsal.every_way(MOST_PLAYINGS)
        return Odds(_summed(ways), samples=0)
    except TooManyWays:
        return Odds(_summed(rehearsal.at_random(SAMPLES)), SAMPLES)


def _worked_out(game: Game, kind: str, rehearsal: Rehearsal) -> list[WeightedOutcome]:
    """A kind whose dice fall in too many ways to play has an `odds` module that sums them."""
    module = f"warlog.projections.encounters.{kind}.odds"
    if rehearsal.typed_dice or not find_spec(module):
        return []
    return list(import_module(module).ways(game, rehearsal.with_faces))


def _summed(ways: Iterable[WeightedOutcome]) -> Measures:
    measures: Measures = defaultdict(dict)
    for outcome, chance in ways:
        if not chance:
            continue
        for name, value in outcome.items():
            measures[name][value] = measures[name].get(value, 0) + chance
    if not measures:
        raise Refused("That action rolls for nothing, so it has no odds.")
    return dict(measures)
