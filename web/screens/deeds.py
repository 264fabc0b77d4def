"""What a hero's sheet, or any other page, tells of its subject's past."""

from typing import NamedTuple

from warlog.application.queries.show import Show
from warlog.application.story.recollection import Recollection
from warlog.domain.model.story.subjects import Subject
from warlog.domain.rules.story.subjects import keys_of
from warlog.projections.accounts.deeds import Deed, by_season
from warlog.web.actions import Action
from warlog.web.view import View

_MOST_ENTRIES = 3000
"""Seasons further back than this are read in the sheet, where they hold up no other page."""


class Past(NamedTuple):
    """A subject's deeds, by season."""

    seasons: list[tuple[str, str]]
    earlier: Action | None = None


def past_of(view: View, subject: Subject) -> Past:
    """What is finished is remembered, so only what is under way is read again."""
    recollection = view.table.memory(Recollection)
    keys = keys_of(view.game, subject)
    deeds: list[Deed] = []
    read = 0
    earlier = None
    for part in reversed(recollection.parts_to(view.history, view.entry)):
        if read > _MOST_ENTRIES:
            what = f"{subject.kind}:{subject.id}"
            whole = Show(what=what, at=str(view.entry), audience=view.audience)
            earlier = view.act(whole, "Read the whole history")
            break
        read += len(part)
        deeds[:0] = recollection.annals(view.history, part, view.audience).deeds(keys, view.world)
    return Past([(date.label, text) for date, text in by_season(deeds)], earlier)
