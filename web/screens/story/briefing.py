"""The briefing, which reads the last evening again only when there is more of it."""

import re

from warlog.application.story.evenings import last_evening
from warlog.application.story.views import views_of
from warlog.domain.rules.characters.guidance import what_is_missing
from warlog.projections.accounts.seasons import SeasonAccount, seasons_of
from warlog.projections.audience import Audience
from warlog.projections.sheets.briefing import Briefing
from warlog.web.view import View

_LINE_TO_TYPE = re.compile(r"(?::|, as in) `(?P<first_word>\w+).*")


class LastEvening:
    """The accounts that each audience was last briefed from, with what they were read from."""

    def __init__(self) -> None:
        self._read: dict[Audience, tuple[object, list[SeasonAccount]]] = {}

    def briefing(self, view: View) -> Briefing:
        """It has no notes, since the page has them all."""
        history = view.history
        session, played = last_evening(history, view.entry)
        source = (played, set(history.labels.hidden_notes))
        read_from, seasons = self._read.get(view.audience, (None, []))
        if read_from != source:
            seasons = seasons_of(views_of(history, played, view.audience))
            self._read[view.audience] = (source, seasons)
        return Briefing(
            game=view.game,
            session=history.labels.sessions.get(session),
            is_still_open=bool(session) and session == history.open_session,
            seasons=seasons,
            notes=(),
            missing=what_is_missing(view.game),
        )


def unfinished(briefing: Briefing) -> list[tuple[str, str]]:
    """Each thing that is missing, with the page to give it on in place of the line to type."""
    things = []
    for sentence in briefing.missing:
        line = _LINE_TO_TYPE.search(sentence)
        page = "heroes" if line and line["first_word"] == "hero" else "realm"
        things.append((_LINE_TO_TYPE.sub(".", sentence), page))
    return things
