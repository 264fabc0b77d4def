"""What can be downloaded, for whichever evening, detail and readers have been picked."""

from typing import NamedTuple

from warlog.application.exports.formats import Format
from warlog.projections.audience import Audience
from warlog.projections.exports.detail import Detail
from warlog.web.actions import Action
from warlog.web.forms.names import NAMES
from warlog.web.tasks.files import Backup, Check, Dump, Export, MergeACopy
from warlog.web.view import View

_LATEST_EVENINGS = 3
_TO_READ = {
    Format.HTML: "A book with maps and charts, in one file.",
    Format.MD: "Plain text, for a wiki or a blog.",
    Format.DISCORD: "Cut into messages that fit.",
    Format.OBSIDIAN: "A zip of linked notes, for a vault.",
    Format.PARTYLOG: "The log in that notation.",
    Format.CSV: "The figures, as CSV.",
    Format.SHEETS: "The heroes and the Stronghold, to print.",
}
_TO_PLAY_AGAIN = {
    Format.SCRIPT: "The commands that play it all again.",
    Format.SETUP: "Founds a campaign as things stand.",
}


class Download(NamedTuple):
    """A button, and what its file is for."""

    action: Action | None
    purpose: str


def are_offered(view: View) -> bool:
    """Whether the viewer may export here."""
    return view.act(Export(), "Export") is not None


def context(view: View) -> dict[str, object]:
    picks = {name: view.query.get(name) for name in ("session", "detail", "audience")}
    export = Export.read({name: value for name, value in picks.items() if value})
    as_picked = export.model_dump(mode="json", include={"format", "detail", "audience"})
    return {
        "export": export,
        "spans": _spans(view, export.session),
        "details": NAMES[Detail],
        "audiences": NAMES[Audience],
        "to_read": _downloads(view, export, _TO_READ),
        "otherwise": view.form(Export, "Another span, or one sheet", **as_picked),
        "to_keep": [each for each in _to_keep(view) if each.action],
        "check": view.act(Check(), "Check the campaign"),
        "merge": view.form(MergeACopy, "Merge another copy"),
    }


def _spans(view: View, picked: str | None) -> dict[str, str]:
    """The latest evenings, and an earlier one that a link has picked."""
    sessions = view.history.labels.sessions
    numbers = sorted(sessions, reverse=True)
    shown = [each for each in numbers if each in numbers[:_LATEST_EVENINGS] or str(each) == picked]
    return {"": "The whole campaign"} | {str(each): sessions[each].heading for each in shown}


def _downloads(view: View, export: Export, formats: dict[Format, str]) -> list[Download]:
    return [
        Download(view.act(export.but(format=format), NAMES[Format][format]), purpose)
        for format, purpose in formats.items()
    ]


def _to_keep(view: View) -> list[Download]:
    return [
        Download(view.act(Backup(), "Backup"), "A verified copy, which can be opened or merged."),
        Download(view.act(Dump(), "Dump"), "The whole journal, as JSON Lines."),
        *_downloads(view, Export(audience=Audience.GM), _TO_PLAY_AGAIN),
    ]
