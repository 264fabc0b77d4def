"""What a commander or a champion does with a turn."""

from warlog.domain.encounters.warfare.actions.attack import Attack
from warlog.domain.encounters.warfare.actions.breach import Breach
from warlog.domain.encounters.warfare.actions.move import Move, Withdraw
from warlog.domain.encounters.warfare.actions.shared import Focus, Pass
from warlog.domain.encounters.warfare.mechanics.movement import cost_of, why_not_follow
from warlog.domain.encounters.warfare.mechanics.unit_figures import movement_points
from warlog.domain.encounters.warfare.pieces import Force
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE
from warlog.domain.encounters.warfare.tactics.goals import way_for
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
    may_march = not (referee.turn.moved or referee.turn.must_attack)
    if may_march and (march := _march(referee, force, best)):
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
    reach = _within_reach(referee, force, way_for(referee, force))
    if not reach:
        return None
    farthest, shortest = Move(to=reach), Move(to=reach[:1])
    if _is_in_a_hurry(referee, force, farthest):
        return farthest
    if best and best.expected >= _WORTH_STANDING_FOR:
        return None
    return shortest if best and best.expected >= _HOPELESS else farthest


def _within_reach(referee: WarfareReferee, force: Force, way: tuple[str, ...]) -> tuple[str, ...]:
    """As much of the way as it can go on this turn."""
    war = referee.fight
    points = movement_points(referee, force)
    while why_not_follow(war, force, way) or (len(way) > 1 and cost_of(war, way) > points):
        way = way[:-1]
    return way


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
