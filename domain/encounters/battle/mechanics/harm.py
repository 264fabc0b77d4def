"""Damage takes hits, and what overflows them gives markers."""

from typing import NamedTuple

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import possessive
from warlog.domain.encounters.battle.events.attacks import Harmed
from warlog.domain.encounters.battle.mechanics.checks import roll_check
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.pieces.weapon import Effects
from warlog.domain.encounters.battle.state import Battle

OVERFLOW_PER_MARKER = 10


class Wound(NamedTuple):
    """Damage that has been rolled and not yet taken."""

    victim: Individual
    damage: tuple[int, ...]
    faces: tuple[int, ...] = ()
    by: str = ""


def roll_effects(dice: Dice, effects: Effects, *, by: Individual, victim: Individual) -> Wound:
    """Roll the effect dice of a weapon or a stunt."""
    reason = f"{possessive(by.name)} damage to {victim.name}"
    faces = dice.d6(by.id, Purpose.DAMAGE, effects.dice, reason=reason)
    return Wound(victim, effects.damage_from(faces), faces, by.id)


def suffer(battle: Battle, dice: Dice, wound: Wound) -> None:
    """Each full ten of overflow is a marker. A strength check short of the rest is one more."""
    who = wound.victim
    damage = sum(wound.damage)
    hits_left = max(0, who.hits - damage)
    overflow = max(0, damage - who.hits)
    automatic, needed = divmod(overflow, OVERFLOW_PER_MARKER)
    markers_to_go = who.profile.out_at - who.markers
    gained = min(automatic, markers_to_go)

    leaves_no_hits = damage > 0 and hits_left == 0
    is_even_tens = automatic > 0 and needed == 0
    check = None
    if leaves_no_hits and gained < markers_to_go and not is_even_tens:
        check = roll_check(dice, who, Score.STRENGTH, markers_due=automatic)
        if check.margin < needed:
            gained += 1

    battle.record(
        Harmed(
            who=who.id,
            by=wound.by,
            faces=wound.faces,
            damage=wound.damage,
            hits=hits_left,
            overflow=overflow,
            automatic=automatic,
            check=check,
            needed=needed,
            gained=gained,
            out=gained == markers_to_go,
        )
    )
