"""What any fight allows at each moment, and how it says whose turn it is."""

from collections.abc import Iterator

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.typed import TypedDice
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import recording
from warlog.domain.fate.actions.boost import Boost
from warlog.domain.fate.actions.defend import Defend
from warlog.domain.fate.actions.invokes import Invoke
from warlog.domain.fate.actions.mana import Mana
from warlog.domain.fate.actions.push import Push
from warlog.domain.fate.actions.redraw import Redraw
from warlog.domain.fate.actions.settle import Absorb, Backlash, Ok, clear_the_way
from warlog.domain.fate.actions.use_stunt import Cast, UseStunt
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.party import follow_the_sheets
from warlog.domain.fate.state import Fight
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.commands import Command, Commands, GameCommand, Offer
from warlog.domain.rules.missions.manifest import manifest_of, running

STUNT_COMMANDS: Commands = (UseStunt, Cast)
STALEMATE = 30
"""After so many exchanges, `next` suggests giving up before anything else."""


def allowed(
    fight: Fight,
    *,
    play: Commands,
    concede: type[Command],
    end: type[Command],
    set_up: Commands = (),
    always: Commands = (),
    rulings: Commands = (),
) -> Commands:
    """The most sensible first. Set-up stays open, beside play, until someone acts."""
    commands = list(_resolving(fight))
    if fight.exchange > STALEMATE:
        commands.append(concede)
    if not fight.setting_up:
        commands += play
    if fight.untouched:
        commands += set_up
    commands += always
    if fight.busy:
        commands.append(WhatFollows)
    if not fight.setting_up:
        commands.append(concede)
    return list(dict.fromkeys([*commands, *rulings, end]))


def whose_turn(fight: Fight, aside: str = "") -> str:
    """As a sentence, which may end with an aside."""
    assert fight.turn is not None
    if fight.turn.moved and not aside:
        aside = "with the move made"
    turn = f"It is {possessive(fight.characters[fight.turn.who].name)} turn"
    return f"{turn}, {aside}." if aside else f"{turn}."


class WhatFollows(GameCommand):
    """Never typed. It offers the actions that would settle the open one on their way."""

    words = Ok.words

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        later = _once_settled(game)
        if later is None:
            return
        allows = manifest_of(running(game, Fight).kind).allows
        accepted_now = allows(game.world.encounter)
        for command in allows(later.world.encounter):
            if command in accepted_now and issubclass(command, FightCommand):
                for offer in command.offers_in(later):
                    yield Offer(offer.command, f"Then: {offer.summary}", asks=offer.asks)


def _resolving(fight: Fight) -> Commands:
    if fight.check:
        return Ok, Absorb, Backlash, Invoke, Boost, Push, Redraw, Mana, Defend
    return (Absorb, Backlash, Ok, Defend) if fight.agenda else ()


def _once_settled(game: Game) -> Game | None:
    """A copy of the game with the open action settled. None if that takes a choice or a roll."""
    world = World(type(each).model_validate_json(each.model_dump_json()) for each in game.world)
    later = Game(world, game.book)
    later.dice = Dice(TypedDice((), world.names), seed=0)
    referee = referee_of(later)
    try:
        with recording([]):
            follow_the_sheets(referee)
            clear_the_way(referee)
    except Refused:
        return None
    return None if later.dice.rolls else later
