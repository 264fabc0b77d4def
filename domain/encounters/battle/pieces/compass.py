"""The eight facings and the nine tiles, which are both named for points of the compass."""

from __future__ import annotations

from typing import Self

from warlog.domain.core.names import slug
from warlog.domain.core.values import Choice

TILES_ACROSS = 3

_LETTERS = {"north": "n", "south": "s", "east": "e", "west": "w", "centre": "c", "center": "c"}


class Compass(Choice):
    """A direction, which may also be written out: `north-east`."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        short = slug(str(value)).replace("-", "")
        for word, letter in _LETTERS.items():
            short = short.replace(word, letter)
        return super()._missing_(short)


class Facing(Compass):
    """The way that an individual looks. They are listed clockwise."""

    N = "n"
    NE = "ne"
    E = "e"
    SE = "se"
    S = "s"
    SW = "sw"
    W = "w"
    NW = "nw"

    @property
    def vector(self) -> tuple[int, int]:
        """One step that way, where x grows to the east and y to the south."""
        return _VECTORS[self]

    @property
    def opposite(self) -> Facing:
        return self.turned(len(FACINGS) // 2)

    def turned(self, eighths: int) -> Facing:
        """The facing that is so many eighths of a turn clockwise from this one."""
        return FACINGS[(FACINGS.index(self) + eighths) % len(FACINGS)]


FACINGS = tuple(Facing)

_VECTORS = {
    Facing.N: (0, -1),
    Facing.NE: (1, -1),
    Facing.E: (1, 0),
    Facing.SE: (1, 1),
    Facing.S: (0, 1),
    Facing.SW: (-1, 1),
    Facing.W: (-1, 0),
    Facing.NW: (-1, -1),
}


class Tile(Compass):
    """A ninth of the zone. They are listed row by row."""

    NW = "nw"
    N = "n"
    NE = "ne"
    W = "w"
    C = "c"
    E = "e"
    SW = "sw"
    S = "s"
    SE = "se"

    def distance(self, other: Tile) -> int:
        """In tiles, where a diagonal counts as one."""
        row, column = divmod(TILES.index(self), TILES_ACROSS)
        other_row, other_column = divmod(TILES.index(other), TILES_ACROSS)
        return max(abs(row - other_row), abs(column - other_column))


TILES = tuple(Tile)

EDGES = (
    frozenset({Tile.NW, Tile.N, Tile.NE}),
    frozenset({Tile.NE, Tile.E, Tile.SE}),
    frozenset({Tile.SW, Tile.S, Tile.SE}),
    frozenset({Tile.NW, Tile.W, Tile.SW}),
)
"""The three tiles along each edge of the zone."""
