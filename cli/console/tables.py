"""Laying out tables and charts to a console's width, as rows of styled text."""

import math
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from warlog.cli.console.styles import style_of
from warlog.domain.core.values import printable
from warlog.projections import page

BAR_WIDTH = 24
GAP = 2
"""Between columns."""

Rows = Sequence[Sequence[str]]
Tabular = page.Bullets | page.Facts | page.Table | page.Chart


def laid_out(block: Tabular, console: Console) -> Iterator[Text]:
    """Each row of the screen that the block takes. A chart's title is left to the caller."""
    match block:
        case page.Bullets(items):
            return _table(console, [("-", item) for item in items], gap=1)
        case page.Facts():
            return _table(console, [(page.Dim(label), value) for label, value in block.pairs])
        case page.Chart():
            return _table(console, list(_bars(block)))
        case page.Table(_, [[page.Pasteable(), _], *_] as rows):
            return _commands(console, rows)
        case _:
            return _table(console, block.rows, headers=block.headers)


def _table(
    console: Console, rows: Rows, *, headers: Iterable[str] = (), gap: int = GAP
) -> Iterator[Text]:
    """A column with nothing in it is left out."""
    cells = [[Text(printable(cell), style_of(cell)) for cell in row] for row in rows]
    titles = list(headers) or [""] * len(cells[0])
    used = [index for index in range(len(titles)) if any(row[index] for row in cells)]
    texts = [[titles[index], *(row[index].plain for row in cells)] for index in used]
    widths = _widths_for_whole_words(texts, console.width - gap * (len(used) - 1))
    columns = [
        Column(Text(titles[index]), overflow="fold", width=width)
        for index, width in zip(used, widths, strict=True)
    ]
    padding = (0, gap, 0, 0)
    table = Table(*columns, box=None, show_header=any(titles), pad_edge=False, padding=padding)
    for row in cells:
        table.add_row(*(row[index] for index in used))
    for segments in console.render_lines(table, pad=False):
        text = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        text.rstrip()
        yield text


def _widths_for_whole_words(columns: Rows, room: int) -> list[int | None]:
    """A width for each column that an even squeeze would make narrower than its longest word."""
    widest = [max(map(cell_len, texts)) for texts in columns]
    if sum(widest) > room:
        words = [max(map(cell_len, " ".join(texts).split()), default=0) for texts in columns]
        for share in range(room, 0, -1):
            needs = zip(widest, words, strict=True)
            if sum(max(min(whole, share), word) for whole, word in needs) <= room:
                return [word if word > share else None for word in words]
    return [None] * len(columns)


def _commands(console: Console, rows: Rows) -> Iterator[Text]:
    """A command is never broken. One too long for its column has its summary below it."""
    lengths = [cell_len(command) for command, _ in rows]
    column = max((length for length in lengths if length <= console.width // 2), default=GAP)
    indent = column + GAP
    for (command, summary), length in zip(rows, lengths, strict=True):
        lead = printable(command) + " " * (indent - length)
        if length > column:
            yield Text(printable(command))
            lead = " " * indent
        for part in Text(printable(summary), "dim").wrap(console, console.width - indent):
            part.rstrip()
            yield Text.assemble(lead, part)
            lead = " " * indent


def _bars(chart: page.Chart) -> Iterator[tuple[str, str, str]]:
    largest = max(map(abs, chart.values), default=0)
    scale = max(1, math.ceil(largest / BAR_WIDTH))
    for label, value in zip(chart.labels, chart.values, strict=True):
        mark = "#" if value > 0 else "-"
        bar = mark * math.ceil(abs(value) / scale)
        yield page.Dim(label), f"{value:>3}", page.by_sign(bar, value)
