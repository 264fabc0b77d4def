"""Where the zones of a board go, and what is written on each."""

from textwrap import shorten, wrap
from typing import NamedTuple

from warlog.projections.maps import Cell, Token

_ZONE_WIDTH = 156
_ROW_HEIGHT = 22
_ZONE_PADDING = 16
_FEWEST_ROWS = 2
_LETTERS_IN_A_NAME = 19
_LETTERS_IN_A_NUMBERED_TITLE = 14
_LETTERS_IN_A_MARK = 23
_ELLIPSIS = "\u2026"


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


def zones(cells: list[Cell]) -> list[Zone]:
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
