"""`brief`: what to read before an evening."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warlog.application.journal.notes import notes_to
from warlog.application.journal.when import entry_at
from warlog.application.requests import At, For, Query
from warlog.application.story.evenings import last_evening
from warlog.application.story.views import views_of
from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.rules.characters.guidance import what_is_missing
from warlog.projections.accounts.seasons import seasons_of
from warlog.projections.audience import Audience
from warlog.projections.page import Page
from warlog.projections.sheets.briefing import Briefing

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class Brief(Query, words="brief", example="brief"):
    """Catch up in one screen: the last evening, where things stand, and what is waiting."""

    open_to = Opening(Giver.ANY_PLAYER, "at audience")

    at: At = None
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        entry = entry_at(history, self.at, self.audience)
        game = history.game(entry, self.audience)
        session, played = last_evening(history, entry)
        notes = notes_to(history.journal, history.labels, entry, self.audience)
        since = max(played, default=0)
        briefing = Briefing(
            game=game,
            session=history.labels.sessions.get(session),
            is_still_open=bool(session) and session == history.open_session,
            seasons=seasons_of(views_of(history, played, self.audience)),
            notes=[each for each in notes if each.is_untold or each.entry > since],
            missing=what_is_missing(game),
        )
        return Page(briefing.blocks(), lambda: {"entry": entry} | briefing.data())


COMMANDS = (Brief,)
