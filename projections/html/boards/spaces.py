"""Where the tiles or hexes of a board go, and the tokens on them."""

from math import atan2, degrees, sqrt
from typing import NamedTuple

from warlog.projections.maps import Cell, Token

_TILE_SIDE = 44
_HEX_SIDE = 30
_HEX_HEIGHT = sqrt(3) * _HEX_SIDE
_HEX_COLUMN = 1.5 * _HEX_SIDE
_LETTERS_ON_A_DISC = 3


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


def tile_at(cell: Cell) -> Space:
    return _space(cell, cell.x * _TILE_SIDE, cell.y * _TILE_SIDE, _TILE_SIDE, _TILE_SIDE)


def hex_at(cell: Cell) -> Space:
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
