"""Finding where a command of upkeep belongs, when it is typed after upkeep has closed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warlog.application.history.amend import Amend
from warlog.application.journal.when import action_on
from warlog.domain.core.declarations import Declaration
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.stronghold.treasury import UpkeepClosed
from warlog.domain.rules.commands import Command
from warlog.domain.steps import ONLY_IN_UPKEEP

if TYPE_CHECKING:
    from warlog.application.journal.history import History


def mend_for(refused: Declaration, history: History) -> Amend | None:
    """The amendment that puts it at the end of its season's upkeep, if that is past."""
    if isinstance(refused, Amend) and refused.after:
        command = refused.command
        too_late = action_on(history.line(), history, refused.entry)
    else:
        command = refused if isinstance(refused, Command) else None
        too_late = history.head
    if command is None or type(command) not in ONLY_IN_UPKEEP:
        return None
    entry = _last_in_upkeep(history, too_late)
    return Amend(entry=entry, after=True, command=command) if entry else None


def _last_in_upkeep(history: History, later: int) -> int | None:
    """The last entry after which upkeep was open, in the season that `later` leaves play in."""
    season = history.world_at(later).campaign.date.number
    closings = history.journal.holding(UpkeepClosed)
    for header in history.backwards(later):
        if header.moment.season != season:
            return None
        if header.number in closings:
            was_open = history.world_at(header.parent).campaign.step is Step.UPKEEP
            return header.parent if was_open else None
    return None
