"""What tiles and hexes have in common: small cells, in which tokens are discs."""

from collections.abc import Sequence
from math import atan2, ceil, degrees, sqrt
from typing import NamedTuple

from warlog.projections.maps import Cell, Token

RADIUS = 15
"""Of a disc at its full size."""

_ROOM_FOR_ONE = 2 * RADIUS + 4


class Disc(NamedTuple):
    """A token on a tile or a hex."""

    token: Token
    x: float
    y: float
    scale: float = 1

    @property
    def angle(self) -> float | None:
        """Of its facing, in degrees clockwise from the right."""
        if self.token.facing is None:
            return None
        right, down = self.token.facing
        return degrees(atan2(down, right))


class Space(NamedTuple):
    """A tile, or the box around a hex."""

    cell: Cell
    x: float
    y: float
    width: float
    height: float
    discs: list[Disc]


def packed(tokens: Sequence[Token], x: float, y: float, side: float) -> list[Disc]:
    """In rows, within a square that has its middle there. They shrink until all of them fit."""
    if not tokens:
        return []
    across = ceil(sqrt(len(tokens)))
    rows = [tokens[at : at + across] for at in range(0, len(tokens), across)]
    pitch = side / across
    scale = min(1, pitch / _ROOM_FOR_ONE)
    discs = []
    for down, row in enumerate(rows):
        row_y = y + (down - (len(rows) - 1) / 2) * pitch
        for right, token in enumerate(row):
            discs.append(Disc(token, x + (right - (len(row) - 1) / 2) * pitch, row_y, scale))
    return discs
