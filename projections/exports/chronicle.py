"""A session log, at the detail that was asked for."""

from collections.abc import Iterator

from warlog.domain.core.english import listed
from warlog.projections.exports.detail import Detail
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.exports.recap import recap
from warlog.projections.exports.record import record
from warlog.projections.exports.story import story
from warlog.projections.page import Block, Dim, Heading, Paragraph


def chronicle(excerpt: Excerpt) -> Iterator[Block]:
    """The whole of it, under its title."""
    yield Heading(excerpt.title, 1)
    if excerpt.detail is Detail.FULL:
        yield from record(excerpt.beats(), excerpt.sessions)
        return
    seasons = excerpt.seasons()
    dates = dict.fromkeys(season.date.label for season in (*seasons[:1], *seasons[-1:]))
    played = f", played on {excerpt.session.date}" if excerpt.session else ""
    if dates:
        yield Paragraph(Dim(f"{listed(dates, 'to')}{played}."))
    if excerpt.detail is Detail.RECAP:
        yield from recap(seasons, excerpt.game)
    else:
        yield from story(seasons, excerpt.game, {} if excerpt.session else excerpt.sessions)
