"""How the season's mission went."""

from warlog.application.journal.entry_range import EntryRange
from warlog.application.queries.log import Log
from warlog.domain.model.campaign.calendar import Step
from warlog.projections.narration import Sentence
from warlog.web.view import View

_ENTRIES_BACK = 12
"""An aftermath is short, and a page never reads far into the log."""


def result(view: View) -> tuple[Sentence, ...]:
    """In the aftermath, what was told as the mission ended."""
    campaign = view.world.campaign
    if campaign.step is not Step.AFTERMATH:
        return ()
    log = Log(count=_ENTRIES_BACK, audience=view.audience)
    for entry in reversed(list(log.story(view.history, EntryRange(0, view.entry)))):
        if entry.mission and entry.moment.date == campaign.date:
            return entry.sentences
    return ()
