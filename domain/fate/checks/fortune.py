"""Fortune and misfortune: three more dice, or one more card."""

from warlog.domain.core.dice.draws import Draw
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.fate.referee import Referee
from warlog.domain.model.fate.checks import Check, Effort

ECLIPSE = 4
"""What an eclipse adds or takes away."""
_DICE = 3


def with_fortune(referee: Referee, effort: Effort, source: str) -> Effort:
    """Each sun adds 1."""
    if effort.hindered:
        raise Refused("Misfortune wipes out all fortune on this check.")
    draw = _draw(referee, effort, f"fortune from {source}")
    gain = ECLIPSE if draw.eclipse else draw.suns
    return effort.plus(f"fortune from {source} ({draw})", gain)


def is_fortune_from(source: str, modifier: str) -> bool:
    """Whether that is the name of a modifier which this source gave, for good or ill."""
    return modifier.removeprefix("mis").startswith(f"fortune from {source} (")


def with_misfortune(referee: Referee, effort: Effort, source: str) -> Effort:
    """Each moon takes 1 away."""
    draw = _draw(referee, effort, f"misfortune from {source}")
    loss = ECLIPSE if draw.eclipse else draw.moons
    return effort.plus(f"misfortune from {source} ({draw})", -loss)


def with_fortune_of_the_kind(referee: Referee, check: Check) -> Check:
    """Add what the kind of fight gives either side. A roll that stands has had its share."""
    efforts = []
    for effort in (check.actor, check.opposition):
        if not (effort.fixed or effort.hindered):
            for source in referee.fortune_in(check, effort):
                effort = with_fortune(referee, effort, source)
        efforts.append(effort)
    actor, opposition = efforts
    return check.but(actor=actor, opposition=opposition)


def _draw(referee: Referee, effort: Effort, what: str) -> Draw:
    whose = possessive(referee[effort.who].name) if effort.who else "the opposition's"
    return referee.game.dice.symbols("fortune", Purpose.FORTUNE, _DICE, reason=f"{whose} {what}")
