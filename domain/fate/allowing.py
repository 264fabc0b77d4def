"""What any fight allows at each moment, and how it says whose turn it is."""

from collections.abc import Iterator, Sequence
from typing import Any

from warlog.domain.commands import Command, Offer
from warlog.domain.dice.cup import Dice
from warlog.domain.dice.typed import TypedDice
from warlog.domain.encounters.lifecycle import rules_of, running
from warlog.domain.english import possessive
from warlog.domain.errors import Refused
from warlog.domain.events import recording
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.fight import Fight
from warlog.domain.fate.party import follow_the_sheets
from warlog.domain.fate.proceeding import clear_the_way
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.resolving import Absorb, Backlash, Ok
from warlog.domain.fate.swaying import Boost, Invoke, Mana, Push, Redraw
from warlog.domain.game import Game
from warlog.domain.stunts.using import Cast, UseStunt
from warlog.domain.world import World

Commands = Sequence[type[Command]]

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
    return list(dict.fromkeys([*commands, end]))


def whose_turn(fight: Fight, aside: str = "") -> str:
    assert fight.turn is not None
    if fight.turn.moved and not aside:
        aside = "with the move made"
    turn = f"It is {possessive(fight.characters[fight.turn.who].name)} turn"
    return f"{turn}, {aside}." if aside else f"{turn}."


class WhatFollows(Command):
    """Never typed. It offers the actions that would settle the open one on their way."""

    words = Ok.words

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        if not (later := _once_settled(game)):
            return
        allows = rules_of(running(game, Fight).kind).allows
        accepted_now = allows(game.world.encounter)
        for command in allows(later.world.encounter):
            if command in accepted_now and issubclass(command, FightCommand):
                for offer in command.offers(later):
                    yield Offer(offer.command, f"Then: {offer.summary}")


def _resolving(fight: Fight) -> Commands:
    if fight.check:
        return Ok, Absorb, Backlash, Invoke, Boost, Push, Redraw, Mana
    return (Absorb, Backlash, Ok) if fight.agenda else ()


def _once_settled(game: Game) -> Game | None:
    """A copy of the game with the open action settled. None if that takes a choice or a roll."""
    world = World(type(each).model_validate_json(each.model_dump_json()) for each in game.world)
    later = Game(world, game.book)
    later.dice = Dice(TypedDice((), world.names), seed=0)
    referee = Referee[Any].of(later)
    try:
        with recording([]):
            follow_the_sheets(referee)
            clear_the_way(referee)
    except Refused:
        return None
    return None if later.dice.rolls else later
