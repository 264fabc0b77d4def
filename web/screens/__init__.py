"""The pages. Each has a module here, a template in `templates/screens/`, and its own style."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from warlog.web.screens import chronicle, encounter, page, realm, season, story
from warlog.web.screens.heroes import sheet, troupe
from warlog.web.view import View


class Screen(NamedTuple):
    context: Callable[[View], Mapping[str, object]]
    """What its template is filled with."""
    tab: str
    """The page that it is found under. It has that page's style."""


SCREENS = {
    "season": Screen(season.context, "season"),
    "encounter": Screen(encounter.context, "encounter"),
    "realm": Screen(realm.context, "realm"),
    "heroes": Screen(troupe.context, "heroes"),
    "hero": Screen(sheet.context, "heroes"),
    "story": Screen(story.context, "story"),
    "page": Screen(page.context, "story"),
    "chronicle": Screen(chronicle.context, "chronicle"),
}
TABS = tuple(dict.fromkeys(screen.tab for screen in SCREENS.values()))
