"""A spell that stands in for Athletics on a move."""

from typing import Any

from warlog.domain.errors import Refused
from warlog.domain.fate.character import Character
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import sequel
from warlog.domain.fate.terms import Skill
from warlog.domain.fate.toughness import points_for
from warlog.domain.stunts.in_force import stat
from warlog.domain.stunts.on_checks import stunt_named
from warlog.domain.stunts.paying import pay
from warlog.domain.stunts.stunt import Stat, Swap


def quickened(referee: Referee[Any], who: Character, typed: str, mana: int) -> int:
    """Pay for it, and return the movement points that it gives."""
    _, stunt = stunt_named(referee, typed, [who])
    for swap in (each for each in stunt.shaped(Swap) if Skill.ATHLETICS in each.skills):
        referee.agenda.append(sequel("backlash", who.id, pay(referee, who.id, stunt, mana)))
        points = points_for(who.rank(swap.use)) + mana * swap.per_mana
        return stat(referee, who, Stat.MOVE_POINTS, points)
    raise Refused(f"{stunt.name} does not speed a move.")
