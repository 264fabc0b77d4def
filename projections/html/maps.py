"""Any board as SVG. A cell or token carries, in `data-id`, what a command calls it."""

from collections.abc import Iterator
from math import atan2, degrees, sqrt
from textwrap import shorten, wrap

from markupsafe import Markup

from warlog.projections.maps import Cell, Edge, Grid, Map, Token

TILE, HEX, ZONE_WIDTH, LINE, GAP = 44, 30, 156, 22, 4
HEX_HEIGHT = sqrt(3) * HEX
ZONE_LETTERS, FEWEST_LINES = 19, 2


def drawn(board: Map) -> Markup:
    left, top = min(c.x for c in board.cells), min(c.y for c in board.cells)
    width, height = {
        Grid.ZONES: (ZONE_WIDTH, 0),
        Grid.TILES: (TILE, TILE),
        Grid.HEXES: (1.5 * HEX, HEX_HEIGHT),
    }[board.grid]
    parts, right, bottom = [], 0.0, 0.0
    rows = _rows(board, top)
    for cell in board.cells:
        x, y = (cell.x - left) * width, (cell.y - top + cell.lowered / 2) * height
        if board.grid is Grid.ZONES:
            y, height = sum(rows[: cell.y - top]), rows[cell.y - top]
        right, bottom = (
            max(right, x + width + HEX / 2 * (board.grid is Grid.HEXES)),
            max(bottom, y + height),
        )
        inside = _zone(cell, height) if board.grid is Grid.ZONES else _small(cell, board.grid)
        parts.append(
            Markup('<g transform="translate({:.1f} {:.1f})">{}</g>').format(
                x, y, Markup().join(inside)
            )
        )
    parts += [_edge(edge, left, top, width, height) for edge in board.edges]
    return Markup(
        '<div class="board {0}"><svg viewBox="-2 -2 {1:.0f} {2:.0f}" width="{1:.0f}" role="group" '
        'aria-label="The map">{3}</svg></div>'
    ).format(board.grid, right + 4, bottom + 4, Markup().join(parts))


def _rows(board: Map, top: int) -> list[int]:
    """Each row of zones is as tall as its fullest."""
    lines = [FEWEST_LINES] * (max(cell.y for cell in board.cells) - top + 1)
    for cell in board.cells:
        lines[cell.y - top] = max(lines[cell.y - top], 1 + len(_notes(cell)) + len(cell.tokens))
    return [count * LINE + 16 for count in lines]


def _notes(cell: Cell) -> list[str]:
    """Without the signs that stand for a colour in a terminal."""
    return [line for mark in cell.marks for line in wrap(mark.lstrip("#* "), ZONE_LETTERS + 4)]


def _zone(cell: Cell, height: float) -> Iterator[Markup]:
    shape = Markup('<rect x="2" y="2" rx="5" width="{}" height="{}"/>').format(
        ZONE_WIDTH - GAP, height - GAP
    )
    numbered = not cell.id[:1].isalpha()
    title = _text("title", 10, 21, _cut(cell.title, ZONE_LETTERS - 5 * numbered))
    yield _cell(
        cell, shape + title + (_text("place", ZONE_WIDTH - 9, 20, cell.id) if numbered else "")
    )
    for n, mark in enumerate(_notes(cell)):
        yield _text("mark", 10, 19 + (n + 1) * LINE, mark)
    for n, token in enumerate(cell.tokens, start=len(_notes(cell)) + 1):
        pill = Markup('<rect x="8" y="{}" rx="10" width="{}" height="20"/>').format(
            7 + n * LINE, ZONE_WIDTH - 16
        )
        yield _token(
            token, pill + _text("", ZONE_WIDTH / 2, 22 + n * LINE, _cut(token.label, ZONE_LETTERS))
        )


def _small(cell: Cell, grid: Grid) -> Iterator[Markup]:
    if grid is Grid.HEXES:
        x, y = float(HEX), HEX_HEIGHT / 2
        corners = (
            (0, y),
            (HEX / 2, 0),
            (1.5 * HEX, 0),
            (2 * HEX, y),
            (1.5 * HEX, 2 * y),
            (HEX / 2, 2 * y),
        )
        shape = Markup('<polygon points="{}"/>').format(
            " ".join(f"{a:.1f},{b:.1f}" for a, b in corners)
        )
    else:
        x, y, shape = TILE / 2, TILE / 2, Markup('<rect width="{0}" height="{0}"/>').format(TILE)
    yield _cell(cell, shape + _text("place", x, 10, cell.id))
    for n, token in enumerate(cell.tokens[:3]):
        radius, dx, dy = (15, 0, 3) if n == 0 else (9, 15 * (3 - 2 * n), 13)
        body = Markup('<circle r="{}"/>').format(radius) + _text(
            "small" * bool(n), 0, 4 - bool(n), token.label[:3]
        )
        if token.facing:
            angle = degrees(atan2(token.facing[1], token.facing[0]))
            body += Markup(
                '<path class="facing" d="M22 0L13 -6V6Z" transform="rotate({:.0f})"/>'
            ).format(angle)
        yield _token(
            token,
            Markup('<g transform="translate({:.1f} {:.1f})">{}</g>').format(x + dx, y + dy, body),
        )


def _cell(cell: Cell, inside: Markup) -> Markup:
    hint = ", ".join(filter(None, [cell.id, cell.title, *cell.marks]))
    return Markup('<g class="cell {}" data-id="{}"><title>{}</title>{}</g>').format(
        cell.ground, cell.id, hint, inside
    )


def _token(token: Token, inside: Markup) -> Markup:
    classes = (
        f"{'ours' if token.ours else 'theirs'} {'active' * token.active} {'faint' * token.faint}"
    )
    return Markup('<g class="token {}" data-id="{}"><title>{}</title>{}</g>').format(
        classes, token.id, token.hint or token.label, inside
    )


def _edge(edge: Edge, left: int, top: int, width: float, height: float) -> Markup:
    (ax, ay), (bx, by) = edge.between
    x, y = (max(ax, bx) - left) * width, (max(ay, by) - top) * height
    return Markup('<line class="edge {}" x1="{}" y1="{}" x2="{}" y2="{}"/>').format(
        "solid" * edge.solid, x, y, x + width * (ax == bx), y + height * (ay == by)
    )


def _text(style: str, x: float, y: float, text: str) -> Markup:
    return Markup('<text class="{}" x="{:.0f}" y="{:.0f}">{}</text>').format(style, x, y, text)


def _cut(text: str, letters: int) -> str:
    short = shorten(text, letters, placeholder="\u2026")
    return (
        short
        if len(short) > 1 or not text
        else text[: letters - 1] + "\u2026" * (len(text) >= letters)
    )
