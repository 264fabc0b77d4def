"""Drawing a page or a form: its template, filled with what the view shows."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from warlog.application import Campaign
from warlog.domain.core import limits
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.english import signed
from warlog.domain.core.values import whole_number
from warlog.domain.model.campaign.calendar import LAST_SEASON, Date
from warlog.domain.model.game import Game
from warlog.domain.now import due
from warlog.projections.html.environment import new_environment
from warlog.web import forms
from warlog.web.standings import Standings
from warlog.web.views import View

PAGES = ("realm", "encounter", "heroes", "chronicle")

_CHRONICLE_ENTRIES = 200

_TEMPLATES = new_environment(Path(__file__).with_name("templates"))
_TEMPLATES.globals |= {
    "signed": signed,
    "pages": PAGES,
    "seasons": [Date(number) for number in range(1, LAST_SEASON.number + 1)],
}


class Pages:
    """The pages of one journal. `replaced_at` is its tip when it took the place of another."""

    def __init__(self, campaign: Campaign, replaced_at: int | None = None) -> None:
        self._campaign = campaign
        self._replaced_at = replaced_at
        self._standings = Standings()

    def draw(self, name: str, view: View, query: Mapping[str, str]) -> str:
        """One of `PAGES`, whole."""
        return _TEMPLATES.get_template(f"{name}.html").render(
            page=name,
            view=view,
            world=view.game.world,
            just_replaced=view.history.tip.number == self._replaced_at,
            **self._main(name, view, query),
            **self._aside(view),
        )

    def _main(self, name: str, view: View, query: Mapping[str, str]) -> dict[str, object]:
        match name:
            case "realm":
                return {"realm": view.realm(self._standings)}
            case "encounter":
                return {"board": view.board()}
            case "heroes":
                return {"sheets": view.hero_sheets()}
            case _:
                count = min(whole_number(query.get("n", _CHRONICLE_ENTRIES)), limits.NUMBER)
                return {"chronicle": view.chronicle(query.get("q", ""), count)}

    def _aside(self, view: View) -> dict[str, object]:
        aside: dict[str, object] = {"due": due(view.game.world), "latest": view.latest()}
        if view.can_play:
            aside["buttons"] = [forms.button_for(offer) for offer in self._campaign.actions()]
            aside["others"] = forms.other_commands(view.game)
        return aside


def draw_form(declaration: type[Declaration], values: Mapping[str, Any], game: Game) -> str:
    """A fragment, which the page's script puts in place."""
    fields = forms.fields_of(declaration, values, game)
    return _TEMPLATES.get_template("form.html").render(command=declaration, fields=fields)
