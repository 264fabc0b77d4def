"""The part of a page that is read from the whole log: its deeds, or an evening's recap."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from warlog.application.story.evenings import entries_of
from warlog.application.story.views import views_of
from warlog.domain.core.english import listed
from warlog.domain.model.game import Game
from warlog.domain.model.story.subjects import Subject
from warlog.domain.rules.story.subjects import keys_of
from warlog.projections.accounts.deeds import Deed, by_season, pasts_of
from warlog.projections.accounts.seasons import seasons_of
from warlog.projections.audience import Audience
from warlog.projections.exports.recap import recap
from warlog.projections.page import Block, Facts, Heading, Table

if TYPE_CHECKING:
    from warlog.application.journal.history import History


def deeds_to(
    history: History, game: Game, subject: Subject, entry: int, audience: Audience
) -> list[Deed]:
    """All that concerns it, on the line that ends at an entry."""
    views = views_of(history, history.line_to(entry), audience)
    return pasts_of({subject: keys_of(game, subject)}, views, game.world).deeds[subject]


def deeds_section(deeds: list[Deed]) -> Iterator[Block]:
    """Nothing, if there are none."""
    if deeds:
        yield Heading("History")
        yield Table((), [(date.label, text) for date, text in by_season(deeds)])


def deeds_data(deeds: list[Deed]) -> list[dict[str, Any]]:
    return [{"entry": each.entry, "season": str(each.date), "text": each.text} for each in deeds]


def session_sheet(history: History, number: int, entry: int, audience: Audience) -> Iterator[Block]:
    """Its date and its entries, and then its recap."""
    session = history.labels.sessions[number]
    played = entries_of(history, number, entry)
    seasons = seasons_of(views_of(history, played, audience))
    yield Heading(session.heading, 1)
    yield Facts(
        {
            "Played": session.date,
            "In": listed(season.date.label for season in seasons),
            "Entries": f"{played[0]} to {played[-1]}" if played else "none",
        }
    )
    if played:
        yield from recap(seasons, history.game(played[-1], audience))
