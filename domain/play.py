"""Running one command against the world."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.rolls import Roll
from warlog.domain.core.dice.typed import TypedDice
from warlog.domain.core.errors import Refused, WarlogError
from warlog.domain.core.events import Recorded, recording
from warlog.domain.model.campaign.campaign import Campaign, DiceRolled, OutcomeReached
from warlog.domain.model.campaign.options import Randomizer, Roller
from warlog.domain.model.game import Game
from warlog.domain.now import require_allowed
from warlog.domain.rules.commands import Command, Founding, Rolling
from warlog.domain.rules.missions.autarchs_death import follow_the_autarch


class Played(NamedTuple):
    """All that one command did, ready to be written as an entry."""

    command: Command
    """Resolved: with full ids and every choice made, but without its dice."""
    rolls: tuple[Roll, ...]
    events: tuple[Recorded, ...]
    unlabelled: str = ""
    """Which rolls took the dice that had no label, if that is not obvious."""


class DiceSource(NamedTuple):
    """Where the rolls that are not typed come from."""

    earlier: Sequence[Roll] = ()
    """The rolls of an entry that is being played again. Those that still fit are kept."""
    seed: int | None = None
    """In place of the campaign's."""
    may_ask: bool = True
    """Whether a table that rolls its own dice is held to that. If not, the seed stands in."""


def play(game: Game, command: Command, dice: Dice | DiceSource | None = None) -> Played:
    """Change the world by one command. After a refusal the world may be half changed."""
    events: list[Recorded] = []
    game.world.departed.clear()
    with recording(events):
        if isinstance(command, Founding) and not game.world.founded:
            founding = command.execute(game)
            _judge(game, events, autarch_was_dead=False)
            return Played(founding, (), tuple(events))
        if isinstance(command, Founding) or not game.world.founded:
            raise Refused("A campaign begins with `new`, and only once.")
        require_allowed(game, command)
        if not isinstance(dice, Dice):
            dice = _dice_for(game, command, dice or DiceSource())
        dice.follow(events)
        resolved = _execute(game, command, dice, events)
        _record_dice(game.campaign, dice)
    if isinstance(resolved, Rolling):
        resolved = resolved.but(dice=())
    return Played(resolved, tuple(dice.rolls), tuple(events), dice.unlabelled)


def _execute(game: Game, command: Command, dice: Dice, events: Sequence[Recorded]) -> Command:
    autarch_was_dead = game.world.autarch_is_dead
    game.dice = dice
    try:
        resolved = command.execute(game)
        _judge(game, events, autarch_was_dead=autarch_was_dead)
    except WarlogError:
        # The refusal may have come of a roll that only stood in for one of the table's.
        dice.require_wanted()
        raise
    finally:
        del game.dice
    dice.require_wanted()
    dice.require_all_used()
    return resolved


def _judge(game: Game, events: Sequence[Recorded], *, autarch_was_dead: bool) -> None:
    """It follows all of a command's changes. An outcome that the command gave stands."""
    if not any(isinstance(each.event, OutcomeReached) for each in events):
        follow_the_autarch(game, was_dead=autarch_was_dead)


def _record_dice(campaign: Campaign, dice: Dice) -> None:
    discards = tuple(dice.discards or ())
    if dice.rolls or discards != campaign.discards:
        campaign.record(DiceRolled(rolls=len(dice.rolls), discards=discards))


def _dice_for(game: Game, command: Command, source: DiceSource) -> Dice:
    campaign = game.campaign
    typed = command.dice if isinstance(command, Rolling) else ()
    uses_deck = campaign.options.randomizer is Randomizer.DECK
    return Dice(
        TypedDice(typed, game.world.names),
        seed=campaign.seed if source.seed is None else source.seed,
        made=campaign.rolls_made,
        by_hand=source.may_ask and campaign.options.dice is Roller.TABLE,
        discards=campaign.discards if uses_deck else None,
        earlier=source.earlier,
    )
