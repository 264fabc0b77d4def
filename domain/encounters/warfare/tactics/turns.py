"""What a commander or a champion does with a turn."""

from warlog.domain.encounters.warfare.actions.attack import Attack
from warlog.domain.encounters.warfare.actions.breach import Breach
from warlog.domain.encounters.warfare.actions.move import Move, Withdraw
from warlog.domain.encounters.warfare.actions.shared import Focus, Pass
from warlog.domain.encounters.warfare.mechanics.movement import path_to_goal
from warlog.domain.encounters.warfare.pieces import Force
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.encounters.warfare.tactics.prospects import Prospect, best_assault
from warlog.domain.rules.commands import Command

_WORTH_STANDING_FOR = 0.5
"""How many units an assault must promise to remove, for a force to put off its march."""
_HOPELESS = 0.05
"""Below this, the commander does better to act in person."""


def take_turn(referee: WarfareReferee) -> Command:
    """A force marches on its goal, and stops for an assault that promises enough."""
    war = referee.fight
    force = war.led_by(referee.turn.who)
    if force is None or war.has_acted(force):
        return _in_person(referee)
    best = best_assault(referee)
    if not referee.turn.moved and (march := _march(referee, force, best)):
        return march
    if best and best.gain < 0 and (duel := next(Attack.offers(referee), None)):
        return duel.command
    if best and (best.expected >= _HOPELESS or referee.turn.must_attack):
        return best.command
    return _in_person(referee)


def _march(referee: WarfareReferee, force: Force, best: Prospect | None) -> Command | None:
    """One that has something to shoot at goes a single step, and so keeps its action."""
    war = referee.fight
    if war.runs_the_gauntlet(force.side) and war.is_far_end(war.zone_of(force)):
        return next((each.command for each in Withdraw.offers(referee)), None)
    way = path_to_goal(war, force)
    if _awaits_comrades(war, force):
        way = way[:-1]
    moves = [each.command for each in Move.offers(referee)]
    onward = [each for each in moves if isinstance(each, Move) and each.to == way[: len(each.to)]]
    if not onward:
        return None
    farthest, shortest = onward[0], onward[-1]
    if _is_in_a_hurry(referee, force, farthest):
        return farthest
    if best and best.expected >= _WORTH_STANDING_FOR:
        return None
    return shortest if best and best.expected >= _HOPELESS else farthest


def _awaits_comrades(war: Warfare, force: Force) -> bool:
    """Attackers storm a held strategic zone together, so as not to be beaten one by one."""
    if force.side is war.defender or war.gauntlet or war.rampart:
        return False
    if not war.forces_in(STRATEGIC_ZONE, war.defender) or war.forces_in(STRATEGIC_ZONE, force.side):
        return False
    free = [each for each in war.afield(force.side) if each != force and not war.enemies_of(each)]
    return any(len(path_to_goal(war, each)) > 1 for each in free)


def _is_in_a_hurry(referee: WarfareReferee, force: Force, move: Move) -> bool:
    """It is running the gauntlet, or can reach a strategic zone that no defender holds."""
    war = referee.fight
    if war.gauntlet:
        return war.runs_the_gauntlet(force.side)
    is_open = not (war.rampart or war.forces_in(STRATEGIC_ZONE, war.defender))
    return is_open and (move.to[-1] == STRATEGIC_ZONE or force.side is war.defender)


def _in_person(referee: WarfareReferee) -> Command:
    """The rampart comes first, then an enemy in reach, and then a boost for later."""
    if referee.turn.must_attack:
        return Pass()
    offers = (offer for kind in (Breach, Attack, Focus) for offer in kind.offers(referee))
    return next((offer.command for offer in offers), Pass())
