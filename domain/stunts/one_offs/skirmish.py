"""Assassin's Perch."""

from typing import Any

from warlog.domain.fate.aspect_play import award_advantage
from warlog.domain.fate.character import Character
from warlog.domain.fate.events import Remembered
from warlog.domain.fate.referee import Referee
from warlog.domain.stunts.in_force import special

CONCEALED = "Concealed"


def may_start_anywhere(referee: Referee[Any], who: Character) -> bool:
    return special(referee, who, "perch") is not None


def bar_to_placing(referee: Referee[Any], who: Character, zone: str) -> str | None:
    for enemy in referee.fight.in_zone(zone, who.side.other):
        if may_start_anywhere(referee, enemy) and not who.ours:
            return f"No enemy may start in {enemy.name}'s perch."
        if may_start_anywhere(referee, who) and who.ours:
            return f"A perch is chosen before the opposition is placed, and {enemy.name} is there."
    return None


def conceal(referee: Referee[Any], who: Character) -> None:
    """Once, wherever they start and however often the set-up changes."""
    fact = f"{who.id} is concealed"
    if may_start_anywhere(referee, who) and fact not in referee.fight.remembered:
        referee.record(Remembered(fact=fact))
        award_advantage(referee, who, CONCEALED)
