"""Whether to spend an invoke, a fate point or a boost on the open check."""

from collections.abc import Callable
from typing import Any

from warlog.domain.fate.actions.boost import Boost
from warlog.domain.fate.actions.invokes import INVOKE, Invoke
from warlog.domain.fate.harm import cheapest_absorption
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tactics.last_resorts import last_resort
from warlog.domain.fate.tasks import hit
from warlog.domain.model.fate.checks import Action, Check, Effort
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Command

Worth = Callable[[Referee[Any], Check, int], float]
"""What a check would be worth to its actor at some margin. A point of stress is about 1."""

FORTUNE = 1
"""What it adds to a total, on average."""
WORTH_A_FREE_INVOKE = 1
WORTH_A_FATE_POINT = 3

_A_SUCCESS = 4
_A_TIE = 1
_A_FALL = 10


def worth_of(referee: Referee[Any], check: Check, margin: int) -> float:
    """An attack is worth its stress, its consequences twice over, and most of all a fall."""
    target = referee.fight.characters.get(check.opposition.who)
    if margin <= 0:
        return _A_TIE if margin == 0 else 0
    if check.actor.action is not Action.ATTACK or target is None:
        return _A_SUCCESS
    stress = min(margin, check.actor.cap)
    absorption = cheapest_absorption(target, hit(target.id, stress, check.track))
    if absorption is None:
        return _A_TIE + stress + _A_FALL
    return _A_TIE + stress + absorption.in_slots


def best_sway(
    referee: Referee[Any], side: Side, worth: Worth, *, thrifty: bool, may_pay: bool = True
) -> Command | None:
    """The cheapest that gains enough. One that is not `thrifty` takes any gain at all."""
    check = referee.check
    effort = check.actor if check.actor.side is side else check.opposition
    if effort.side is not side:
        return None
    direction = 1 if effort is check.actor else -1

    def gain(points: int) -> float:
        swayed = worth(referee, check, check.margin + direction * points)
        return direction * (swayed - worth(referee, check, check.margin))

    if gain(2 * INVOKE) <= 0:
        return None
    invokes = [each.command for each in Invoke.offers(referee)]
    own = [each for each in invokes if isinstance(each, Invoke) and _helps(each, effort)]
    free = next((each for each in own if not each.paid), None)
    paid = next((each for each in own if each.paid and may_pay), None)
    boosts = (each.command for each in Boost.offers(referee))
    boost = next(
        (each for each in boosts if isinstance(each, Boost) and each.who == effort.who), None
    )
    if not thrifty:
        can_do_two = sum(map(bool, (free, paid, boost))) > 1
        return free or paid or boost if gain(INVOKE) > 0 or can_do_two else None
    with_a_second = gain(2 * INVOKE) - WORTH_A_FATE_POINT if paid else 0
    if free and max(gain(INVOKE), with_a_second) >= WORTH_A_FREE_INVOKE:
        return free
    if boost and gain(FORTUNE) > 0:
        return boost
    if paid and gain(INVOKE) >= WORTH_A_FATE_POINT:
        return paid
    return last_resort(referee, effort, gain)


def _helps(invoke: Invoke, effort: Effort) -> bool:
    """Passive opposition has nobody behind it."""
    return invoke.who == effort.who if effort.who else invoke.who in (None, Side.AUTARCH.value)
