"""Fortune and misfortune: three more dice, or one more card."""

from typing import Any

from warlog.domain.errors import Refused
from warlog.domain.fate.checks import Effort
from warlog.domain.fate.referee import Referee

ECLIPSE = 4


def with_fortune(referee: Referee[Any], effort: Effort, source: str) -> Effort:
    if effort.hindered:
        raise Refused("Misfortune wipes out all fortune on this check.")
    draw = referee.game.dice.symbols("fortune", 3)
    return effort.plus(f"fortune from {source} ({draw})", ECLIPSE if draw.eclipse else draw.suns)


def with_misfortune(referee: Referee[Any], effort: Effort, source: str) -> Effort:
    draw = referee.game.dice.symbols("fortune", 3)
    return effort.plus(
        f"misfortune from {source} ({draw})", -(ECLIPSE if draw.eclipse else draw.moons)
    )
