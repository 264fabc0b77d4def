"""Whose decision each stage of a battle is, and the choices that fall between turns."""

from itertools import chain

from warlog.domain.core.names import spelling
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.battle.actions.pursue import Chase, Pursue, Reverse
from warlog.domain.encounters.battle.actions.rounds import Round
from warlog.domain.encounters.battle.actions.stunt import TriggerStunt
from warlog.domain.encounters.battle.mechanics.cards import has_a_choice_of_cards, is_yet_to_choose
from warlog.domain.encounters.battle.mechanics.flight import fleers, followers, winners_in_zone
from warlog.domain.encounters.battle.mechanics.suggestions import wants_out
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.encounters.battle.stunts import stunts_left
from warlog.domain.encounters.battle.tactics.answers import answer_attack, answer_counter
from warlog.domain.encounters.battle.tactics.turns import take_turn
from warlog.domain.model.fate import terms
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command

_CAMPAIGN_SIDES = {Side.BAND: terms.Side.STRONGHOLD, Side.ENEMY: terms.Side.AUTARCH}


def whose(battle: Battle) -> terms.Side | None:
    """The set-up, the deal and the aftermath are neither side's."""
    side = _deciding_side(battle)
    return _CAMPAIGN_SIDES[side] if side else None


def choose(game: Game, battle: Battle) -> Command | None:
    """At the other stages, the first offer is the sensible one."""
    match battle.stage:
        case Stage.CARDS:
            return _play_cards(battle)
        case Stage.TURN:
            return take_turn(battle)
        case Stage.DEFENCE:
            return answer_attack(battle)
        case Stage.COUNTERED:
            return answer_counter(battle)
        case Stage.STUNT:
            heaviest = max(stunts_left(battle), key=lambda stunt: stunt.weight)
            return TriggerStunt(stunt=spelling(heaviest.name))
        case Stage.PURSUIT:
            return _pursue(game, battle)
    return None


def _deciding_side(battle: Battle) -> Side | None:
    fight = battle.fight
    match battle.stage:
        case Stage.HOTSPOT | Stage.STRUGGLE:
            return Side.BAND
        case Stage.CARDS:
            return _side_to_pick_cards(battle)
        case Stage.TURN | Stage.WATCH | Stage.COUNTERED:
            return battle.acting.side
        case Stage.DEFENCE:
            return battle.defender.side
        case Stage.STUNT:
            return battle.roster[fight.openings[0].who].side
        case Stage.SPOTTED:
            return battle.roster[fight.spotted[0].who].side
        case Stage.PURSUIT:
            return fight.winner or fleers(battle)[0].side.other
    return None


def _side_to_pick_cards(battle: Battle) -> Side | None:
    """One command shows both sides' cards, so it waits for the band if the band has a choice."""
    for side in (Side.BAND, Side.ENEMY):
        if any(has_a_choice_of_cards(who) for who in battle.present(side)):
            return side
    return None


def _play_cards(battle: Battle) -> Round:
    """Those who are far from the fighting keep their high cards for later."""
    side = _side_to_pick_cards(battle)
    choosing = filter(is_yet_to_choose, battle.present(side))
    lowest = {who.id: min(who.hand) for who in choosing if _can_wait(battle, who)}
    return Round(cards=Tally.of(lowest))


def _can_wait(battle: Battle, who: Individual) -> bool:
    """Whether no blow could pass between it and a revealed opponent in one action."""
    opponents = battle.revealed(who.side.other)
    if not opponents or wants_out(battle, who):
        return False
    for opponent, at in opponents:
        gap = min(at.distance(area) for area in who.places)
        if gap <= max(_striking_distance(who), _striking_distance(opponent)):
            return False
    return True


def _striking_distance(who: Individual) -> int:
    charge = who.profile.speed + who.profile.reach
    return max(charge, *(weapon.furthest for weapon in who.profile.weapons))


def _pursue(game: Game, battle: Battle) -> Command | None:
    """Send someone after each fleer, and then settle the chases."""
    if winners_in_zone(battle):
        for fleer in fleers(battle):
            if fleer.side is not battle.fight.winner and not followers(battle, fleer):
                return Pursue(fleer=fleer.id)
    offers = chain(Chase.offers(game, battle), Reverse.offers(game, battle))
    return next((offer.command for offer in offers), None)
