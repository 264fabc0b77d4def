"""The figures behind the realm's charts, kept so that a page need not replay the campaign."""

from itertools import takewhile

from warlog.application.journal.history import History
from warlog.domain.model.campaign.calendar import Date
from warlog.projections.stats import Standing


class Standings:
    """How each season stood, as seen from any entry. Entries never change, so each is read once."""

    def __init__(self) -> None:
        self._at: dict[int, dict[Date, Standing]] = {0: {}}

    def at(self, history: History, entry: int) -> dict[Date, Standing]:
        unseen = takewhile(lambda number: number not in self._at, history.journal.back_from(entry))
        for (header, _), world in history.walk(list(unseen)[::-1]):
            before, date, now = self._at[header.parent], header.moment.date, Standing.of(world)
            self._at[header.number] = before if before.get(date) == now else before | {date: now}
        return self._at[entry]
