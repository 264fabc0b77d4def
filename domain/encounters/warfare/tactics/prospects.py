"""What the acting force's assaults promise, and what they risk."""

from typing import NamedTuple

from warlog.domain.encounters.warfare.actions.assault import Assaulting, Clash, Volley
from warlog.domain.encounters.warfare.mechanics.spread import chance_to_win
from warlog.domain.encounters.warfare.mechanics.targeting import (
    plan_assault,
    possible_plans,
    target_of,
)
from warlog.domain.encounters.warfare.pieces import Assault, Manner
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.model.fate.terms import Skill


class Prospect(NamedTuple):
    """An assault, with the units that it should remove and those that it should cost."""

    command: Assaulting
    expected: float
    risk: float

    @property
    def gain(self) -> float:
        return self.expected - self.risk


def best_assault(referee: WarfareReferee) -> Prospect | None:
    """None if no enemy is in reach."""
    prospects = [
        Prospect(
            kind(target=target_of(referee.fight, plan.assault)),
            plan.expected,
            _risk(referee, plan.assault, plan.expected),
        )
        for kind in (Volley, Clash)
        for plan in possible_plans(referee, kind().outline(referee))
    ]
    return max(prospects, key=lambda each: each.gain, default=None)


def _risk(referee: WarfareReferee, assault: Assault, removed: float) -> float:
    """Those who survive a clash may outflank it. A tie is enough for that."""
    if assault.manner is Manner.VOLLEY:
        return 0
    war = referee.fight
    enemy = war.forces[assault.against]
    lead = war.commander_of(enemy).rank(Skill.TACTICS) - referee.acting.rank(Skill.TACTICS)
    reply = Assault(manner=Manner.OUTFLANK, force=enemy.id, against=assault.force)
    surviving = 1 - removed / len(war.units_of(enemy))
    return chance_to_win(lead + 1) * surviving * plan_assault(referee, reply).expected
