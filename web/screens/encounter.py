"""The running encounter, or else the last."""

from warlog.application.queries.show import latest_board
from warlog.domain.core.errors import Refused
from warlog.projections.page import Block, Paragraph
from warlog.web.view import View


def context(view: View) -> dict[str, object]:
    return {"board": _board(view)}


def _board(view: View) -> list[Block]:
    try:
        return list(latest_board(view.history, view.game, view.entry, view.audience))
    except Refused as error:
        return [Paragraph(error.message)]
