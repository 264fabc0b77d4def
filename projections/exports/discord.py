"""The chronicle in pieces that fit a Discord message, with no way to ping anyone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, zip_longest

from warlog.projections import page
from warlog.projections.exports.chronicle import chronicle
from warlog.projections.exports.escaping import addresses_in, autolink, escaped, inert
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.exports.markdown import markdown
from warlog.projections.maps import Map
from warlog.projections.page import Block, Bullets, Facts, Heading, Paragraph, Quote

LIMIT = 2000
CUT = "--- 8< ---"

_DEEPEST_HEADING = 3
_LONGEST_HEADING = 150
"""So that a message has room for text under a heading of every level."""
_BETWEEN_PARTS = "\n\n"
_ROOM = LIMIT - 4
"""Leaves room for the line breaks around a cut, which a reader may copy with the piece."""
_MENTION = re.compile(r"(?<![\w/])@|@(?=everyone|here)")
_MENTION_OF_ALL = re.compile(r"@(?=everyone|here)")
_BREAKS = (re.compile(r"\n"), re.compile(r"(?<=[.!?]) "), re.compile(r"\s"))
"""Where a long text may be parted, the best first."""


def export(excerpt: Excerpt) -> Iterator[str]:
    """One message at a time, with a cut after each but the last."""
    message = ""
    for part in _parts(_drawable(chronicle(excerpt))):
        longer = message + _BETWEEN_PARTS + part if message else part
        if _length(longer) > _ROOM:
            yield f"{message}\n{CUT}\n"
            longer = part
        message = longer
    yield f"{message}\n"


def _drawable(blocks: Iterable[Block]) -> Iterator[Block]:
    """Discord has no tables, and wraps a map. A map's caption is left out with it."""
    filled = (block for block in blocks if not page.is_empty(block))
    for block, following in pairwise(chain(filled, [Paragraph("")])):
        match block:
            case Map():
                continue
            case Paragraph(text) if text.endswith(":") and isinstance(following, Map):
                continue
            case Heading(text) if len(text) > _LONGEST_HEADING:
                yield Paragraph(text)
            case page.Table(headers, rows):
                yield Bullets([_in_a_line(headers, row) for row in rows])
            case _:
                yield block


def _in_a_line(headers: Sequence[str], row: Sequence[str]) -> str:
    cells = zip_longest(headers, row)
    return " · ".join(f"{header}: {cell}" if header else cell for header, cell in cells if cell)


def _parts(blocks: Iterable[Block]) -> Iterator[str]:
    """Each fits in a message. A heading is one with what follows it, or else is left out."""
    headings: list[Heading] = []
    for block in blocks:
        if isinstance(block, Heading):
            headings = [*(each for each in headings if each.level < block.level), block]
            continue
        shallow = (each._replace(level=min(each.level, _DEEPEST_HEADING)) for each in headings)
        above = "".join(_written(each) + _BETWEEN_PARTS for each in shallow)
        first, *rest = _within(_ROOM - _length(above), block)
        yield above + first
        yield from rest
        headings = []


def _within(room: int, block: Block) -> Iterator[str]:
    """It is parted before it is escaped, so that each part reads as it should by itself."""
    text = _written(block)
    if _length(text) <= room:
        yield text
        return
    for smaller in _parted(block):
        yield from _within(room, smaller)


def _parted(block: Block) -> list[Block]:
    match block:
        case Quote(text, secret):
            return [Quote(half, secret) for half in _halves(text)]
        case Paragraph(text):
            return [Paragraph(half) for half in _halves(text)]
        case Bullets([item]):
            return [Paragraph(item)]
        case Bullets(items):
            return [Bullets(items[: len(items) // 2]), Bullets(items[len(items) // 2 :])]
        case Facts():
            return [Bullets([f"{label}: {value}" for label, value in block.pairs])]
        case page.Passage(_, [sentence]):
            return [Quote(sentence.text, sentence.secret)]
        case page.Passage(entry, sentences):
            return [page.Passage(entry, [each]) for each in sentences]
    raise TypeError(f"{type(block).__name__} cannot be parted.")


def _halves(text: str) -> tuple[str, str]:
    """Parted at the best break near its middle, and outside an address if it can be."""
    text = text.strip()
    middle = len(text) // 2
    breaks = [[found.start() for found in each.finditer(text)] for each in _BREAKS]
    edges = [edge for span in addresses_in(text) for edge in span if 0 < edge < len(text)]
    places = next(filter(None, [*breaks, edges]), [middle])
    at = min(places, key=lambda place: abs(place - middle))
    return text[:at].strip(), text[at:].strip()


def _written(block: Block) -> str:
    return "".join(markdown([block], lambda text: escaped(text, _words, _address)))


def _words(words: str) -> str:
    """A zero-width space after `@` breaks every kind of mention."""
    return _MENTION.sub("@\u200b", inert(words))


def _address(address: str) -> str:
    """`@everyone` pings even from inside an address, where `%40` means the same as `@`."""
    return autolink(_MENTION_OF_ALL.sub("%40", address))


def _length(text: str) -> int:
    """Discord counts an emoji as two."""
    return len(text.encode("utf-16-le")) // 2
