"""Fixing a check's outcome, and what follows from any check."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from warlog.domain.errors import Refused
from warlog.domain.fate.checks import STYLE, Action, Check, Effort, Outcome
from warlog.domain.fate.events import CheckSettled
from warlog.domain.fate.referee import R, Referee, Settled
from warlog.domain.fate.tasks import sequel, stress_cards

BOOSTED = "boosted"


@dataclass(frozen=True)
class Resolver:
    apply: Callable[[Any, Settled], None]
    style_boost: bool
    defence_boost: bool
    tie_costs: bool
    all_or_nothing: bool


_RESOLVERS: dict[str, Resolver] = {}


def resolves(
    purpose: str,
    *,
    style_boost: bool = True,
    defence_boost: bool = True,
    tie_costs: bool = True,
    all_or_nothing: bool = False,
) -> Callable[[R], R]:
    """Declare the rule that applies the outcome of checks with this purpose, which never changes.

    An overcome's boost for style and stress card for a tie, and a defender's boost, are given
    here unless they are turned off. An attack that is `all_or_nothing` deals no stress: it has no
    shift to trade, and its tie is bought like an overcome's.
    """

    def register(apply: R) -> R:
        _RESOLVERS[purpose] = Resolver(apply, style_boost, defence_boost, tie_costs, all_or_nothing)
        return apply

    return register


def may_fail(check: Check) -> bool:
    rule = _RESOLVERS[check.purpose]
    for_sale = check.actor.action is Action.OVERCOME or rule.all_or_nothing
    return check.outcome is Outcome.TIE and for_sale and rule.tie_costs


def may_trade(check: Check) -> bool:
    """Whether an attack with style may give up a shift for a boost."""
    stylish = check.outcome is Outcome.STYLE and check.actor.action is Action.ATTACK
    boosted = BOOSTED in check.actor.tags
    return stylish and not boosted and not _RESOLVERS[check.purpose].all_or_nothing


def earns_a_boost(settled: Settled) -> bool:
    """For an attack's tie or traded shift. One roll against many earns one at most."""
    check = settled.check
    traded = may_trade(check) and (settled.boost or check.margin > check.actor.cap)
    return (traded or settled.outcome is Outcome.TIE) and BOOSTED not in check.actor.tags


def choice_in(referee: Referee[Any], check: Check) -> str | None:
    """The choice that settling it would make for someone."""
    name = referee[check.actor.who].name
    if may_fail(check):
        return f"{name} has tied: `ok` succeeds at a price, and `ok --fail` fails."
    if may_trade(check) and check.margin <= check.actor.cap:
        return (
            f"{name} has style: `ok` deals all the stress, and `ok --boost` trades 1 for a boost."
        )
    return None


def settle(
    referee: Referee[Any], *, boost: bool = False, fail: bool = False, paid: bool = False
) -> None:
    """With `paid`, a tie has been bought with something other than a stress card."""
    check: Check = referee.fight.check
    if fail and not may_fail(check):
        raise Refused("Only a tie that would cost something can be taken as a failure.")
    if boost and not may_trade(check):
        raise Refused("Only an attack with style can trade a shift for a boost.")
    settled, rule = (
        Settled(check, Outcome.FAIL if fail else check.outcome, boost),
        _RESOLVERS[check.purpose],
    )
    actor, opposition = check.actor, check.opposition
    referee.new_step()
    referee.record(
        CheckSettled(outcome=settled.outcome, total=actor.total, against=opposition.total)
    )
    overcame = actor.action is Action.OVERCOME
    if overcame and rule.style_boost and settled.outcome is Outcome.STYLE:
        referee.give_boost(actor.who)
    if rule.defence_boost and check.margin <= -STYLE:
        referee.give_boost(opposition.who)
    rule.apply(referee, settled)
    referee.settled(settled)
    charge_for(referee, opposition)
    if check.others:
        if earns_a_boost(settled):
            check = check.with_effort(actor.but(tags=(*actor.tags, BOOSTED)))
        referee.then(sequel("next-target", actor.who, check=check))
    else:
        charge_for(referee, actor, more_cards=int(may_fail(check) and not (fail or paid)))


def charge_for(referee: Referee[Any], effort: Effort, more_cards: int = 0) -> None:
    """Stress cards come after the outcome, and backlash last."""
    if cards := effort.pushed + effort.cards + more_cards:
        referee.then(stress_cards(effort.who, cards, "the price of the check"))
    for casting in effort.castings:
        referee.then(sequel("backlash", casting.who, casting.mana))
