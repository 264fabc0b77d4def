"""Leafing back through the chronicle. The page stays in the present meanwhile."""

from warlog.application.journal.when import range_of
from warlog.domain.core.values import clamp, whole_number
from warlog.web.view import View

ENTRIES_ON_A_PAGE = 40


def newest_shown(view: View) -> int:
    """The entry that the query's `to` names, or the last of its `session`, or else the view's."""
    history = view.history
    if to := view.query.get("to"):
        asked = clamp(whole_number(to), 1, history.tip.number)
    elif session := view.query.get("session"):
        asked = range_of(history, None, None, session, view.audience).last
    else:
        return view.entry
    # It may have been mended or undone since the link was drawn.
    return history.line(view.entry).counterpart(asked) or view.entry


def way_back(view: View, to: int) -> str:
    """The address of the same leaf and search, up to an earlier entry. None is before the first."""
    return view.link("chronicle", _kept(view) | {"to": str(to)}) if to else ""


def way_to_the_newest(view: View) -> str:
    """It is empty if they are shown already."""
    is_leafing = "to" in view.query or "session" in view.query
    return view.link("chronicle", _kept(view)) if is_leafing else ""


def _kept(view: View) -> dict[str, str]:
    return {name: view.query[name] for name in ("show", "q") if view.query.get(name)}
