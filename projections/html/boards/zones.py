"""Where the zones of a board go, and what is written on each."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from warlog.projections.maps import Cell, Gauge, Token

_ZONE_WIDTH = 148
_MARGIN = 8
_LINE_HEIGHT = 15
_TOKEN_HEIGHT = 21
_ODDS_HEIGHT = 11
"""The room above a token of half width, whose odds do not fit beside its name."""
_HEAD = 7
_FOOT = 20
"""The room at the foot of a card, for its place and the cost of going there."""
_LEAST_HEIGHT = 84
_MOST_IN_A_COLUMN = 4
_LETTERS_IN_A_NAME = 13
_LETTERS_IN_HALF_A_ROW = 7
_LETTERS_IN_A_TITLE = 17
_LINES_IN_A_TITLE = 3
_LETTERS_IN_A_MARK = 22
_ELLIPSIS = "\u2026"


class Line(NamedTuple):
    """Some of a title or a mark, or else a gauge."""

    text: str
    y: int
    style: str
    gauge: Gauge | None = None


class Pill(NamedTuple):
    """A token, with as much of its name as fits."""

    token: Token
    text: str
    x: float
    y: int
    width: float
    is_half: bool


class Zone(NamedTuple):
    """A note card."""

    cell: Cell
    x: float
    y: float
    width: int
    height: int
    is_numbered: bool
    """Whether its id is a place such as `1,0`, which is shown at its foot."""
    lines: list[Line]
    pills: list[Pill]


def zones(cells: list[Cell]) -> list[Zone]:
    """All are of one size, which is enough for the fullest."""
    labels = [token.label for cell in cells for token in cell.tokens]
    names = {
        False: _told_apart(labels, _LETTERS_IN_A_NAME),
        True: _told_apart(labels, _LETTERS_IN_HALF_A_ROW),
    }
    cards = [_zone(cell, names) for cell in cells]
    height = max(_LEAST_HEIGHT, *(card.height for card in cards))
    return [card._replace(y=card.cell.y * height, height=height) for card in cards]


def _zone(cell: Cell, names: Mapping[bool, Mapping[str, str]]) -> Zone:
    """It is in the top row, and just as tall as it needs to be."""
    lines = _lines(cell)
    top = _HEAD + len(lines) * _LINE_HEIGHT + (3 if lines else 0)
    is_half = len(cell.tokens) > _MOST_IN_A_COLUMN
    columns = 2 if is_half else 1
    width = (_ZONE_WIDTH - 2 * _MARGIN) / columns
    above = _ODDS_HEIGHT if is_half else 0
    pitch = above + _TOKEN_HEIGHT
    pills = []
    for number, token in enumerate(cell.tokens):
        row, column = divmod(number, columns)
        text = names[is_half][token.label]
        x = _MARGIN + column * width
        pills.append(Pill(token, text, x, top + above + row * pitch, width, is_half))
    height = top + ceil(len(pills) / columns) * pitch + _FOOT
    is_numbered = not cell.id[:1].isalpha()
    return Zone(cell, cell.x * _ZONE_WIDTH, 0, _ZONE_WIDTH, height, is_numbered, lines, pills)


def _lines(cell: Cell) -> list[Line]:
    title = wrap(
        cell.title, _LETTERS_IN_A_TITLE, max_lines=_LINES_IN_A_TITLE, placeholder=_ELLIPSIS
    )
    lines = [Line(text, 0, "title") for text in title]
    for mark in cell.marks:
        # These signs stand in for a colour in a terminal.
        words = mark.lstrip("#* ")
        lines += [Line(text, 0, "mark") for text in wrap(words, _LETTERS_IN_A_MARK)]
    lines += [Line(gauge.label, 0, "mark", gauge) for gauge in cell.gauges]
    return [
        line._replace(y=_HEAD + number * _LINE_HEIGHT) for number, line in enumerate(lines, start=1)
    ]


def _told_apart(labels: Iterable[str], letters: int) -> dict[str, str]:
    """Long names lose their middles. Those that then look alike show where they differ."""
    short = {label: _without_its_middle(label, letters) for label in labels}
    counts = Counter(short.values())
    told = {}
    for label, text in short.items():
        alike = [other for other in short if short[other] == text]
        told[label] = _by_its_difference(label, alike, letters) if counts[text] > 1 else text
    return told


def _without_its_middle(label: str, letters: int) -> str:
    if len(label) <= letters:
        return label
    ending = label.split()[-1]
    if len(ending) > letters // 2:
        ending = ""
    return f"{label[: letters - len(ending) - 1].rstrip()}{_ELLIPSIS}{ending}"


def _by_its_difference(label: str, alike: list[str], letters: int) -> str:
    """Its initial, and the word in which it parts from the one that is most like it."""
    shared = max(_letters_in_common(label, other) for other in alike if other != label)
    room = letters - 2
    start = max(label.rfind(" ", 0, shared + 1) + 1, shared + 1 - room)
    return f"{label[0]}{_ELLIPSIS}{label[start : start + room]}".rstrip()


def _letters_in_common(one: str, other: str) -> int:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
