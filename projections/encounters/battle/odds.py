"""The exact chances of an attack, whose five rolls can fall in millions of ways."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import icepool

from warlog.domain.encounters.battle.events.attacks import Attacked, Contested
from warlog.domain.encounters.battle.mechanics.blows import margin_to_stop
from warlog.domain.encounters.battle.mechanics.checks import CHECK_DICE, margin_of
from warlog.domain.encounters.battle.pieces.blow import Upshot
from warlog.domain.encounters.battle.pieces.check import Check
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.manifest import running
from warlog.projections.encounters.battle.outcomes import MISS, attack_outcome
from warlog.projections.odds.outcomes import Rehearse, WeightedOutcome

_NO_DEFENCE = -1
"""In place of the defender's margin, when none of its checks succeeds."""


def ways(game: Game, rehearse: Rehearse) -> Iterator[WeightedOutcome]:
    """Each result of an attack, with its chance. There are none for any other action."""
    battle = running(game, Battle)
    # A triumph that is met with fumbles shows every check that the target could make.
    events = rehearse(first=1, later=6)
    attacked = next((each for each in events if isinstance(each, Attacked)), None)
    if attacked is None:
        return
    answers = [each.contest.check for each in events if isinstance(each, Contested)]
    miss = _margins(attacked.check).probability("<", 0)
    stopped = _chance_of_stopping(battle, attacked, answers)
    hit = 1 - miss - stopped
    yield attack_outcome(MISS), miss
    yield attack_outcome(Upshot.STOPPED.value), stopped

    attack = attacked.attack
    weapon = battle.roster[attack.attacker].find_weapon(attack.weapon)
    damage = weapon.dice @ icepool.Die(weapon.damage_by_face)
    for dealt in damage.outcomes():
        yield attack_outcome(Upshot.HIT.value, dealt), hit * damage.probability(dealt)


def _chance_of_stopping(battle: Battle, attacked: Attacked, answers: Sequence[Check]) -> Fraction:
    """That the attack's check succeeds, and these answers stop it all the same."""
    attacking = _margins(attacked.check)
    defending = _defending_margins(answers)
    chance = Fraction(0)
    for margin in range(attacking.max_outcome() + 1):
        needed = margin_to_stop(battle, attacked.attack, margin)
        chance += attacking.probability(margin) * defending.probability(">=", needed)
    return chance


def _margins(check: Check) -> icepool.Die[int]:
    totals = CHECK_DICE @ icepool.d6
    return totals.map(lambda total: margin_of(check.target, total))


def _defending_margins(answers: Sequence[Check]) -> icepool.Die[int]:
    def pooled(*margins: int) -> int:
        successes = [margin for margin in margins if margin >= 0]
        return sum(successes) if successes else _NO_DEFENCE

    if not answers:
        return icepool.Die([_NO_DEFENCE])
    return icepool.map(pooled, *map(_margins, answers))
