"""How warlog plays."""

from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tactics.shared import fight_tactics
from warlog.domain.rules.commands import Command


def take_turn(referee: Referee) -> Command | None:
    return None


TACTICS = fight_tactics(take_turn)
