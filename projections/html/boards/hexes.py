"""Where the hexes of a war go, and the tokens on them."""

from collections.abc import Sequence
from math import sqrt

from warlog.projections.html.boards.spaces import Disc, Space, packed
from warlog.projections.maps import Cell, Token

_SIDE = 30
_WIDTH = 2 * _SIDE
_HEIGHT = sqrt(3) * _SIDE
_COLUMN = 1.5 * _SIDE
_ROOM = 38
"""The side of a square that fits inside."""

_RIDER_SCALE = 0.55
_RIDER_SEATS = ((17, 43), (43, 43))


def hex_at(cell: Cell) -> Space:
    row = cell.y + 0.5 if cell.lowered else cell.y
    return Space(cell, cell.x * _COLUMN, row * _HEIGHT, _WIDTH, _HEIGHT, _discs(cell.tokens))


def _discs(tokens: Sequence[Token]) -> list[Disc]:
    """An army keeps the middle, with riders at its feet, unless there are too many of them."""
    armies = [token for token in tokens if not token.minor]
    riders = [token for token in tokens if token.minor]
    if len(armies) > 1 or len(riders) > len(_RIDER_SEATS):
        return packed(tokens, _WIDTH / 2, _HEIGHT / 2, _ROOM)
    seated = zip(riders, _RIDER_SEATS, strict=False)
    return [
        *packed(armies, _WIDTH / 2, _HEIGHT / 2, _ROOM),
        *(Disc(rider, x, y, _RIDER_SCALE) for rider, (x, y) in seated),
    ]
