"""`stats`: the campaign's figures by season, and the players' luck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warlog.application.requests import Query
from warlog.domain.core.declarations import Giver, Opening
from warlog.projections.page import Page
from warlog.projections.stats import Stats

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class ShowStats(Query, words="stats", example="stats"):
    """Chart stability, regions and army by season, and show each player's luck."""

    open_to = Opening(Giver.ANY_PLAYER)

    def answer(self, history: History) -> Page:
        stats = Stats.of(history.walk(history.line_to(history.head)))
        return Page(stats.blocks(), stats.data)


COMMANDS = (ShowStats,)
