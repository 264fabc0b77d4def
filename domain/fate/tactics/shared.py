"""Whose decision it is in a Fate fight, and a kind's tactics from its own choice of a turn."""

from collections.abc import Callable
from typing import Any, TypeVar

from warlog.domain.fate.actions.bases import may_act
from warlog.domain.fate.legal_actions import STALEMATE
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.fate.tactics.sways import Worth, best_sway, worth_of
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command
from warlog.domain.rules.missions.tactics import Tactics

R = TypeVar("R", bound=Referee[Any])


def is_stalemate(fight: Fight) -> bool:
    """Whether it has gone on so long that the first offer is to give up."""
    return fight.exchange > STALEMATE and fight.between_exchanges and not fight.busy


def whose(fight: Fight) -> Side | None:
    """An open check and the set-up are neither side's."""
    if fight.check or fight.setting_up:
        return None
    if is_stalemate(fight):
        return Side.STRONGHOLD
    if fight.agenda:
        return fight.characters[fight.agenda[0].who].side
    return fight.characters[fight.turn.who].side if fight.turn else None


def fight_tactics(
    take_turn: Callable[[R], Command | None], worth: Worth = worth_of
) -> Tactics[Any]:
    """`take_turn` is asked when someone may act. `worth` says what a check's margin is worth."""

    def choose(game: Game, fight: Fight) -> Command | None:
        if is_stalemate(fight):
            return None
        referee: R = referee_of(game)
        return take_turn(referee) if may_act(referee, attack=True) else None

    def interject(game: Game, fight: Fight, side: Side, thrifty: bool) -> Command | None:
        return best_sway(referee_of(game), side, worth, thrifty=thrifty) if fight.check else None

    return Tactics(whose=whose, choose=choose, interject=interject)
