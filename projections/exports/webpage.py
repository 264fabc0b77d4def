"""The chronicle as one HTML file that needs nothing else, and prints well."""

from collections.abc import Iterator

from markupsafe import escape

from warlog.projections.exports.chronicle import recap, story
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.html import STYLE
from warlog.projections.html.blocks import html
from warlog.projections.page import Heading
from warlog.projections.sheets import heroes, stronghold
from warlog.projections.sheets.realm import realm_map

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def export(excerpt: Excerpt) -> Iterator[str]:
    game, title = excerpt.game, escape(excerpt.title)
    yield (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f"<title>{title}</title>\n<style>\n{STYLE.read_text('utf-8')}</style>\n</head>\n"
        f'<body class="book">\n<header class="banner"><h1>{title}</h1></header>\n<main>\n'
        '<section class="card recap">\n'
    )
    yield from html(recap(excerpt))
    yield '</section>\n<section class="charts">\n'
    yield from html(excerpt.stats().charts())
    yield '</section>\n<section class="story">\n'
    yield from html(story(excerpt, excerpt.beats()))
    yield '</section>\n<section class="sheet">\n'
    yield from html([Heading("The realm"), realm_map(game.world)])
    for sheet in (
        stronghold.stronghold(game),
        *(heroes.sheet(game, h) for h in game.world.heroes.values()),
    ):
        yield '</section>\n<section class="card sheet">\n'
        yield from html(sheet, demote=1)
    yield "</section>\n</main>\n</body>\n</html>\n"
