"""Telling whether an entry of one copy of a campaign is an entry of another.

Numbers differ from copy to copy. An identity is a digest of all else that an entry holds, and of
the identities of the entries that it refers to. So it needs no storing, and holds for any format.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import blake2b

from warlog.domain.model.entries import Kind
from warlog.domain.stored import with_scope
from warlog.store.rows import Row, damaged

Identity = bytes

_DIGEST_BYTES = 16


def identified(rows: Iterable[Row]) -> Iterator[tuple[Identity, Row]]:
    """`rows` are a journal's, from its first."""
    known: dict[int, Identity] = {0: b""}
    alike: Counter[bytes] = Counter()
    for row in rows:
        header = row.header
        known[header.number] = b"itself"
        try:
            related = [known[each] for each in (header.parent, header.head, header.origin)]
        except KeyError:
            raise damaged(header.number, "is not well formed") from None
        digest = _digest(row, related)
        # One command can be typed, undone and typed again within a second.
        alike[digest] += 1
        known[header.number] = b"%s%d" % (digest, alike[digest])
        yield known[header.number], row


def _digest(row: Row, related: list[Identity]) -> bytes:
    header = row.header
    command = with_scope(header.command, None) if header.kind == Kind.LABEL else header.command
    said = (header.kind, header.time, header.author, command, header.rolls)
    events = [(*place, bytes(state)) for *place, state in row.events]
    return blake2b(repr((said, related, events)).encode(), digest_size=_DIGEST_BYTES).digest()
