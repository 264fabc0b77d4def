"""The chronicle in pieces that fit a Discord message, with no way to ping anyone."""

import textwrap
from collections.abc import Iterator

from warlog.projections.exports.chronicle import chronicle
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.exports.markdown import escaped, markdown
from warlog.projections.maps import Map
from warlog.projections.page import Block, Heading

LIMIT = 2000
CUT = "--- 8< ---"

_DEEPEST_HEADING = 3
_BETWEEN_PARTS = "\n\n"
_ROOM = LIMIT - 4
"""Leaves room for the line breaks around a cut, which a reader may copy with the piece."""
_SAFE_WIDTH = _ROOM // 2 - len(_BETWEEN_PARTS)
"""So many characters fit, even if each counts as two."""


def export(excerpt: Excerpt) -> Iterator[str]:
    """One message at a time, with a cut after each but the last."""
    message = ""
    for part in _parts(excerpt):
        longer = message + _BETWEEN_PARTS + part
        if _length(longer) > _ROOM:
            yield f"{message}\n{CUT}\n"
            message = ""
        message = longer if message else part
    yield f"{message}\n"


def _parts(excerpt: Excerpt) -> Iterator[str]:
    """Each fits in a message."""
    for part in markdown(_blocks(excerpt), _without_mentions):
        if _length(part + _BETWEEN_PARTS) <= _ROOM:
            yield part
            continue
        for row in part.split("\n"):
            indent = "> " if row.startswith(">") else ""
            yield from textwrap.wrap(row, _SAFE_WIDTH, subsequent_indent=indent)


def _blocks(excerpt: Excerpt) -> Iterator[Block]:
    for block in chronicle(excerpt):
        if isinstance(block, Heading):
            yield block._replace(level=min(block.level, _DEEPEST_HEADING))
        elif not isinstance(block, Map):
            yield block


def _without_mentions(text: str) -> str:
    """A zero-width space after `@` breaks every kind of mention."""
    return escaped(text).replace("@", "@\u200b")


def _length(text: str) -> int:
    """Discord counts an emoji as two."""
    return len(text.encode("utf-16-le")) // 2
