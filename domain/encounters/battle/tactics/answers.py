"""How to meet an attack, and whether to go through with one that is countered."""

from warlog.domain.encounters.battle.actions.countered import Press, Relent
from warlog.domain.encounters.battle.actions.defend import Counter, Dodge, Parry, Screen, Take
from warlog.domain.encounters.battle.mechanics.blows import is_stopped, margin_to_stop
from warlog.domain.encounters.battle.mechanics.checks import pooled_margin
from warlog.domain.encounters.battle.mechanics.defence import (
    means_for,
    open_answers,
    why_not_answer,
    why_not_screen,
)
from warlog.domain.encounters.battle.pieces.blow import Answer, Means
from warlog.domain.encounters.battle.pieces.check import Modifiers
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.tactics.estimates import (
    chance_of_margin,
    chance_of_success,
    danger,
    dodge_target,
    target_of,
    worth_of_hit,
)
from warlog.domain.rules.commands import Command

WORTH_OF_AN_ACTION = 0.2
"""As a share of the danger of the one who would give it up to screen."""
LEAST_CHANCE = 0.05
"""Against longer odds, a guard or a defence is kept for the next attack."""

_COUNTERING = Modifiers(penalties=("counter",))


def answer_attack(battle: Battle) -> Command:
    """Whatever is likeliest to spare the defender the hit."""
    answers = open_answers(battle)
    if not answers:
        return Screen() if _should_screen(battle) else Take()
    avoiding: list[Answer] = [each for each in answers if each is not Answer.COUNTER]
    avoiding.sort(key=lambda answer: _target_for(battle, answer), reverse=True)
    can_do_both = len({means for each in avoiding for means in means_for(battle, each)}) > 1
    chance = _chance_to_stop(battle, avoiding if can_do_both else avoiding[:1])
    if Answer.COUNTER in answers and _worth_of_counter(battle) > chance * _worth_of_blow(battle):
        return Counter()
    if chance < LEAST_CHANCE:
        return Take()
    # A fend pays only for a parry, so that goes first and leaves the guard for a dodge.
    if avoiding[0] is Answer.PARRY or Means.FEND in means_for(battle, Answer.PARRY):
        return Parry()
    return Dodge()


def answer_counter(battle: Battle) -> Command:
    """Press on if the attack would do at least as much as the blow in return."""
    counter = battle.blow.counter
    assert counter is not None
    in_return = worth_of_hit(battle.defender.find_weapon(counter.weapon), battle.attacker)
    if is_stopped(battle) or _worth_of_blow(battle) < in_return:
        return Relent()
    return Press()


def _should_screen(battle: Battle) -> bool:
    if why_not_screen(battle):
        return False
    allowed = [each for each in (Answer.PARRY, Answer.DODGE) if not why_not_answer(battle, each)]
    chance = max(_chance_to_stop(battle, [each]) for each in allowed)
    return chance * _worth_of_blow(battle) > WORTH_OF_AN_ACTION * danger(battle.defender)


def _worth_of_blow(battle: Battle) -> float:
    weapon = battle.attacker.find_weapon(battle.blow.attack.weapon)
    return worth_of_hit(weapon, battle.defender)


def _worth_of_counter(battle: Battle) -> float:
    """The attacker will either call the blow off or take one, whichever costs it less."""
    who = battle.defender
    distance = battle.blow.attack.distance
    reaching = who.profile.weapons_reaching(distance)
    in_return = max((worth_of_hit(each, battle.attacker) for each in reaching), default=0)
    chance = chance_of_success(target_of(who, Score.FIGHT, _COUNTERING))
    return chance * min(in_return, _worth_of_blow(battle))


def _chance_to_stop(battle: Battle, answers: list[Answer]) -> float:
    """With these, and what its earlier checks have come to."""
    blow = battle.blow
    made = blow.stopping_checks
    needed = margin_to_stop(battle, blow.attack, blow.check.margin) - pooled_margin(*made)
    return chance_of_margin(needed, *(_target_for(battle, each) for each in answers))


def _target_for(battle: Battle, answer: Answer) -> int:
    if answer is Answer.DODGE:
        return dodge_target(battle.defender, flanked=battle.blow.attack.flanked)
    return target_of(battle.defender, Score.FIGHT)
