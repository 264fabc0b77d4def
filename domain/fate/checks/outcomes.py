"""Fixing a check's outcome, and what follows from any check."""

from warlog.domain.core.errors import Refused
from warlog.domain.fate.events import CheckSettled
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import sequel, stress_cards
from warlog.domain.model.fate.checks import STYLE, Action, Check, Effort, Outcome

BOOSTED = "boosted"


def may_fail(referee: Referee, check: Check) -> bool:
    rule = referee.handlers.resolvers[check.purpose]
    for_sale = check.actor.action is Action.OVERCOME or rule.all_or_nothing
    return check.outcome is Outcome.TIE and for_sale and rule.tie_costs


def may_trade(referee: Referee, check: Check) -> bool:
    """Whether an attack with style may give up a shift for a boost."""
    stylish = check.outcome is Outcome.STYLE and check.actor.action is Action.ATTACK
    boosted = BOOSTED in check.actor.tags
    return stylish and not boosted and not referee.handlers.resolvers[check.purpose].all_or_nothing


def earns_a_boost(referee: Referee, settled: Settled) -> bool:
    """For an attack's tie or traded shift. One roll against many earns one at most."""
    check = settled.check
    traded = may_trade(referee, check) and (settled.boost or check.margin > check.actor.cap)
    return (traded or settled.outcome is Outcome.TIE) and BOOSTED not in check.actor.tags


def choice_in(referee: Referee, check: Check) -> str | None:
    """The choice that settling it would make for someone."""
    name = referee[check.actor.who].name
    if may_fail(referee, check):
        return f"{name} has tied: `ok` succeeds at a price, and `ok --fail` fails."
    if may_trade(referee, check) and check.margin <= check.actor.cap:
        return (
            f"{name} has style: `ok` deals all the stress, and `ok --boost` trades 1 for a boost."
        )
    return None


def settle(
    referee: Referee, *, boost: bool = False, fail: bool = False, paid: bool = False
) -> None:
    """With `paid`, a tie has been bought with something other than a stress card."""
    check = referee.check
    if fail and not may_fail(referee, check):
        raise Refused("Only a tie that would cost something can be taken as a failure.")
    if boost and not may_trade(referee, check):
        raise Refused("Only an attack with style can trade a shift for a boost.")
    settled, rule = (
        Settled(check, Outcome.FAIL if fail else check.outcome, boost),
        referee.handlers.resolvers[check.purpose],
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
        if earns_a_boost(referee, settled):
            check = check.with_effort(actor.but(tags=(*actor.tags, BOOSTED)))
        referee.then(sequel("next-target", actor.who, check=check))
    else:
        charge_for(referee, actor, more_cards=int(may_fail(referee, check) and not (fail or paid)))


def charge_for(referee: Referee, effort: Effort, more_cards: int = 0) -> None:
    """Stress cards come after the outcome, and backlash last."""
    if cards := effort.pushed + effort.cards + more_cards:
        referee.then(stress_cards(effort.who, cards, "the price of the check"))
    for casting in effort.castings:
        referee.then(sequel("backlash", casting.who, casting.mana))
