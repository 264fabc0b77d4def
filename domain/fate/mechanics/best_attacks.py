"""The attacks that someone could make now, and how much stress each is likely to deal."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from warlog.domain.core.dice.chances import ways_to_roll
from warlog.domain.core.dice.draws import FATE_DICE
from warlog.domain.fate import tags
from warlog.domain.fate.checks.rolling import Attempt
from warlog.domain.fate.mechanics.attacks import (
    WEAPONS,
    Aim,
    attack_tags,
    defence_against,
    range_to,
)
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import in_force
from warlog.domain.fate.stunts.on_attacks import (
    AttackShape,
    power_in_every_blow,
    shape_given_by,
)
from warlog.domain.fate.stunts.on_checks import bonuses_for
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Bonus, Stunt
from warlog.domain.model.fate.checks import Action, Effort
from warlog.domain.model.fate.terms import Skill, Track


class Blow(NamedTuple):
    """One attack that reaches its target."""

    target: Character
    weapon: Skill
    distance: int
    stunt: Stunt | None = None

    @property
    def shape(self) -> AttackShape:
        return shape_given_by(self.stunt) if self.stunt else AttackShape(())

    @property
    def skill(self) -> Skill:
        """The one that is rolled."""
        return self.shape.rolled or self.weapon


def plain_blows(referee: Referee, who: Character) -> list[Blow]:
    """Each target and weapon that reaches: the likeliest to hit first, then the most hurt."""
    weapons = [each for each in WEAPONS if who.rank(each) > 0 or referee.turn.must_attack]
    blows = []
    for target, weapon in product(referee.fight.standing(who.side.other), weapons):
        distance = range_to(referee, who, target, weapon)
        if distance is not None:
            blows.append(Blow(target, weapon, distance, power_in_every_blow(referee, who, weapon)))

    def merit(blow: Blow) -> tuple[int, int]:
        return who.rank(blow.weapon) - blow.distance, len(blow.target.marked)

    return sorted(blows, key=merit, reverse=True)


def blows_with(referee: Referee, who: Character, stunt: Stunt) -> Iterator[Blow]:
    """At each enemy whom a stunt reaches."""
    shape = shape_given_by(stunt)
    weapon = shape.weapon or Skill.FIGHTING
    for target in referee.fight.standing(who.side.other):
        distance = 0 if shape.anywhere else range_to(referee, who, target, weapon)
        if distance is not None:
            yield Blow(target, weapon, 0 if shape.ignores_distance else distance, stunt)


def best_first(referee: Referee, who: Character, blows: list[Blow]) -> list[Blow]:
    """By the stress that each would deal on average. Equals keep their order."""
    return sorted(blows, key=lambda blow: likely_stress(referee, who, blow), reverse=True)


def likely_stress(referee: Referee, who: Character, blow: Blow) -> float:
    """On average. Stress to the attacker's own side counts against it."""
    shape = blow.shape
    aim = Aim(blow.weapon, distance=blow.distance, track=shape.track)
    attempt = Attempt(who, blow.skill, tags=attack_tags(referee, who, blow.target, aim.track))
    attack = _likely_total(referee, attempt, Action.ATTACK, blow.stunt)
    worth = 0.0
    for target in shape.spread(referee, who, [blow.target]):
        if target.numb and aim.track is Track.MENTAL:
            continue
        defence = _likely_total(referee, defence_against(referee, who, target, aim), Action.DEFEND)
        stress = _mean_stress(attack - defence, who.rank(blow.skill))
        worth += -stress if target.side is who.side else stress
    return worth


def _likely_total(
    referee: Referee, attempt: Attempt, action: Action, asked: Stunt | None = None
) -> int:
    """The rank, with the bonuses that cost nothing more. Fortune is 1 on average."""
    who = attempt.who
    rank = who.rank(attempt.skill)
    known = (*attempt.tags, tags.MUNDANE)
    effort = Effort(
        side=who.side, who=who.id, action=action, skill=attempt.skill, rank=rank, tags=known
    )
    held = dict.fromkeys(stunt for stunt, _ in in_force(referee, who, Bonus))
    stunts = [each for each in held if each.is_plain and not each.is_attack_power]
    if asked:
        stunts.append(asked)
    bonuses = [bonus for stunt in stunts for bonus in bonuses_for(stunt, who, effort)]
    modifiers = sum(amount for _, amount in attempt.modifiers)
    return rank + modifiers + sum(each.amount + each.fortunes for each in bonuses)


@cache
def _mean_stress(edge: int, cap: int) -> float:
    """For an attack that is so far ahead of the defence before both are rolled."""
    rolls = ways_to_roll(FATE_DICE)
    stress = 0
    for (attack, ways), (defence, more_ways) in product(rolls.items(), repeat=2):
        stress += ways * more_ways * max(0, min(edge + attack - defence, cap))
    return stress / rolls.total() ** 2
