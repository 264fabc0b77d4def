"""Blocks as HTML. Every string passes through `Markup.format`, which escapes it."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from warlog.projections import page
from warlog.projections.html.charts import chart
from warlog.projections.html.maps import drawn
from warlog.projections.maps import Map
from warlog.projections.page import Block, tone_of


def html(blocks: Iterable[Block], demote: int = 0) -> Iterator[Markup]:
    """`demote` pushes headings down, for blocks inside a larger page."""
    return (_block(block, demote) + "\n" for block in blocks if not page.is_empty(block))


def _block(block: Block, demote: int) -> Markup:
    match block:
        case page.Heading(text, level):
            return Markup("<h{0}>{1}</h{0}>").format(level + demote, text)
        case page.Paragraph(text):
            return _element("p", text)
        case page.Quote(text, secret):
            return Markup('<blockquote class="{}">{}</blockquote>').format("secret" * secret, text)
        case page.Bullets(items):
            return Markup("<ul>{}</ul>").format(_each("li", items))
        case page.Facts():
            pairs = (_element("dt", label) + _element("dd", value) for label, value in block.pairs)
            return Markup("<dl>{}</dl>").format(Markup().join(pairs))
        case page.Table():
            return _table(block)
        case page.Chart():
            return chart(block)
        case page.Passage(entry, lines, _):
            told = (
                Markup('<p class="{} {}">{}</p>').format(e.weight, "secret" * e.secret, e.text)
                for e in lines
            )
            return Markup('<div class="passage" data-entry="{}">{}</div>').format(
                entry, Markup().join(told)
            )
        case Map():
            return drawn(block)
    return Markup()


def _table(table: page.Table) -> Markup:
    used = [n for n in range(len(table.rows[0])) if any(row[n] for row in table.rows)]
    head = (
        Markup("<thead><tr>{}</tr></thead>").format(_each("th", (table.headers[n] for n in used)))
        if table.headers
        else ""
    )
    rows = (Markup("<tr>{}</tr>").format(_each("td", (row[n] for n in used))) for row in table.rows)
    return Markup('<div class="scroll"><table>{}<tbody>{}</tbody></table></div>').format(
        head, Markup().join(rows)
    )


def _each(tag: str, texts: Iterable[str]) -> Markup:
    return Markup().join(_element(tag, text) for text in texts)


def _element(tag: str, text: str) -> Markup:
    if isinstance(text, page.Boxes):
        boxes = (
            Markup('<span class="box {}">{}</span>').format("marked" * (box == "x"), box)
            for box in text.each
        )
        return Markup('<{0} class="boxes">{1}</{0}>').format(tag, Markup().join(boxes))
    toned = Markup(' class="{}"').format(tone_of(text)) if tone_of(text) else ""
    return Markup("<{0}{1}>{2}</{0}>").format(tag, toned, text)
