"""The pages. Each has a module here, a template in `templates/screens/`, and its own style."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from warlog.web.access.viewers import Viewer
from warlog.web.screens import chronicle, encounter, page, realm, season, seats, story, turn
from warlog.web.screens.heroes import sheet, troupe
from warlog.web.view import View


class Screen(NamedTuple):
    context: Callable[[View], Mapping[str, object]]
    """What its template is filled with."""
    tab: str
    """The page that it is found under. It has that page's style."""
    is_for: Callable[[Viewer], bool] = lambda viewer: True


SCREENS = {
    "turn": Screen(turn.context, "turn", is_for=lambda viewer: viewer.seat is not None),
    "season": Screen(season.context, "season"),
    "encounter": Screen(encounter.context, "encounter"),
    "realm": Screen(realm.context, "realm"),
    "heroes": Screen(troupe.context, "heroes"),
    "hero": Screen(sheet.context, "heroes"),
    "story": Screen(story.context, "story"),
    "page": Screen(page.context, "story"),
    "chronicle": Screen(chronicle.context, "chronicle"),
    "seats": Screen(seats.context, "seats", is_for=lambda viewer: viewer.is_gm),
}
TABS = ("season", "encounter", "realm", "heroes", "story", "chronicle")
"""Everybody's. A seat has its turn before them."""
