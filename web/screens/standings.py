"""The figures behind the realm's charts, kept so that a page need not replay the campaign."""

from warlog.application.journal.history import History
from warlog.application.story.recollection import Recollection
from warlog.domain.model.campaign.calendar import Date
from warlog.projections.stats import Standing


class Standings:
    """How each season stood, as seen from any entry. Only the last entry of each is read, once."""

    def __init__(self) -> None:
        self._recollection = Recollection()
        self._by_entry: dict[int, tuple[Date, Standing]] = {}

    def at(self, history: History, entry: int) -> dict[Date, Standing]:
        ends = [season[-1] for season in self._recollection.seasons_to(history, entry)]
        for end in ends:
            if end not in self._by_entry:
                date = history.header(end).moment.date
                self._by_entry[end] = (date, Standing.of(history.world_at(end)))
        return dict(self._by_entry[end] for end in ends)
