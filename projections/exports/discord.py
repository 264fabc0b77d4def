"""The chronicle in pieces that fit a Discord message, with no way to ping anyone."""

import textwrap
from collections.abc import Iterator

from warlog.projections.exports.chronicle import chronicle
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.exports.markdown import escaped, markdown
from warlog.projections.maps import Map
from warlog.projections.page import Heading

LIMIT = 2000
CUT = "--- 8< ---"

_ROOM = LIMIT - 4
"""Leaves room for the line breaks around a cut, which a reader may copy with the piece."""


def export(excerpt: Excerpt) -> Iterator[str]:
    blocks = (
        block._replace(level=min(block.level, 3)) if isinstance(block, Heading) else block
        for block in chronicle(excerpt)
        if not isinstance(block, Map)
    )
    piece = ""
    for part in (bit for each in markdown(blocks, _quiet) for bit in _fitting(each)):
        if _length(f"{piece}\n\n{part}") > _ROOM:
            yield f"{piece}\n{CUT}\n"
            piece = ""
        piece = f"{piece}\n\n{part}" if piece else part
    yield f"{piece}\n"


def _quiet(text: str) -> str:
    """A zero-width space after `@` breaks every kind of mention."""
    return escaped(text).replace("@", "@\u200b")


def _fitting(part: str) -> Iterator[str]:
    if _length(part) <= _ROOM - 2:
        yield part
        return
    for line in part.split("\n"):
        yield from textwrap.wrap(
            line, _ROOM // 2 - 2, subsequent_indent="> " * line.startswith(">")
        )


def _length(text: str) -> int:
    """Discord counts an emoji as two."""
    return len(text.encode("utf-16-le")) // 2
