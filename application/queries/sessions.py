"""The rows of `list sessions`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from warlog.application.story.evenings import entries_of
from warlog.domain.model.campaign.calendar import Date
from warlog.projections.page import Block, Heading, Page, Paragraph, Table

if TYPE_CHECKING:
    from warlog.application.journal.history import History


def list_of_sessions(history: History, entry: int) -> Page:
    """In the order in which they stand on the line. Those with no play on it come last."""
    rows = [_row(history, number, entry) for number in history.labels.sessions]
    rows.sort(key=lambda row: row["first"] or entry + 1)
    table = Table(("Session", "Title", "Played", "In", "Entries"), [_cells(row) for row in rows])
    blocks: list[Block] = [Heading("Sessions", 1), table]
    if not rows:
        blocks.append(Paragraph("There are none yet. `session start` begins one."))
    return Page(blocks, lambda: {"sessions": rows})


def _row(history: History, number: int, entry: int) -> dict[str, Any]:
    played = entries_of(history, number, entry)
    return history.labels.sessions[number]._asdict() | {
        "season": str(history.header(played[0]).moment.date) if played else None,
        "first": played[0] if played else None,
        "last": played[-1] if played else None,
        "open": number == history.open_session,
    }


def _cells(row: dict[str, Any]) -> tuple[str, ...]:
    season = Date.parse(row["season"]).label if row["season"] else ""
    entries = f"{row['first']} to {row['last']}" if row["first"] else "none"
    still_open = ", open" if row["open"] else ""
    return str(row["number"]), row["title"], row["date"], season, entries + still_open
