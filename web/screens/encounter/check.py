"""The open check, or else the last: both its sums, with their dice."""

from typing import NamedTuple

from warlog.domain.core.english import capital, signed, spaced
from warlog.domain.fate.reach import SWAYS
from warlog.domain.fate.state import Fight
from warlog.domain.model.fate.checks import Effort
from warlog.domain.rules.missions.reach import Spot
from warlog.projections.fate.arithmetic import verdict
from warlog.web.actions import Action
from warlog.web.lights import Lights
from warlog.web.view import View

_FACES = {"+": "+", "0": "", "-": "\u2212"}


class Sum(NamedTuple):
    """One side of the check."""

    name: str
    effort: Effort
    dice: list[str]
    """What each die shows. A card, or a roll that was given as a total, is one."""
    terms: str
    sways: list[Action]


class ShownCheck(NamedTuple):
    """Its sums are the actor's, and then the opposition's."""

    is_open: bool
    doing: str
    verdict: str
    sums: list[Sum]


def shown_check(view: View, fight: Fight) -> ShownCheck | None:
    """None until the first is made."""
    check = fight.check or fight.last_check
    if check is None:
        return None
    return ShownCheck(
        is_open=fight.check is not None and not fight.over,
        doing=f"{fight.names().get(check.actor.who, '')} {check.doing}",
        verdict=verdict(check.outcome, check.margin),
        sums=[_sum(view, fight, effort) for effort in (check.actor, check.opposition)],
    )


def _sum(view: View, fight: Fight, effort: Effort) -> Sum:
    terms = [f"{capital(spaced(effort.skill or 'difficulty'))} {signed(effort.rank)}"]
    terms += [f"{name} {signed(by)}" if by else name for name, by in effort.modifiers]
    reaches = view.once(Lights).on(Spot.TOKEN, effort.who) if fight.check else []
    sways = [view.offered(each.offer) for each in reaches if isinstance(each.offer.command, SWAYS)]
    name = effort.by or fight.names().get(effort.who, "Against")
    return Sum(name, effort, _dice(effort), ", ".join(terms), list(filter(None, sways)))


def _dice(effort: Effort) -> list[str]:
    if set(effort.faces) <= _FACES.keys() and len(effort.faces) != 1:
        return [_FACES[face] for face in effort.faces]
    return [signed(effort.roll)]
