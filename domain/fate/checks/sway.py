"""What settles itself under the option `pace=quick`, since the table has nothing to decide."""

from warlog.domain.fate.aspects import all_aspects
from warlog.domain.fate.checks.outcomes import choice_in
from warlog.domain.fate.handlers import OneOff
from warlog.domain.fate.harm import cheapest_absorption
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import held_by
from warlog.domain.fate.stunts.on_checks import could_apply, takes_more_mana
from warlog.domain.fate.stunts.paying import why_not_pay
from warlog.domain.fate.tasks import Hit, Task
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Special, Stunt, Swap
from warlog.domain.model.fate.checks import Action, Check, Effort, Outcome
from warlog.domain.model.fate.terms import Side

MOST_PUSHES = 2


def settles_itself(referee: Referee, check: Check) -> bool:
    """Whether no side that has something to gain has the means to sway it."""
    if not referee.game.campaign.options.is_quick:
        return False
    if check.outcome is Outcome.TIE or choice_in(referee, check):
        return False
    if not _is_at_its_best(check) and _can_sway(referee, check, check.actor):
        return False
    return check.outcome is Outcome.FAIL or not _can_sway(referee, check, check.opposition)


def is_a_plain_hit(referee: Referee, task: Task) -> bool:
    """Whether it is a hit that a box takes alone, so that the lowest such box is the way."""
    if not (referee.game.campaign.options.is_quick and isinstance(task, Hit)):
        return False
    who = referee[task.who]
    if task.track is None or task.both_tracks or _can_step_in(referee, who.side):
        return False
    absorption = cheapest_absorption(who, task)
    return absorption is not None and not absorption.slots


def _is_at_its_best(check: Check) -> bool:
    has_stress_to_gain = check.actor.action is Action.ATTACK and check.margin <= check.actor.cap
    return check.outcome is Outcome.STYLE and not has_stress_to_gain


def _can_sway(referee: Referee, check: Check, effort: Effort) -> bool:
    fight = referee.fight
    if any(each.invokes and each.side is effort.side for each in all_aspects(referee).values()):
        return True
    if not effort.who:
        return effort.side is Side.AUTARCH and fight.autarch_points > 0
    who = referee[effort.who]
    if fight.points_of(who) or (who.is_hero and effort.pushed < MOST_PUSHES):
        return True
    if effort.may_redraw or takes_more_mana(referee, effort):
        return True
    if any(each.boosts and referee.together(who, each) for each in fight.standing(who.side)):
        return True
    if any(holder.side is who.side for holder, _ in could_apply(referee, check)):
        return True
    if effort.action is Action.DEFEND and _has_a_spell_to_defend_with(referee, who):
        return True
    return _can_step_in(referee, who.side)


def _has_a_spell_to_defend_with(referee: Referee, who: Character) -> bool:
    return any(stunt.has(Swap) and not stunt.is_plain for stunt in _affordable(referee, who))


def _can_step_in(referee: Referee, side: Side) -> bool:
    """Whether one of them has a stunt that is used in the middle of an action."""
    for who in referee.fight.standing(side):
        for stunt in _affordable(referee, who):
            handlers = [referee.handlers.specials.get(each.key) for each in stunt.shaped(Special)]
            if any(isinstance(each, OneOff) and each.while_busy for each in handlers):
                return True
    return False


def _affordable(referee: Referee, who: Character) -> list[Stunt]:
    return [each for each in held_by(referee, who) if not why_not_pay(referee, who, each)]
