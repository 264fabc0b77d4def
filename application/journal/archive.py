"""The log, as a command or a page may look names up in it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from warlog.application.journal.labels import Labels
from warlog.application.journal.line import Line
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.campaign import EncounterOpened, NoteMade
from warlog.domain.model.story.archive import Archive, LastStand
from warlog.projections.audience import Audience
from warlog.store.journal import Journal

if TYPE_CHECKING:
    from warlog.application.journal.foes import Arrival


class JournalArchive(Archive):
    """The line that ends at one entry, as one audience knows it.

    Every command is handed one and few ask it anything, so it loads and reads only when asked.
    """

    def __init__(
        self, journal: Journal, labels: Callable[[], Labels], entry: int, audience: Audience
    ) -> None:
        self._journal = journal
        self._labels = labels
        self._entry = entry
        self._audience = audience

    def secret_note(self, entry: int) -> NoteMade:
        from warlog.application.journal.notes import notes_to

        number = Line(self._journal, self._entry).copy_of(entry)
        notes = notes_to(self._journal, self._labels(), self._entry, self._audience)
        note = next((each for each in notes if each.entry == number), None)
        if note is None:
            raise Refused(f"Entry {entry} is not a note. `warlog list notes` has their numbers.")
        if not note.is_untold:
            raise Refused(f"The players know the note of entry {entry} already.")
        [(_, events)] = self._journal.entries([note.entry])
        return next(each.event for each in events if isinstance(each.event, NoteMade))

    def foes(self) -> Mapping[str, str]:
        return {id: each.name for id, each in self._arrivals.items()}

    def last_stand(self, foe: str) -> LastStand | None:
        from warlog.application.journal.foes import last_stand

        arrival = self._arrivals.get(foe)
        return last_stand(self._journal, self._entry, arrival) if arrival else None

    def sessions(self) -> Mapping[int, str]:
        return {number: each.title for number, each in self._labels().sessions.items()}

    @cached_property
    def _arrivals(self) -> dict[str, Arrival]:
        if not self._journal.holding(EncounterOpened):
            return {}
        from warlog.application.journal.foes import arrivals_to

        return arrivals_to(self._journal, self._entry, self._audience)
