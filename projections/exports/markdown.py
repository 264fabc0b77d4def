"""Blocks as Markdown, in which users' text stays text."""

import re
from collections.abc import Iterable, Iterator

from warlog.projections import page
from warlog.projections.exports.chronicle import chronicle
from warlog.projections.exports.escaping import Escape, escaped
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.maps import Map
from warlog.projections.page import Block

_BARE_PIPE = re.compile(r"(?<!\\)\|")
"""One in an address or a link, which would end a table's cell."""


def export(excerpt: Excerpt) -> Iterator[str]:
    """The chronicle, a block at a time."""
    return spaced_out(markdown(chronicle(excerpt)))


def spaced_out(parts: Iterable[str]) -> Iterator[str]:
    """With a blank row between each and the next."""
    gap = ""
    for part in parts:
        yield f"{gap}{part}\n"
        gap = "\n"


def markdown(blocks: Iterable[Block], escape: Escape = escaped) -> Iterator[str]:
    """Each block that is not empty. All its text goes through `escape`."""
    for block in blocks:
        if not page.is_empty(block):
            yield _block(block, escape)


def _block(block: Block, escape: Escape) -> str:
    def inline(text: str) -> str:
        return escape(" ".join(text.split()))

    match block:
        case page.Heading(text, level):
            return f"{'#' * level} {inline(text)}"
        case page.Paragraph(text):
            return inline(text)
        case page.Quote():
            return _quote(block, escape)
        case page.Bullets(items):
            return "\n".join(f"- {inline(item)}" for item in items)
        case page.Facts():
            facts = [f"- **{inline(label)}:** {inline(value)}" for label, value in block.pairs]
            return "\n".join(facts)
        case page.Passage(entry, sentences):
            told = (f"(secret) {each.text}" if each.secret else each.text for each in sentences)
            return f"**#{entry}** {inline(' '.join(told))}"
        case page.Table():
            return _table(block, inline)
        case Map():
            drawing = [row.replace("`", "'") for row in block.drawing]
            return "\n".join(["```text", *drawing, "```"])
    raise TypeError(f"{type(block).__name__} has no place in an export.")


def _quote(quote: page.Quote, escape: Escape) -> str:
    text = escape(quote.text)
    if quote.secret:
        text = f"**Secret.** {text}"
    return "\n".join(f"> {row}".rstrip() for row in text.split("\n"))


def _table(table: page.Table, inline: Escape) -> str:
    def cells(row: Iterable[str]) -> list[str]:
        return [_BARE_PIPE.sub(r"\\|", inline(cell)) for cell in row]

    headers = table.headers or [""] * len(table.rows[0])
    rows = [cells(headers), ["---"] * len(headers), *map(cells, table.rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
