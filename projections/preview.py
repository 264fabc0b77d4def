"""What a command would do, found by trying it on a copy of the world. No real die is rolled."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.rolls import RollKind, RollsWanted, WantedRoll
from warlog.domain.core.dice.typed import TypedDice
from warlog.domain.core.errors import WarlogError
from warlog.domain.core.events import Recorded
from warlog.domain.model.campaign.options import Randomizer
from warlog.domain.model.world import World
from warlog.domain.play import DiceSource, play
from warlog.domain.rules.commands import Command, Rolling
from warlog.projections.narration import Narrator, Sentence
from warlog.projections.narration.entries import sentences_of
from warlog.projections.odds.stage import Stage

_THROWAWAY_SEED = -1


class Preview(NamedTuple):
    """As much as can be known before the dice fall."""

    refusal: WarlogError | None = None
    sentences: tuple[Sentence, ...] = ()
    """What would be told. While anything is left to chance, it stops at the first such roll."""
    rolls: tuple[WantedRoll, ...] = ()
    """Every roll that it would make, typed or not."""
    has_a_misfit: bool = False
    """Whether the last of them was typed with faces that do not fit it."""


def preview(stage: Stage, command: Command) -> Preview:
    """A roll that was not typed is taken to be a middling one, to see which rolls follow it."""
    with stage.set() as game:
        uses_deck = game.campaign.options.randomizer is Randomizer.DECK
        try:
            typed = TypedDice(
                command.dice if isinstance(command, Rolling) else (), game.world.names
            )
        except WarlogError as error:
            return Preview(refusal=error)
        discards = game.campaign.discards if uses_deck else None
        dice = Dice(typed, seed=_THROWAWAY_SEED, by_hand=True, discards=discards)
        try:
            events = play(game, command, dice).events
        except RollsWanted as wanted:
            events = tuple(wanted.events)
        except WarlogError as error:
            has_a_misfit = len(dice.asked) > sum(
                roll.kind is not RollKind.SHUFFLE for roll in dice.rolls
            )
            return Preview(error, rolls=tuple(dice.asked), has_a_misfit=has_a_misfit)
        if any(roll.kind is RollKind.SHUFFLE for roll in dice.rolls):
            return Preview(rolls=tuple(dice.asked))
        return Preview(sentences=tuple(_told(events, game.world)), rolls=tuple(dice.asked))


def is_accepted(stage: Stage, command: Command) -> bool:
    """With throwaway dice."""
    with stage.set() as game:
        try:
            play(game, command, DiceSource(seed=_THROWAWAY_SEED, may_ask=False))
        except WarlogError:
            return False
    return True


def _told(events: Iterable[Recorded], world: World) -> Iterator[Sentence]:
    narrator = Narrator[Any](world)
    for address, _, event in events:
        narrator.address = address
        yield from sentences_of(event, narrator)
