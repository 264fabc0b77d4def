"""The ground: nine tiles of nine areas each, and the ways across them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import hypot
from typing import Self

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import slug
from warlog.domain.core.values import Choice, Notation

SIDE = 9
COLUMNS = "abcdefghi"

_AREA = re.compile(r"\(? *(?:([a-i]) *|([1-9]) *, *)([1-9]) *\)?")
_RULING = re.compile(r"[\s/|+-]")
_COMPASS = {"north": "n", "south": "s", "east": "e", "west": "w", "centre": "c", "center": "c"}


class Compass(Choice):
    """A direction, which may also be written out: `north-east`."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        short = slug(str(value)).replace("-", "")
        for word, letter in _COMPASS.items():
            short = short.replace(word, letter)
        return super()._missing_(short)


class Facing(Compass):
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
        return ("e" in self) - ("w" in self), ("s" in self) - ("n" in self)

    def turned(self, eighths: int) -> Facing:
        """Clockwise."""
        return FACINGS[(FACINGS.index(self) + eighths) % len(FACINGS)]


FACINGS = tuple(Facing)


class Tile(Compass):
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
        (y, x), (other_y, other_x) = divmod(TILES.index(self), 3), divmod(TILES.index(other), 3)
        return max(abs(x - other_x), abs(y - other_y))


TILES = tuple(Tile)
EDGES = tuple(frozenset(tile for tile in Tile if side in tile) for side in "nesw")


@dataclass(frozen=True, slots=True, order=True)
class Area(Notation):
    """Written `e5`, or `5,5`: the column from the west, then the row from the north."""

    x: int
    y: int

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _AREA.fullmatch(text.strip().lower())
        if not found:
            raise Unreadable(f"{text!r} is not an area. They run from a1 to i9, or 1,1 to 9,9.")
        return cls(COLUMNS.index(found[1]) + 1 if found[1] else int(found[2]), int(found[3]))

    def __str__(self) -> str:
        return f"{COLUMNS[self.x - 1]}{self.y}"

    @property
    def tile(self) -> Tile:
        return TILES[(self.y - 1) // 3 * 3 + (self.x - 1) // 3]

    @property
    def on_border(self) -> bool:
        return self.x in (1, SIDE) or self.y in (1, SIDE)

    def distance(self, other: Area) -> int:
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def ahead(self, facing: Facing, other: Area) -> int:
        """Negative when the other lies wholly behind someone who faces that way from here."""
        dx, dy = facing.vector
        return (other.x - self.x) * dx + (other.y - self.y) * dy

    def toward(self, other: Area) -> Facing:
        return max(FACINGS, key=lambda facing: self.ahead(facing, other) / hypot(*facing.vector))


AREAS = tuple(Area(x, y) for y in range(1, SIDE + 1) for x in range(1, SIDE + 1))
CENTRE = Area(5, 5)

Path = tuple[Area, ...]
"""The areas entered, one for each step."""


class Ground(Choice):
    OPEN = "open"
    COVER = "cover"
    WALL = "wall"


SIGNS = {Ground.OPEN: ".", Ground.COVER: "%", Ground.WALL: "#"}
_GROUNDS = {sign: ground for ground, sign in SIGNS.items()}


@dataclass(frozen=True, slots=True)
class Zone(Notation):
    """Written as nine rows of nine signs."""

    signs: str = SIGNS[Ground.OPEN] * len(AREAS)

    @classmethod
    def parse(cls, text: str) -> Self:
        signs = _RULING.sub("", text)
        if strange := next((sign for sign in signs if sign not in _GROUNDS), None):
            raise Unreadable(f"A map has . for open, % for cover and # for wall, not {strange!r}.")
        if len(signs) != len(AREAS):
            raise Unreadable(f"A map has {SIDE} rows of {SIDE} areas, not {len(signs)} in all.")
        return cls(signs)

    def __str__(self) -> str:
        return "/".join(self.signs[at : at + SIDE] for at in range(0, len(AREAS), SIDE))

    def __getitem__(self, area: Area) -> Ground:
        return _GROUNDS[self.signs[(area.y - 1) * SIDE + area.x - 1]]

    def laid(self, ground: Ground, areas: Iterable[Area]) -> Zone:
        changed = set(areas)
        return Zone("".join(SIGNS[ground if each in changed else self[each]] for each in AREAS))

    @property
    def floor(self) -> list[Area]:
        """The areas that can be entered."""
        return [area for area in AREAS if self[area] is not Ground.WALL]

    def steps(self, start: Area) -> tuple[Area, ...]:
        return _steps(self)[start]

    def routes(self, start: Area, stops: frozenset[Area] = frozenset()) -> Mapping[Area, Path]:
        """A shortest path to each area, the nearest first. Entering one of the `stops` ends it."""
        return _routes(self, start, stops)


@lru_cache(maxsize=16)
def _steps(zone: Zone) -> dict[Area, tuple[Area, ...]]:
    floor = set(zone.floor)

    def around(area: Area) -> Iterator[Area]:
        for facing in (*FACINGS[::2], *FACINGS[1::2]):
            dx, dy = facing.vector
            between = {Area(area.x + dx, area.y), Area(area.x, area.y + dy)}
            if (step := Area(area.x + dx, area.y + dy)) in floor and between & floor:
                yield step

    return {area: tuple(around(area)) for area in AREAS}


@lru_cache(maxsize=256)
def _routes(zone: Zone, start: Area, stops: frozenset[Area]) -> dict[Area, Path]:
    steps, reached = _steps(zone), [start]
    routes: dict[Area, Path] = {start: ()}
    for area in reached:
        if area == start or area not in stops:
            for step in steps[area]:
                if step not in routes:
                    routes[step] = (*routes[area], step)
                    reached.append(step)
    return routes
