"""An area is one of the zone's 81 squares."""

from __future__ import annotations

import re
from dataclasses import dataclass
from math import hypot
from typing import Self

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Notation
from warlog.domain.encounters.battle.pieces.compass import (
    FACINGS,
    TILES,
    TILES_ACROSS,
    Facing,
    Tile,
)

TILE_WIDTH = 3
"""In areas."""
ZONE_WIDTH = TILE_WIDTH * TILES_ACROSS
COLUMNS = "abcdefghi"

_WRITTEN = re.compile(r"\(? *(?:(?P<column>[a-i]) *|(?P<x>[1-9]) *, *)(?P<y>[1-9]) *\)?")


@dataclass(frozen=True, slots=True, order=True)
class Area(Notation):
    """Written `e5`, or `5,5`: the column from the west, then the row from the north."""

    x: int
    y: int

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _WRITTEN.fullmatch(text.strip().lower())
        if not found:
            raise Unreadable(f"{text!r} is not an area. They run from a1 to i9, or 1,1 to 9,9.")
        x = COLUMNS.index(found["column"]) + 1 if found["column"] else int(found["x"])
        return cls(x, int(found["y"]))

    def __str__(self) -> str:
        return f"{COLUMNS[self.x - 1]}{self.y}"

    @property
    def tile(self) -> Tile:
        row = (self.y - 1) // TILE_WIDTH
        column = (self.x - 1) // TILE_WIDTH
        return TILES[row * TILES_ACROSS + column]

    @property
    def on_border(self) -> bool:
        return self.x in (1, ZONE_WIDTH) or self.y in (1, ZONE_WIDTH)

    def shifted(self, dx: int, dy: int) -> Area:
        """The area so far to the east and south, which may lie outside the zone."""
        return Area(self.x + dx, self.y + dy)

    def distance(self, other: Area) -> int:
        """In areas, where a diagonal counts as one."""
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def ahead(self, facing: Facing, other: Area) -> int:
        """How far the other lies ahead of someone here. Negative if it is wholly behind."""
        dx, dy = facing.vector
        return (other.x - self.x) * dx + (other.y - self.y) * dy

    def toward(self, other: Area) -> Facing:
        """The facing that looks most directly at the other."""
        return max(FACINGS, key=lambda facing: self.ahead(facing, other) / hypot(*facing.vector))


AREAS = tuple(Area(x, y) for y in range(1, ZONE_WIDTH + 1) for x in range(1, ZONE_WIDTH + 1))
"""Row by row, from the north-west."""
CENTRE = Area(5, 5)

Path = tuple[Area, ...]
"""The areas entered, one for each step."""
