"""A spell that stands in for Athletics on a move."""

from warlog.domain.core.errors import Refused
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.fate.stunts.on_checks import stunt_named
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.fate.tasks import backlash_check
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Stat, Swap
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.fate.toughness import move_points_for


def points_from_spell(referee: Referee, who: Character, typed: str, mana: int) -> int:
    """Pay for the spell, and return the movement points that it gives."""
    _, stunt = stunt_named(referee, typed, [who])
    swap = next((each for each in stunt.shaped(Swap) if Skill.ATHLETICS in each.skills), None)
    if swap is None:
        raise Refused(f"{stunt.name} does not speed a move.")
    spent = pay(referee, who.id, stunt, mana)
    referee.agenda.append(backlash_check(who.id, spent))  # After the steps, which are queued next.
    points = move_points_for(who.rank(swap.use)) + mana * swap.per_mana
    return stat(referee, who, Stat.MOVE_POINTS, points)
