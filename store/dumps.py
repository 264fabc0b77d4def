"""The whole journal as JSON Lines: a line that names the format, then one for each entry."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, get_type_hints

from warlog.domain.core.errors import FileTrouble, Unreadable
from warlog.domain.model.entries import Header
from warlog.store.journal import Journal
from warlog.store.opening import release
from warlog.store.rows import Row

DUMP_FORMAT = 1

_TYPES = get_type_hints(Header)


def dump(journal: Journal) -> Iterator[str]:
    """Its lines, without their ends."""
    tip = journal.tip()
    yield json.dumps({"warlog": release(), "format": DUMP_FORMAT, "entries": tip})
    for row in journal.rows(range(1, tip + 1)):
        events = [
            [address, version, topic, state.decode()]
            for address, version, topic, state in row.events
        ]
        yield json.dumps(row.header._asdict() | {"events": events, "checksum": row.checksum})


def undump(lines: Iterable[str]) -> Iterator[Row]:
    """The entries of a dump, each checked against its checksum and its place."""
    numbered = ((number, line) for number, line in enumerate(lines, start=1) if line.strip())
    _, opening = next(numbered, (0, ""))
    promised = _promised_entries(opening)
    count = 0
    for count, (number, line) in enumerate(numbered, start=1):
        try:
            yield _row(json.loads(line), count)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise Unreadable(f"Line {number} of the dump is not a sound entry {count}.") from None
    if count != promised or not count:
        raise Unreadable(f"The dump should hold {promised} entries, and holds {count}.")


def _promised_entries(line: str) -> int:
    try:
        opening = json.loads(line)
        made_by = opening["warlog"]
        format = int(opening["format"])
        entries = opening["entries"]
        if format <= DUMP_FORMAT:
            return int(entries)
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
        raise Unreadable("This is not a dump that `warlog dump` wrote.") from None
    raise FileTrouble(
        f"The dump has format {format}, from warlog {made_by}. This is warlog {release()}, "
        f"which reads up to format {DUMP_FORMAT}. Install a newer warlog."
    )


def _row(fields: dict[str, Any], number: int) -> Row:
    header = Header(**{name: convert(fields[name]) for name, convert in _TYPES.items()})
    events = [
        (str(address), int(version), str(topic), state.encode())
        for address, version, topic, state in fields["events"]
    ]
    row = Row(header, events)
    if header.number != number or row.checksum != fields["checksum"]:
        raise ValueError("out of order, or changed")
    return row
