"""What `odds` counts of an action in a battle."""

from collections.abc import Sequence
from typing import Any

from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.events.attacks import (
    Attacked,
    AttackSettled,
    Contested,
    Harmed,
)
from warlog.domain.encounters.battle.events.endings import FightEnded
from warlog.domain.encounters.battle.events.pursuit import ChaseRun
from warlog.domain.encounters.battle.events.turns import Tried
from warlog.domain.encounters.battle.events.unmapped import Struggled

Outcome = dict[str, int | str]

MISS = "miss"

_OPEN = "open"
"""An attack that the target may still contest, and that has done no damage yet."""
_RESULT = "result"
_DAMAGE = "damage"


def attack_outcome(result: str, damage: int = 0) -> Outcome:
    return {_RESULT: result, _DAMAGE: damage}


def outcome(events: Sequence[Event[Any]]) -> Outcome:
    """How the last check came out, with an attack's damage or else the winner of the fight."""
    so_far: Outcome = {}
    target = ""
    for event in events:
        match event:
            case Attacked():
                so_far = attack_outcome(_OPEN if event.check.success else MISS)
            case Contested():
                so_far = attack_outcome(_OPEN)
            case AttackSettled():
                so_far = attack_outcome(event.upshot.value)
                target = event.target
            case Harmed() if event.who == target:
                so_far[_DAMAGE] = sum(event.damage)
            case Tried() | Struggled():
                so_far = {_RESULT: "success" if event.check.success else "failure"}
            case ChaseRun():
                so_far = {_RESULT: "escaped" if event.winner == event.fleer else "caught"}
            case FightEnded() if event.winner and _DAMAGE not in so_far:
                so_far["winner"] = event.winner.value
    return so_far
