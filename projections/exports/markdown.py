"""Blocks as Markdown, in which users' text stays text."""

import re
from collections.abc import Callable, Iterable, Iterator

from warlog.projections import page
from warlog.projections.exports.chronicle import chronicle
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.maps import Map
from warlog.projections.page import Block

Escape = Callable[[str], str]

_MARKUP = re.compile(
    r"[\\`*_\[\]<>|~$]|&(?=#?\w+;)|#(?!\d)|(?<==)=|(?<=%)%"
    r"|^[-+=](?=[-\s=]|$)|(?<=^\d)[.)](?= )|(?<=^\d\d)[.)](?= )",
    re.MULTILINE,
)


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", "\n".join(line.strip() for line in text.splitlines()))


def export(excerpt: Excerpt) -> Iterator[str]:
    return joined(markdown(chronicle(excerpt)))


def joined(parts: Iterable[str]) -> Iterator[str]:
    return (f"{chr(10) * bool(n)}{part}\n" for n, part in enumerate(parts))


def markdown(blocks: Iterable[Block], text: Escape = escaped) -> Iterator[str]:
    for block in blocks:
        if not page.is_empty(block):
            yield _block(block, text)


def _block(block: Block, text: Escape) -> str:
    def inline(words: str) -> str:
        return text(" ".join(words.split()))

    match block:
        case page.Heading(words, level):
            return f"{'#' * level} {text(words)}"
        case page.Paragraph(words):
            return inline(words)
        case page.Quote(words, secret):
            return "\n".join(
                f"> {line}".rstrip() for line in ("**Secret.** " * secret + text(words)).split("\n")
            )
        case page.Bullets(items):
            return "\n".join(f"- {inline(item)}" for item in items)
        case page.Facts():
            return "\n".join(
                f"- **{inline(label)}:** {inline(value)}" for label, value in block.pairs
            )
        case page.Table(headers, rows):
            titles = list(headers) or [""] * len(rows[0])
            cells = [
                [*map(inline, titles)],
                ["---"] * len(titles),
                *([*map(inline, r)] for r in rows),
            ]
            return "\n".join(f"| {' | '.join(row)} |" for row in cells)
        case Map():
            return "\n".join(
                ["```text", *(line.replace("`", "'") for line in block.drawing), "```"]
            )
    raise TypeError(f"{type(block).__name__} has no place in an export.")
