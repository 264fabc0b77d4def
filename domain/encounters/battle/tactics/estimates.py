"""How likely a blow is to land, and what it is worth if it does."""

from functools import cache

from warlog.domain.encounters.battle.mechanics.aiming import AttackPlan
from warlog.domain.encounters.battle.mechanics.checks import WAYS_TO_ROLL, margin_of
from warlog.domain.encounters.battle.pieces.check import UNMODIFIED, Modifiers
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.pieces.weapon import Weapon
from warlog.domain.encounters.battle.state import Battle

HITS_PER_MARKER = 4
"""About how much damage it takes to give a marker to one who has no hits left."""

_FACES_OF_A_DIE = 6


def target_of(who: Individual, score: Score, modifiers: Modifiers = UNMODIFIED) -> int:
    """What its check would have to roll."""
    if who.markers:
        modifiers = modifiers.with_penalty("injured")
    return who.profile.score(score) + modifiers.net


@cache
def chance_of_margin(needed: int, *targets: int) -> float:
    """That one of these checks succeeds, and that their margins come to so much together."""
    if not targets:
        return 0
    first, *rest = targets
    chance = 0.0
    for margin, likelihood in _margins(first).items():
        if margin >= needed:
            chance += likelihood
        else:
            chance += likelihood * chance_of_margin(needed - max(0, margin), *rest)
    return chance


def chance_of_success(target: int) -> float:
    return chance_of_margin(0, target)


def danger(who: Individual) -> float:
    """The damage that it can expect to deal in a turn, which is what putting it out is worth."""
    return max(
        chance_of_success(who.profile.score(weapon.score)) * _average_damage(weapon)
        for weapon in who.profile.weapons
    )


def worth_of_hit(weapon: Weapon, victim: Individual) -> float:
    """The victim's danger, by how far the hit goes toward putting it out."""
    markers_to_go = victim.profile.out_at - victim.markers
    toughness = victim.hits + HITS_PER_MARKER * markers_to_go
    return min(1, _average_damage(weapon) / toughness) * danger(victim)


def worth_of_attack(battle: Battle, plan: AttackPlan, given: Modifiers = UNMODIFIED) -> float:
    """That of its hit, by the chance that it gets past the target's defence."""
    surprise = battle.turn.surprise
    target = target_of(plan.attacker, plan.weapon.score, plan.modifiers(given, surprise=surprise))
    answers = _likely_answers(battle, plan, flanked=surprise or plan.flanks)
    return _chance_to_land(target, answers) * worth_of_hit(plan.weapon, plan.target)


def dodge_target(who: Individual, *, flanked: bool) -> int:
    modifiers = Modifiers(penalties=("flanked",)) if flanked else UNMODIFIED
    return target_of(who, Score.MOVE, modifiers)


def _likely_answers(battle: Battle, plan: AttackPlan, *, flanked: bool) -> tuple[int, ...]:
    """The targets of the checks that the defender can pay for."""
    who = plan.target
    can_parry = not flanked and plan.view.distance <= plan.attacker.profile.reach
    targets = [dodge_target(who, flanked=flanked)]
    if can_parry:
        targets.append(target_of(who, Score.FIGHT))
    has_a_defence = bool(who.defences) or battle.screening(who) or (who.fend and can_parry)
    return tuple(sorted(targets, reverse=True)[: who.guard + has_a_defence])


@cache
def _chance_to_land(target: int, answers: tuple[int, ...]) -> float:
    successes = ((margin, chance) for margin, chance in _margins(target).items() if margin >= 0)
    return sum(chance * (1 - chance_of_margin(margin, *answers)) for margin, chance in successes)


@cache
def _margins(target: int) -> dict[int, float]:
    """The chance of each margin."""
    chances: dict[int, float] = {}
    for total, ways in WAYS_TO_ROLL.items():
        margin = margin_of(target, total)
        chances[margin] = chances.get(margin, 0) + ways / WAYS_TO_ROLL.total()
    return chances


@cache
def _average_damage(weapon: Weapon) -> float:
    return weapon.weight / _FACES_OF_A_DIE
