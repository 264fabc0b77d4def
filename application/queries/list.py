"""`list`: what there is to build, muster, hold or attempt."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from warlog.application.journal.notes import notes_to
from warlog.application.journal.when import entry_at
from warlog.application.requests import At, For, Query
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.values import Choice
from warlog.projections.audience import Audience
from warlog.projections.page import Page
from warlog.projections.sheets import listings, realm, story, stronghold
from warlog.projections.sheets.notes import all_notes

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class Listed(Choice):
    DEVELOPMENTS = "developments"
    UNITS = "units"
    REGIONS = "regions"
    MISSIONS = "missions"
    NPCS = "npcs"
    THREADS = "threads"
    NOTES = "notes"


_OF_THE_GAME = {
    Listed.DEVELOPMENTS: (stronghold.developments, listings.developments),
    Listed.UNITS: (stronghold.units, listings.units),
    Listed.REGIONS: (realm.regions, listings.regions),
    Listed.MISSIONS: (realm.missions, listings.missions),
    Listed.NPCS: (story.people, listings.people),
    Listed.THREADS: (story.threads, listings.threads),
}


class List(Query, words="list", example="list missions"):
    """List what there is, what it costs and what is within reach."""

    what: Annotated[Listed, Argument(Takes.SUBJECT, "Which list.")]
    at: At = None
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        entry = entry_at(history, self.at, self.audience)
        game = history.game(entry, self.audience)
        if self.what is Listed.NOTES:
            notes = notes_to(history.journal, history.labels, entry, self.audience)
            return Page(all_notes(game, notes), lambda: {"notes": [n.data(game) for n in notes]})
        sheet, data = _OF_THE_GAME[self.what]
        return Page(sheet(game), lambda: {self.what.value: data(game)})


COMMANDS = (List,)
