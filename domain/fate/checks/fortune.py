"""Fortune and misfortune: three more dice, or one more card."""

from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.errors import Refused
from warlog.domain.fate.referee import Referee
from warlog.domain.model.fate.checks import Effort

ECLIPSE = 4


def with_fortune(referee: Referee, effort: Effort, source: str) -> Effort:
    if effort.hindered:
        raise Refused("Misfortune wipes out all fortune on this check.")
    draw = referee.game.dice.symbols("fortune", Purpose.FORTUNE, 3)
    return effort.plus(f"fortune from {source} ({draw})", ECLIPSE if draw.eclipse else draw.suns)


def with_misfortune(referee: Referee, effort: Effort, source: str) -> Effort:
    draw = referee.game.dice.symbols("fortune", Purpose.FORTUNE, 3)
    return effort.plus(
        f"misfortune from {source} ({draw})", -(ECLIPSE if draw.eclipse else draw.moons)
    )
