"""The exact chances of an attack, whose five rolls can fall in millions of ways."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import icepool

from warlog.domain.encounters.battle.aiming import weapon_of
from warlog.domain.encounters.battle.checks import DICE, Check, margin_of
from warlog.domain.encounters.battle.contest import Attacked, Contested, Upshot, margin_to_stop
from warlog.domain.encounters.battle.individual import COLOURS
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.manifest import running
from warlog.projections.odds.ways import Rehearse, Way

_FAILED = -1


def ways(game: Game, rehearse: Rehearse) -> Iterator[Way]:
    """A triumph that is met with fumbles shows every check that the target could make."""
    battle, events = running(game, Battle), rehearse(first=1, later=6)
    attacked = next((each for each in events if isinstance(each, Attacked)), None)
    if attacked is None:
        return
    attack, margins = attacked.attack, _margins(attacked.check)
    defence = _pooled([each.contest.check for each in events if isinstance(each, Contested)])
    miss, stopped = margins.probability("<", 0), Fraction(0)
    for margin in range(margins.max_outcome() + 1):
        enough = defence.probability(">=", margin_to_stop(battle, attack, margin))
        stopped += margins.probability(margin) * enough
    yield {"result": "miss", "damage": 0}, miss
    yield {"result": Upshot.STOPPED.value, "damage": 0}, stopped
    weapon = weapon_of(battle.roster[attack.attacker], attack.weapon)
    damage = weapon.dice @ icepool.Die(weapon.of(tuple(COLOURS)))
    for dealt in damage.outcomes():
        chance = (1 - miss - stopped) * damage.probability(dealt)
        yield {"result": Upshot.HIT.value, "damage": dealt}, chance


def _margins(check: Check) -> icepool.Die[int]:
    return (DICE @ icepool.d6).map(lambda total: margin_of(check.target, total))


def _pooled(checks: Sequence[Check]) -> icepool.Die[int]:
    """The defender's margin, which is negative unless one of its checks succeeds."""

    def together(*margins: int) -> int:
        successes = [margin for margin in margins if margin >= 0]
        return sum(successes) if successes else _FAILED

    return icepool.map(together, *map(_margins, checks)) if checks else icepool.Die([_FAILED])
