"""How warlog plays an infiltration."""

from dataclasses import replace
from typing import Any

from warlog.domain.core.dice.chance import Chance
from warlog.domain.encounters.infiltration.actions.confront import CAPTURE
from warlog.domain.encounters.infiltration.actions.resolve import SECURITY
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.stunts.orb import ORB
from warlog.domain.encounters.infiltration.tactics import guards, heroes
from warlog.domain.fate.actions.advantages import ADVANTAGE
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.tactics.shared import fight_tactics
from warlog.domain.fate.tactics.sways import worth_of
from warlog.domain.model.fate.checks import Action, Check
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command

WORTH_OF_OVERCOMING = {CAPTURE: 12, SECURITY: 7}
USUAL_WORTH = 4
WORTH_OF_AN_ADVANTAGE = 0.9
"""Less than an invoke, so that none is spent to make another."""
WORTH_OF_A_STRESS_CARD = 0.5


def take_turn(referee: InfiltrationReferee) -> Command | None:
    """A hero's or a guard's. An attack that a player has promised is left to the first offer."""
    if referee.turn.must_attack:
        return None
    return heroes.take_turn(referee) if referee.acting.ours else guards.take_turn(referee)


def worth(referee: Referee[Any], check: Check, margin: int) -> float:
    """A capture matters most, and then a security challenge. A tie overcomes, for a stress card."""
    if check.purpose == ADVANTAGE:
        return WORTH_OF_AN_ADVANTAGE if margin > 0 else 0
    if check.actor.action is not Action.OVERCOME:
        return worth_of(referee, check, margin)
    success = WORTH_OF_OVERCOMING.get(check.purpose, USUAL_WORTH)
    if margin == 0:
        return success - WORTH_OF_A_STRESS_CARD
    return success if margin > 0 else 0


def whose(fight: Infiltration) -> Side | None:
    """Guards who arrive are the Autarch's to place."""
    return Side.AUTARCH if _guards_are_due(fight) else _SHARED.whose(fight)


def choose(game: Game, fight: Infiltration) -> Command | None:
    """A place for the guards who arrive, or else a turn."""
    return guards.reinforce(fight) if _guards_are_due(fight) else _SHARED.choose(game, fight)


def forget_secrets(game: Game, fight: Infiltration, chance: Chance) -> None:
    """The players know who holds an orb, but not which zone it watches."""
    referee: InfiltrationReferee = referee_of(game)
    fight.scried.clear()
    if fight.setting_up:
        # The orbs are pointed by chance as the set-up ends.
        return
    for guard in fight.guards:
        if special(referee, guard, ORB):
            fight.scried[guard.id] = chance.choice(list(fight.house))


def _guards_are_due(fight: Infiltration) -> bool:
    return bool(fight.arriving) and not fight.busy


_SHARED = fight_tactics(take_turn, worth)
TACTICS = replace(_SHARED, whose=whose, choose=choose, forget_secrets=forget_secrets)
