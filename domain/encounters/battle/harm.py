"""Damage takes hits, and what overflows them gives markers."""

from typing import NamedTuple

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.checks import Check, check
from warlog.domain.encounters.battle.figures import Score
from warlog.domain.encounters.battle.individual import Effects, Individual
from warlog.domain.encounters.battle.state import Battle

OVERFLOW_PER_MARKER = 10


class Harmed(Event[Battle], name="battle.harmed"):
    who: str
    by: str = ""
    faces: tuple[int, ...] = ()
    damage: tuple[int, ...]
    """From each die."""
    hits: int
    overflow: int = 0
    automatic: int = 0
    check: Check | None = None
    needed: int = 0
    """The margin that the strength check needed."""
    gained: int = 0
    out: bool = False

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.hits = self.hits
        who.markers += self.gained
        if self.out:
            who.lift()


class Wound(NamedTuple):
    """Damage that has been rolled and not yet taken."""

    victim: Individual
    damage: tuple[int, ...]
    faces: tuple[int, ...] = ()
    by: str = ""


def roll_effects(dice: Dice, by: Individual, effects: Effects, victim: Individual) -> Wound:
    faces = dice.d6(by.id, Purpose.DAMAGE, effects.dice)
    return Wound(victim, effects.of(faces), faces, by.id)


def suffer(battle: Battle, dice: Dice, wound: Wound) -> None:
    who, damage = wound.victim, sum(wound.damage)
    overflow, to_go = max(0, damage - who.hits), who.profile.out_at - who.markers
    automatic, needed = divmod(overflow, OVERFLOW_PER_MARKER)
    at_no_hits = damage > 0 and damage >= who.hits
    nothing_left_over = automatic > 0 and needed == 0
    strength, gained = None, min(to_go, automatic)
    if at_no_hits and gained < to_go and not nothing_left_over:
        strength = check(dice, who, Score.STRENGTH, marked=automatic)
        if strength.margin < needed:
            gained += 1
    battle.record(
        Harmed(
            who=who.id,
            by=wound.by,
            faces=wound.faces,
            damage=wound.damage,
            hits=max(0, who.hits - damage),
            overflow=overflow,
            automatic=automatic,
            check=strength,
            needed=needed,
            gained=gained,
            out=gained == to_go,
        )
    )
