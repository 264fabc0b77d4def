"""Fixing a check's outcome, and what follows from any check."""

from warlog.domain.core.errors import Refused
from warlog.domain.fate.events import CheckSettled
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tags import BOOSTED
from warlog.domain.fate.tasks import SequelKey, backlash_check, sequel, stress_cards
from warlog.domain.model.fate.checks import STYLE, Action, Check, Effort, Outcome


def may_fail(referee: Referee, check: Check) -> bool:
    """Whether it is a tie that costs a stress card, so that the actor may prefer to fail."""
    resolver = referee.handlers.resolvers[check.purpose]
    can_be_bought = check.actor.action is Action.OVERCOME or resolver.all_or_nothing
    return check.outcome is Outcome.TIE and can_be_bought and resolver.tie_costs


def may_trade(referee: Referee, check: Check) -> bool:
    """Whether an attack with style may give up a shift for a boost."""
    if check.outcome is not Outcome.STYLE or check.actor.action is not Action.ATTACK:
        return False
    resolver = referee.handlers.resolvers[check.purpose]
    return BOOSTED not in check.actor.tags and not resolver.all_or_nothing


def trade_is_a_choice(referee: Referee, check: Check) -> bool:
    """A shift that the cap would waste is traded without asking."""
    return may_trade(referee, check) and check.margin <= check.actor.cap


def earns_a_boost(referee: Referee, settled: Settled) -> bool:
    """For an attack's tie or traded shift. One roll against many earns one at most."""
    check = settled.check
    if BOOSTED in check.actor.tags:
        return False
    if settled.outcome is Outcome.TIE:
        return True
    has_a_shift_to_spare = check.margin > check.actor.cap
    return may_trade(referee, check) and (settled.boost or has_a_shift_to_spare)


def choice_in(referee: Referee, check: Check) -> str | None:
    """The choice that settling it would make for someone."""
    name = referee[check.actor.who].name
    if may_fail(referee, check):
        return f"{name} has tied: `ok` succeeds at a price, and `ok --fail` fails."
    if trade_is_a_choice(referee, check):
        ways = "`ok` deals all the stress, and `ok --boost` trades 1 for a boost"
        return f"{name} has style: {ways}."
    return None


def settle(
    referee: Referee, *, boost: bool = False, fail: bool = False, paid: bool = False
) -> None:
    """Fix the open check's outcome, apply it, and queue what it cost.

    With `paid`, a tie has been bought with something other than a stress card.
    """
    check = referee.check
    if fail and not may_fail(referee, check):
        raise Refused("Only a tie that would cost something can be taken as a failure.")
    if boost and not may_trade(referee, check):
        raise Refused("Only an attack with style can trade a shift for a boost.")
    outcome = Outcome.FAIL if fail else check.outcome
    settled = Settled(check, outcome, boost)
    referee.new_step()
    referee.record(
        CheckSettled(outcome=outcome, total=check.actor.total, against=check.opposition.total)
    )
    _give_boosts_for_style(referee, settled)
    referee.handlers.resolvers[check.purpose].apply(referee, settled)
    referee.after_check(settled)
    charge_for(referee, check.opposition)
    if check.others:
        _queue_the_next_target(referee, settled)
    elif may_fail(referee, check) and not (fail or paid):
        charge_for(referee, check.actor, more_cards=1)
    else:
        charge_for(referee, check.actor)


def _give_boosts_for_style(referee: Referee, settled: Settled) -> None:
    check = settled.check
    resolver = referee.handlers.resolvers[check.purpose]
    overcame_with_style = check.actor.action is Action.OVERCOME and settled.outcome is Outcome.STYLE
    if overcame_with_style and resolver.style_boost:
        referee.give_boost(check.actor.who)
    if check.margin <= -STYLE and resolver.defence_boost:
        referee.give_boost(check.opposition.who)


def _queue_the_next_target(referee: Referee, settled: Settled) -> None:
    """The actor pays for the roll after the last of them."""
    check = settled.check
    if earns_a_boost(referee, settled):
        check = check.with_effort(check.actor.but(tags=(*check.actor.tags, BOOSTED)))
    referee.then(sequel(SequelKey.NEXT_TARGET, check.actor.who, check=check))


def charge_for(referee: Referee, effort: Effort, more_cards: int = 0) -> None:
    """Stress cards come after the outcome, and backlash last."""
    if cards := effort.pushed + effort.cards + more_cards:
        referee.then(stress_cards(effort.who, cards, "the price of the check"))
    for casting in effort.castings:
        referee.then(backlash_check(casting.who, casting.mana))
