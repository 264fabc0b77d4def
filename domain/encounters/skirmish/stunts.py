"""The stunts that only a skirmish has: Assassin's Perch."""

from warlog.domain.core.english import possessive
from warlog.domain.fate.aspects import award_advantage
from warlog.domain.fate.events import Remembered
from warlog.domain.fate.facts import Fact, Predicate
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Skill

CONCEALED = "Concealed"


def may_start_anywhere(referee: Referee, who: Character) -> bool:
    """A hero with a perch need not start with the others."""
    return special(referee, who, "perch") is not None


def why_not_place(referee: Referee, who: Character, zone: str) -> str | None:
    """A perch is never shared with an enemy."""
    for enemy in referee.fight.in_zone(zone, who.side.other):
        if may_start_anywhere(referee, enemy) and not who.ours:
            return f"No enemy may start in {possessive(enemy.name)} perch."
        if may_start_anywhere(referee, who) and who.ours:
            return f"A perch is chosen before the opposition is placed, and {enemy.name} is there."
    return None


def conceal(referee: Referee, who: Character) -> None:
    """Once, wherever they start and however often the set-up changes."""
    fact = Fact(who.id, Predicate.CONCEALED)
    if may_start_anywhere(referee, who) and fact not in referee.fight.remembered:
        referee.record(Remembered(fact=fact))
        award_advantage(referee, who, CONCEALED, skill=Skill.STEALTH)
