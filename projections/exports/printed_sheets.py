"""Sheets to print: one page for each hero, and one for the Stronghold."""

from math import sqrt

from markupsafe import Markup

from warlog.domain.core.names import match
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.projections.exports.hero_page import hero_page
from warlog.projections.exports.stronghold_page import stronghold_page
from warlog.projections.html.environment import new_environment
from warlog.projections.html.inlined import inlined

_LARGEST_TYPE = 10.5
_LETTERS_AT_ONE_POINT = 300_000
"""How many fill a page, with room to spare for the widest of its fonts."""
_LETTERS_IN_A_ROW = 30
"""What a row or a paragraph costs besides its words, in its padding and its unfilled last line."""


def export(game: Game, about: str | None) -> str:
    """The dead and the retired have a page only when they are named."""
    everyone = game.world.heroes
    if about is None:
        ids = [*(id for id, hero in everyone.items() if hero.is_active), STRONGHOLD]
    else:
        names = {id: hero.name for id, hero in everyone.items()}
        names[STRONGHOLD] = game.stronghold.name
        ids = [match(about, names.items(), "hero or Stronghold")]
    template = new_environment().get_template("sheets.html")
    return template.render(
        title=f"Sheets for {game.stronghold.name}",
        inlined=inlined(["sheets.css"], "sheets.js"),
        dateline=f"{game.stronghold.name}, {game.campaign.date.label}",
        heroes=[hero_page(game, everyone[id]) for id in ids if id in everyone],
        stronghold=stronghold_page(game) if STRONGHOLD in ids else None,
        type_size=_type_size,
    )


def _type_size(page: Markup) -> float:
    """The points at which a page should fit. Where scripts run, `sheets.js` measures instead."""
    letters = len(page.striptags()) + _LETTERS_IN_A_ROW * (page.count("<tr") + page.count("<p"))
    return min(_LARGEST_TYPE, sqrt(_LETTERS_AT_ONE_POINT / letters))
