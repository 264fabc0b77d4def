"""The figures behind the realm's charts, kept so that a page need not replay the campaign."""

from warlog.application.journal.history import History
from warlog.application.story.recollection import Recollection
from warlog.domain.model.campaign.calendar import Date
from warlog.projections.stats import Standing


class Standings:
    """How each season stood, as seen from any entry. Only the last entry of each is read, once."""

    def __init__(self) -> None:
        self._recollection = Recollection()
        self._dates: dict[int, Date] = {}
        self._standings: dict[int, Standing] = {}

    def at(self, history: History, entry: int) -> dict[Date, Standing]:
        seasons = self._recollection.seasons_to(history, entry)
        ends = {self._date(history, season[-1]): season[-1] for season in seasons}
        return {date: self._standing(history, end) for date, end in ends.items()}

    def _date(self, history: History, entry: int) -> Date:
        if entry not in self._dates:
            self._dates[entry] = history.header(entry).moment.date
        return self._dates[entry]

    def _standing(self, history: History, entry: int) -> Standing:
        if entry not in self._standings:
            self._standings[entry] = Standing.of(history.world_at(entry))
        return self._standings[entry]
