"""An entry as it is stored, and the checksum that vouches for it."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from zlib import crc32

from warlog.domain.core.errors import FileTrouble
from warlog.domain.core.events import Recorded
from warlog.domain.model.entries import Entry, Header
from warlog.store.database import Damaged
from warlog.store.mapper import UnknownEvent, decode

EventRow = tuple[str, int, str, bytes]
"""Originator, version, topic and state."""

_HEADER_FORM = "\x1f".join(["%s"] * len(Header._fields))


class Row(NamedTuple):
    """An entry as it is stored, with its events still encoded."""

    header: Header
    events: Sequence[EventRow]

    @property
    def checksum(self) -> int:
        total = crc32((_HEADER_FORM % self.header).encode())
        for address, version, topic, state in self.events:
            total = crc32(state, crc32(f"{address} {version} {topic}".encode(), total))
        return total

    def decoded(self) -> Entry:
        try:
            recorded = [
                Recorded(address, version, decode(topic, state))
                for address, version, topic, state in self.events
            ]
        except UnknownEvent as error:
            raise FileTrouble(
                f"Entry {self.header.number} holds an event that this warlog does not know, "
                f"{error}. Install a newer warlog."
            ) from None
        except (ValueError, LookupError, TypeError):
            raise damaged(self.header.number, "has an event that cannot be read") from None
        return Entry(self.header, tuple(recorded))


def verified(number: int, stored: Sequence[Any] | None, events: list[EventRow]) -> Row:
    """From a row of the entries table, whose last column is the checksum, and its events."""
    if stored is None:
        raise damaged(number, "is missing")
    row = Row(Header._make(stored[:-1]), events)
    try:
        if row.checksum == stored[-1]:
            return row
    except (TypeError, ValueError):
        pass
    raise damaged(number, "does not match its checksum")


def damaged(number: int, how: str) -> Damaged:
    """The error for an entry that is not as it was written."""
    return Damaged(f"The campaign is damaged: entry {number} {how}.", number)
