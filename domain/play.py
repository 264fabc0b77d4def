"""Running one command against the world."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.rolls import Roll
from warlog.domain.core.dice.typed import TypedDice
from warlog.domain.core.errors import Refused, WarlogError
from warlog.domain.core.events import Recorded, recording
from warlog.domain.model.campaign.campaign import DiceRolled
from warlog.domain.model.campaign.options import Randomizer, Roller
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command, Rolling
from warlog.domain.rules.figures.founding import New
from warlog.domain.steps import require_allowed


class Played(NamedTuple):
    command: Command
    """Resolved: with full ids and every choice made, but without its dice."""
    rolls: tuple[Roll, ...]
    events: tuple[Recorded, ...]


def play(
    game: Game,
    command: Command,
    *,
    seed: int | None = None,
    earlier: Sequence[Roll] | None = None,
    dice: Dice | None = None,
) -> Played:
    """Change the world by one command. After a refusal the world may be half changed.

    A `seed` replaces the campaign's, for throwaway dice. `earlier` are the rolls of an entry that
    is being played again.
    """
    world = game.world
    events: list[Recorded] = []
    world.departed.clear()
    with recording(events):
        if isinstance(command, New) == world.founded:
            raise Refused("A campaign begins with `new`, and only once.")
        if isinstance(command, New):
            return Played(command.run(game), (), tuple(events))
        require_allowed(game, command)
        dice = game.dice = dice or _dice_for(game, command, seed, earlier)
        try:
            resolved = command.execute(game)
        except WarlogError:
            dice.require_wanted()
            raise
        finally:
            del game.dice
        dice.require_wanted()
        dice.require_all_used()
        discards = tuple(dice.discards or ())
        if dice.rolls or discards != world.campaign.discards:
            world.campaign.record(DiceRolled(rolls=len(dice.rolls), discards=discards))
    if isinstance(resolved, Rolling):
        resolved = resolved.but(dice=())
    return Played(resolved, tuple(dice.rolls), tuple(events))


def _dice_for(
    game: Game, command: Command, seed: int | None, earlier: Sequence[Roll] | None
) -> Dice:
    campaign = game.campaign
    return Dice(
        TypedDice(command.dice if isinstance(command, Rolling) else (), game.world.names),
        seed=campaign.seed if seed is None else seed,
        made=campaign.rolls_made,
        by_hand=campaign.options.dice is Roller.TABLE and seed is None and earlier is None,
        discards=campaign.discards if campaign.options.randomizer is Randomizer.DECK else None,
        earlier=earlier or (),
    )
