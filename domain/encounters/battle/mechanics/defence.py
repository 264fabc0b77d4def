"""How the target of an attack may answer it, and what it may pay with."""

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.english import possessive
from warlog.domain.encounters.battle.events.attacks import Contested
from warlog.domain.encounters.battle.mechanics.checks import roll_check
from warlog.domain.encounters.battle.pieces.blow import Answer, Contest, Means
from warlog.domain.encounters.battle.pieces.check import UNMODIFIED, Modifiers
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.state import Battle


def why_not_answer(battle: Battle, answer: Answer) -> str | None:
    """Why the defender cannot answer so, whatever it might pay with."""
    if reason := why_not_again(battle, answer):
        return reason
    if answer is Answer.DODGE:
        return None
    if answer is Answer.PARRY:
        return _why_not_parry(battle, answer)
    return _why_not_parry(battle, answer) or _why_not_counter(battle)


def why_not_again(battle: Battle, answer: Answer) -> str | None:
    """An attack meets one dodge and one parry at most. A counter is a form of parry."""
    is_dodge = answer is Answer.DODGE
    if any((each.answer is Answer.DODGE) == is_dodge for each in battle.blow.contests):
        tried = Answer.DODGE if is_dodge else Answer.PARRY
        return f"{battle.defender.name} has already tried a {tried}."
    return None


def means_for(battle: Battle, answer: Answer) -> list[Means]:
    """What could pay for it. Nothing can, if it is barred."""
    return [] if why_not_answer(battle, answer) else means_at_hand(battle, answer)


def means_at_hand(battle: Battle, answer: Answer) -> list[Means]:
    """The least missed first. An attack takes one guard and one defence."""
    who = battle.defender
    means = []
    if answer is not Answer.COUNTER and not battle.blow.defence_spent:
        if who.fend and answer is Answer.PARRY:
            means.append(Means.FEND)
        if who.defences or battle.screening(who):
            means.append(Means.DEFENCE)
    if who.guard:
        means.append(Means.GUARD)
    return means


def open_answers(battle: Battle) -> list[Answer]:
    """Those that the defender can pay for, the most sensible first."""
    profile = battle.defender.profile
    has_spare_means = len(means_for(battle, Answer.PARRY)) > 1
    if profile.move > profile.fight and not has_spare_means:
        answers = (Answer.DODGE, Answer.PARRY, Answer.COUNTER)
    else:
        answers = (Answer.PARRY, Answer.DODGE, Answer.COUNTER)
    return [answer for answer in answers if means_for(battle, answer)]


def why_not_screen(battle: Battle) -> str | None:
    """Screening is for one who has nothing left to spend, and could use a defence."""
    who = battle.defender
    if battle.screening(who):
        return f"{who.name} is already screening."
    if who.guard:
        return f"{who.name} still has a guard to spend."
    if open_answers(battle):
        return f"{who.name} still has a defence to spend."
    can_parry = not why_not_answer(battle, Answer.PARRY)
    can_dodge = not why_not_answer(battle, Answer.DODGE)
    if battle.blow.defence_spent or not (can_parry or can_dodge):
        return f"{who.name} could not use a defence against this attack."
    return None


def contest(
    battle: Battle,
    dice: Dice,
    answer: Answer,
    paid: Means | None,
    given: Modifiers = UNMODIFIED,
    *,
    weapon: str = "",
    score: Score | None = None,
) -> None:
    """Roll an answer. `weapon` is what a counter strikes with.

    Only by a ruling is nothing `paid`, or another `score` checked.
    """
    usual = Score.MOVE if answer is Answer.DODGE else Score.FIGHT
    score = score or battle.blow.attack.defence or usual
    check = roll_check(dice, battle.defender, score, _modifiers(battle, answer, given))
    made = Contest(
        answer=answer, paid=paid or Means.DEFENCE, check=check, weapon=weapon, free=paid is None
    )
    battle.record(Contested(contest=made))


def _modifiers(battle: Battle, answer: Answer, given: Modifiers) -> Modifiers:
    attack = battle.blow.attack
    modifiers = given
    if answer is Answer.COUNTER:
        modifiers = modifiers.with_penalty("counter")
    if answer is Answer.DODGE and battle.defender.crouched and attack.cover:
        modifiers = modifiers.with_bonus("crouching")
    if answer is Answer.DODGE and attack.flanked:
        modifiers = modifiers.with_penalty("flanked")
    return modifiers


def _why_not_parry(battle: Battle, answer: Answer) -> str | None:
    """These hold for a counter too, since it is a form of parry."""
    attacker = battle.attacker
    defender = battle.defender
    if battle.blow.attack.flanked:
        return f"{defender.name} is flanked, and cannot {answer}."
    if battle.blow.attack.distance > attacker.profile.reach:
        return f"{defender.name} is beyond {possessive(attacker.name)} reach, and cannot {answer}."
    return None


def _why_not_counter(battle: Battle) -> str | None:
    attack = battle.blow.attack
    if battle.attacker.find_weapon(attack.weapon).range:
        return "Only a reach attack can be countered."
    if attack.distance > battle.defender.profile.reach:
        return f"{battle.attacker.name} is beyond {possessive(battle.defender.name)} reach."
    return None
