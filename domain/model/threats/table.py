"""The table that turns a draw's faces into a threat."""

from warlog.domain.core.errors import Refused
from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.values import Amount
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.threats.autarch import ThreatKind


class ThreatRow(Listing, section="threats", noun="threat"):
    """The threat that a draw with so many pluses and minuses brings."""

    kind: ThreatKind
    pluses: Amount
    minuses: Amount
    conflict: Conflict
    difficulty: Amount


def look_up(book: Rulebook, kind: ThreatKind, faces: str) -> ThreatRow:
    """The last row that fits wins, so that a pack can lay its own over the built-in ones."""
    wanted = (kind, faces.count("+"), faces.count("-"))
    for row in reversed(list(book.all(ThreatRow).values())):
        if (row.kind, row.pluses, row.minuses) == wanted:
            return row
    raise Refused(f"The pack leaves the {kind} threat table with no row for {faces}.")
