"""A figure over the seasons, as a bar chart."""

from markupsafe import Markup

from warlog.projections.page import Chart

WIDTH, HEIGHT, MARGIN = 360, 150, 22
FEWEST_COLUMNS = 8


def chart(block: Chart) -> Markup:
    top, bottom = max([1, *block.values]), min([0, *block.values])
    unit = (HEIGHT - 2 * MARGIN - 8 * (bottom < 0)) / (top - bottom)
    zero, column = MARGIN + top * unit, WIDTH / max(len(block.values), FEWEST_COLUMNS)
    parts = [
        Markup('<line class="axis" x1="0" x2="{0}" y1="{1:.1f}" y2="{1:.1f}"/>').format(WIDTH, zero)
    ]
    for n, (label, value) in enumerate(zip(block.labels, block.values, strict=True)):
        x, y, height = n * column, zero - max(value, 0) * unit, abs(value) * unit
        bar = Markup(
            '<rect class="bar {}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}">'
            "<title>{}: {}</title></rect>"
        )
        parts.append(
            bar.format("below" * (value < 0), x + 2, y, column - 4, max(height, 1), label, value)
        )
        parts.append(_text(x + column / 2, y - 4 if value >= 0 else y + height + 11, value))
        if n == 0 or label.endswith("Spr"):
            parts.append(_text(x + column / 2, HEIGHT - 2, label.split()[0]))
    described = ", ".join(
        f"{label} {value}" for label, value in zip(block.labels, block.values, strict=True)
    )
    return Markup(
        '<figure class="chart"><figcaption>{0}</figcaption>'
        '<svg viewBox="0 0 {1} {2}" role="img" aria-label="{0}: {3}">{4}</svg></figure>'
    ).format(block.title, WIDTH, HEIGHT, described, Markup().join(parts))


def _text(x: float, y: float, text: object) -> Markup:
    return Markup('<text x="{:.1f}" y="{:.1f}">{}</text>').format(x, y, text)
