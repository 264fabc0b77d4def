"""A figure on a page. A click tells how it came to be, and from there it can be corrected."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from warlog.application.queries.why import Why
from warlog.domain.model.figures import Group
from warlog.domain.rules.figures.paths import Place
from warlog.projections import changes
from warlog.web.actions import Action
from warlog.web.view import View


class ShownFigure(NamedTuple):
    """`templates/figures.html` draws it."""

    path: str
    title: str
    value: Any
    text: str
    why: Action | None


def figure(view: View, group: Group[Any], subject: str, name: str, key: str = "") -> ShownFigure:
    """`subject` is empty in a group that has only one."""
    return figure_at(view, Place(group, subject, group.by_name[name], key))


def figure_at(view: View, place: Place) -> ShownFigure:
    """As the viewer knows it, at their entry."""
    value = place.read(view.world)
    title = changes.title(place, view.world)
    text = changes.written(place, value, view.world)
    at = str(view.entry) if view.is_past else None
    why = Why(figure=str(place), at=at, audience=view.audience)
    return ShownFigure(str(place), title, value, text, view.act(why, f"{title}: {text}. Why?"))


def figures_of(view: View, group: Group[Any], subject: str = "") -> list[ShownFigure]:
    """All that one subject has, with one for each key of a figure that has keys."""
    places: Iterable[Place] = (Place(group, subject, each) for each in group.figures)
    return [figure_at(view, place) for place, _ in changes.snapshot(view.world, places).values()]
