"""The chronicle as one HTML file that needs nothing else, and prints well."""

from collections.abc import Iterator
from itertools import islice

from warlog.projections.exports.chronicle import chronicle
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.html import STYLE
from warlog.projections.html.environment import new_environment
from warlog.projections.sheets import heroes, stronghold
from warlog.projections.sheets.realm import realm_map


def export(excerpt: Excerpt) -> Iterator[str]:
    """The file, a piece at a time."""
    game = excerpt.game
    hero_sheets = [heroes.sheet(game, hero) for hero in game.world.heroes.values()]
    template = new_environment().get_template("export.html")
    yield from template.generate(
        title=excerpt.title,
        style=STYLE.read_text("utf-8"),
        charts=excerpt.stats().charts(),
        story=islice(chronicle(excerpt), 1, None),
        realm_map=realm_map(game.world),
        sheets=[stronghold.stronghold(game), *hero_sheets],
    )
