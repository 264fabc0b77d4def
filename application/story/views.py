"""Part of a line, an entry at a time, as one audience sees it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.audience import Audience

if TYPE_CHECKING:
    from warlog.application.journal.history import History


def views_of(history: History, numbers: Sequence[int], audience: Audience) -> Iterator[EntryView]:
    hidden = history.labels.hidden_notes
    return (EntryView(entry, world, audience, hidden) for entry, world in history.walk(numbers))
