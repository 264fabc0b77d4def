"""Which attack on a character is the most worth making."""

from typing import Any, NamedTuple

from warlog.domain.fate.mechanics.attacks import WEAPONS
from warlog.domain.fate.mechanics.best_attacks import Blow, blows_with, likely_stress, plain_blows
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.on_attacks import attack_spells
from warlog.domain.fate.tactics.prices import can_channel
from warlog.domain.model.characters.character import Character

_A_FATE_POINT = 1.0
_A_POINT_OF_MANA = 0.2
"""What each costs, in stress that the blow must deal to be worth it."""
_FELLING = 2
"""How much it counts that stress brings a dangerous enemy nearer to a fall."""


class Appraisal(NamedTuple):
    """A blow, and what it is worth."""

    merit: float
    blow: Blow


def best_blow(referee: Referee[Any], who: Character) -> Appraisal | None:
    """From the zone that `who` has, which may be one that they only think of going to."""
    blows = plain_blows(referee, who)
    for stunt, _, _ in attack_spells(referee, who):
        if can_channel(who, stunt.cost.mana) and (not stunt.lasts or stunt.id in who.enchantments):
            blows += blows_with(referee, who, stunt)
    appraisals = (Appraisal(_merit(referee, who, blow), blow) for blow in blows)
    best = max(appraisals, key=lambda each: each.merit, default=None)
    return best if best and best.merit > 0 else None


def _merit(referee: Referee[Any], who: Character, blow: Blow) -> float:
    danger = max(1, *(blow.target.rank(weapon) for weapon in WEAPONS))
    urgency = 1 + _FELLING * danger / _endurance(blow)
    return (likely_stress(referee, who, blow) - _price(blow)) * urgency


def _endurance(blow: Blow) -> int:
    """About how much stress it would take to fell its target."""
    target, track = blow.target, blow.shape.track
    slots = sum(slot.severity.absorbs for slot in target.free_slots if slot.takes(track))
    return 1 + sum(target.free_boxes(track)) + slots


def _price(blow: Blow) -> float:
    if blow.stunt is None:
        return 0
    return blow.stunt.cost.fate_points * _A_FATE_POINT + blow.stunt.cost.mana * _A_POINT_OF_MANA
