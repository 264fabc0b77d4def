"""The figures behind the realm's charts, kept so that a page need not replay the campaign."""

from itertools import takewhile

from warlog.application.journal.history import History
from warlog.domain.model.campaign.calendar import Date
from warlog.projections.stats import Standing


class Standings:
    """How each season stood, as seen from any entry. Entries never change, so each is read once."""

    def __init__(self) -> None:
        self._by_entry: dict[int, dict[Date, Standing]] = {0: {}}

    def at(self, history: History, entry: int) -> dict[Date, Standing]:
        backwards = history.journal.back_from(entry)
        unread = sorted(takewhile(lambda number: number not in self._by_entry, backwards))
        for (header, _), world in history.walk(unread):
            seasons = self._by_entry[header.parent]
            standing = Standing.of(world)
            # Most entries change nothing here, and share their parent's table.
            if seasons.get(header.moment.date) != standing:
                seasons = seasons | {header.moment.date: standing}
            self._by_entry[header.number] = seasons
        return self._by_entry[entry]
