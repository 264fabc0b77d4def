"""The chronicle: what has happened, the newest first, and the ways to keep it or go back to it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from warlog.application.queries.lines import Lines
from warlog.application.queries.log import Log
from warlog.projections.exports.detail import Detail
from warlog.web.screens.chronicle import accounts, audit, downloads, evenings, lines, record
from warlog.web.view import View


class Part(NamedTuple):
    """One leaf of the chronicle, which the query's `show` names."""

    label: str
    template: str
    context: Callable[[View], Mapping[str, object]]


def context(view: View) -> dict[str, object]:
    parts = _parts(view)
    asked = view.query.get("show", "")
    shown = asked if asked in parts else "record"
    return {"parts": parts, "shown": shown, **parts[shown].context(view)}


def _parts(view: View) -> dict[str, Part]:
    """Those that are open to the viewer."""
    parts = {
        "record": Part("Record", "record", record.context),
        "story": Part("Story", "accounts", partial(accounts.context, detail=Detail.STORY)),
        "recap": Part("Recap", "accounts", partial(accounts.context, detail=Detail.RECAP)),
        "evenings": Part("Evenings", "evenings", evenings.context),
    }
    if view.may(Lines()):
        parts["lines"] = Part("Marks and lines", "lines", lines.context)
    if view.may(Log(all=True)):
        parts["audit"] = Part("Audit", "audit", audit.context)
    if downloads.are_offered(view):
        parts["downloads"] = Part("Downloads", "downloads", downloads.context)
    return parts
