"""Whose decision each moment of a war is, and what is done in each phase."""

from warlog.domain.encounters.overworld.actions.occupy import Occupy, Stay
from warlog.domain.encounters.overworld.actions.pass_turn import Pass
from warlog.domain.encounters.overworld.mechanics.capture import cornered_and_captor
from warlog.domain.encounters.overworld.mechanics.combat import victor_and_hex
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.turns import Phase
from warlog.domain.encounters.overworld.referee import is_stalemate
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.tactics.attacks import best_attack
from warlog.domain.encounters.overworld.tactics.marches import best_move, is_hazardous
from warlog.domain.encounters.overworld.tactics.strategies import best_strategy
from warlog.domain.model.fate import terms
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command

LONGEST_WAR = 30
"""In rounds. After that it takes the first offer, which always forces a fight."""

_CAMPAIGN_SIDES = {Side.PLAYERS: terms.Side.STRONGHOLD, Side.GM: terms.Side.AUTARCH}


def whose(war: War) -> terms.Side | None:
    """The set-up is neither side's."""
    if not war.exchange:
        return None
    if war.cornered:
        commander, _ = cornered_and_captor(war)
        return _CAMPAIGN_SIDES[commander.side]
    if war.opening:
        victor, _ = victor_and_hex(war)
        return _CAMPAIGN_SIDES[victor.side]
    return _CAMPAIGN_SIDES[war.side]


def choose(game: Game, war: War) -> Command | None:
    """The first offer begins the war, runs from a captor, and ends a stalemate in a truce."""
    if not war.exchange or war.cornered or war.exchange > LONGEST_WAR:
        return None
    if war.opening:
        return Occupy() if _should_occupy(war) else Stay()
    if war.phase is Phase.STRATEGIC:
        return best_strategy(game, war) or Pass()
    if war.phase is Phase.MILITARY:
        return best_attack(game, war) or Pass()
    return best_move(war) or (None if is_stalemate(war) else Pass())


def _should_occupy(war: War) -> bool:
    victor, hex = victor_and_hex(war)
    objectives = war.objectives.get(victor.side, ())
    if victor.hex in objectives:
        return False
    return hex in objectives or not is_hazardous(war, hex)
