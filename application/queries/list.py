"""`list`: what there is to build, muster, hold or attempt."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from warlog.application.requests import Query
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.values import Choice
from warlog.projections.page import Page
from warlog.projections.sheets import listings, realm, stronghold

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class Listed(Choice):
    DEVELOPMENTS = "developments"
    UNITS = "units"
    REGIONS = "regions"
    MISSIONS = "missions"


_SHEET_AND_DATA = {
    Listed.DEVELOPMENTS: (stronghold.developments, listings.developments),
    Listed.UNITS: (stronghold.units, listings.units),
    Listed.REGIONS: (realm.regions, listings.regions),
    Listed.MISSIONS: (realm.missions, listings.missions),
}


class List(Query, words="list", example="list missions"):
    """List what there is, what it costs and what is within reach."""

    what: Annotated[Listed, Argument(Takes.SUBJECT, "Which list.")]

    def answer(self, history: History) -> Page:
        game = history.game()
        sheet, data = _SHEET_AND_DATA[self.what]
        return Page(sheet(game), lambda: {self.what.value: data(game)})


COMMANDS = (List,)
