"""Where the cells and tokens of a board go. `templates/map.html` draws them."""

from collections.abc import Sequence
from math import atan2, degrees, sqrt
from textwrap import shorten, wrap
from typing import NamedTuple

from warlog.projections.maps import Cell, Grid, Map, Token

_BORDER = 2

_ZONE_WIDTH = 156
_ROW_HEIGHT = 22
_ZONE_PADDING = 16
_FEWEST_ROWS = 2
_LETTERS_IN_A_NAME = 19
_LETTERS_IN_A_NUMBERED_TITLE = 14
_LETTERS_IN_A_MARK = 23
_ELLIPSIS = "\u2026"

_TILE_SIDE = 44
_HEX_SIDE = 30
_HEX_HEIGHT = sqrt(3) * _HEX_SIDE
_HEX_COLUMN = 1.5 * _HEX_SIDE
_LETTERS_ON_A_DISC = 3


class Row(NamedTuple):
    """A mark, or a token's name, under a zone's title."""

    text: str
    y: int
    """From the title's row."""
    token: Token | None = None


class Zone(NamedTuple):
    """A large cell: a title, and a row for each mark and token."""

    cell: Cell
    x: float
    y: float
    width: int
    height: int
    title: str
    is_numbered: bool
    """Whether its id is a place such as `1,0`, which is shown beside the title."""
    rows: list[Row]


class _Seat(NamedTuple):
    """Room for a token, from the middle of a tile or a hex."""

    right: int
    down: int
    radius: int
    is_small: bool


_SEATS = (
    _Seat(right=0, down=3, radius=15, is_small=False),
    _Seat(right=15, down=13, radius=9, is_small=True),
    _Seat(right=-15, down=13, radius=9, is_small=True),
)


class Disc(NamedTuple):
    """A token on a tile or a hex."""

    token: Token
    text: str
    x: float
    y: float
    radius: int
    is_small: bool
    angle: float | None
    """Of its facing, in degrees clockwise from the right."""


class Space(NamedTuple):
    """A small cell: a tile, or the box around a hex."""

    cell: Cell
    x: float
    y: float
    width: float
    height: float
    discs: list[Disc]

    @property
    def hex_corners(self) -> list[tuple[float, float]]:
        return [
            (0, self.height / 2),
            (self.width / 4, 0),
            (self.width * 3 / 4, 0),
            (self.width, self.height / 2),
            (self.width * 3 / 4, self.height),
            (self.width / 4, self.height),
        ]


class MapLayout(NamedTuple):
    """A board, in the units of its SVG. What is inside a cell is placed from the cell's corner."""

    shapes: Sequence[Zone | Space]
    width: float
    height: float
    border: int = _BORDER


def lay_out_map(board: Map) -> MapLayout:
    """The board must have a cell."""
    left = min(cell.x for cell in board.cells)
    top = min(cell.y for cell in board.cells)
    cells = [cell._replace(x=cell.x - left, y=cell.y - top) for cell in board.cells]
    shapes: Sequence[Zone | Space]
    match board.grid:
        case Grid.ZONES:
            shapes = _zones(cells)
        case Grid.TILES:
            shapes = [_tile(cell) for cell in cells]
        case Grid.HEXES:
            shapes = [_hex(cell) for cell in cells]
    right = max(shape.x + shape.width for shape in shapes)
    bottom = max(shape.y + shape.height for shape in shapes)
    return MapLayout(shapes, width=right + 2 * _BORDER, height=bottom + 2 * _BORDER)


def _zones(cells: list[Cell]) -> list[Zone]:
    """Zones that lie side by side are as tall as the fullest of them."""
    heights = []
    for y in range(max(cell.y for cell in cells) + 1):
        with_titles = [1 + len(_rows(cell)) for cell in cells if cell.y == y]
        heights.append(max([_FEWEST_ROWS, *with_titles]) * _ROW_HEIGHT + _ZONE_PADDING)
    return [_zone(cell, y=sum(heights[: cell.y]), height=heights[cell.y]) for cell in cells]


def _zone(cell: Cell, *, y: int, height: int) -> Zone:
    is_numbered = not cell.id[:1].isalpha()
    letters = _LETTERS_IN_A_NUMBERED_TITLE if is_numbered else _LETTERS_IN_A_NAME
    title = _cut(cell.title, letters)
    return Zone(cell, cell.x * _ZONE_WIDTH, y, _ZONE_WIDTH, height, title, is_numbered, _rows(cell))


def _rows(cell: Cell) -> list[Row]:
    contents: list[tuple[str, Token | None]] = []
    for mark in cell.marks:
        # These signs stand in for a colour in a terminal.
        words = mark.lstrip("#* ")
        contents += [(text, None) for text in wrap(words, _LETTERS_IN_A_MARK)]
    contents += [(_cut(token.label, _LETTERS_IN_A_NAME), token) for token in cell.tokens]
    return [
        Row(text, number * _ROW_HEIGHT, token)
        for number, (text, token) in enumerate(contents, start=1)
    ]


def _cut(text: str, letters: int) -> str:
    """At a space, unless the first word is too long by itself."""
    shortened = shorten(text, letters, placeholder=_ELLIPSIS)
    if shortened == _ELLIPSIS and len(text) >= letters:
        return text[: letters - 1] + _ELLIPSIS
    return shortened


def _tile(cell: Cell) -> Space:
    return _space(cell, cell.x * _TILE_SIDE, cell.y * _TILE_SIDE, _TILE_SIDE, _TILE_SIDE)


def _hex(cell: Cell) -> Space:
    row = cell.y + 0.5 if cell.lowered else cell.y
    return _space(cell, cell.x * _HEX_COLUMN, row * _HEX_HEIGHT, 2 * _HEX_SIDE, _HEX_HEIGHT)


def _space(cell: Cell, x: float, y: float, width: float, height: float) -> Space:
    """Tokens for which there is no seat are not drawn."""
    discs = [
        Disc(
            token=token,
            text=token.label[:_LETTERS_ON_A_DISC],
            x=width / 2 + seat.right,
            y=height / 2 + seat.down,
            radius=seat.radius,
            is_small=seat.is_small,
            angle=_angle(token),
        )
        for token, seat in zip(cell.tokens, _SEATS, strict=False)
    ]
    return Space(cell, x, y, width, height, discs)


def _angle(token: Token) -> float | None:
    if token.facing is None:
        return None
    right, down = token.facing
    return degrees(atan2(down, right))
