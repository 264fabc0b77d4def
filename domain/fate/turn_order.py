"""Who goes first in an exchange."""

from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Stat
from warlog.domain.model.fate.checks import Effort


def initiative(referee: Referee, who: Character, skill: str) -> int:
    """Their rank in the skill that sets the turn order, as stunts leave it."""
    compared = Effort(side=who.side, rank=who.rank(skill), skill=skill)
    return stat(referee, who, Stat.TURN_ORDER, compared.rank, effort=compared)


def by_initiative(referee: Referee, skill: str) -> list[Character]:
    """Those still standing, in turn order. The skill may be empty. The heroes win a tie."""
    standing = referee.fight.standing()
    return sorted(standing, key=lambda each: (-initiative(referee, each, skill), not each.ours))
