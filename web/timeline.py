"""The strip at the foot of every page, along which the campaign's past is seen."""

from typing import NamedTuple

from warlog.web.view import View


class Timeline(NamedTuple):
    step: int
    """Where the view's entry is on it."""
    steps: int


def timeline(view: View) -> Timeline:
    return Timeline(view.history.header(view.entry).depth, view.history.tip.depth)
