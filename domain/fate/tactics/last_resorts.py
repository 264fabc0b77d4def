"""The dearer ways to sway a check: a spell in defence, more mana, and stress for success."""

from collections.abc import Callable
from typing import Any

from warlog.domain.fate.actions.defend import Defend
from warlog.domain.fate.actions.mana import Mana
from warlog.domain.fate.actions.push import PUSH, Push
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tactics.prices import can_bear_a_card, can_channel
from warlog.domain.model.characters.stunts import Stunt, Swap
from warlog.domain.model.fate.checks import Effort
from warlog.domain.rules.commands import Command

Gain = Callable[[int], float]
"""What so many more points on the total would be worth."""

_MORE_MANA = 2
"""What a point of it usually adds."""
WORTH_A_SPELL = 2
WORTH_A_STRESS_CARD = 6


def last_resort(referee: Referee[Any], effort: Effort, gain: Gain) -> Command | None:
    """The cheapest that gains enough."""
    if not effort.who or effort.fixed:
        return None
    return (
        _warding_spell(referee, effort, gain)
        or _more_mana(referee, effort, gain)
        or _push(referee, effort, gain)
    )


def _warding_spell(referee: Referee[Any], effort: Effort, gain: Gain) -> Command | None:
    who = referee[effort.who]
    for command in (each.command for each in Defend.offers(referee)):
        if isinstance(command, Defend) and command.who == who.id and command.stunt:
            spell = referee.game.book.all(Stunt)[command.stunt]
            rise = max(who.rank(swap.use) for swap in spell.shaped(Swap)) - effort.rank
            if can_channel(who, spell.cost.mana) and gain(rise) >= WORTH_A_SPELL:
                return command
    return None


def _more_mana(referee: Referee[Any], effort: Effort, gain: Gain) -> Command | None:
    spent = sum(casting.mana for casting in effort.castings)
    if gain(_MORE_MANA) < WORTH_A_SPELL or not can_channel(referee[effort.who], spent + 1):
        return None
    mana = Mana(who=effort.who)
    return mana if any(each.command == mana for each in Mana.offers(referee)) else None


def _push(referee: Referee[Any], effort: Effort, gain: Gain) -> Command | None:
    who = referee[effort.who]
    is_able = who.is_hero and not who.out and not effort.pushed and can_bear_a_card(who)
    return Push(who=who.id) if is_able and gain(PUSH) >= WORTH_A_STRESS_CARD else None
