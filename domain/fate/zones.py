"""A map of zones on a square grid. A zone's id is its place, `x,y`."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Self

from warlog.domain.core import limits
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import match
from warlog.domain.core.routes import cheapest_routes
from warlog.domain.core.values import Value, plain_dashes

_PLACE = re.compile(r"\(? *(-?[0-9]{1,4}) *[, ] *(-?[0-9]{1,4}) *\)?")
_GAPS = "_-"
_SCREEN_COLUMNS = 5
_SCREEN_ROWS = 4
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Zone(Value):
    """One card of the map."""

    x: int
    y: int
    name: str = ""
    obstacles: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.x},{self.y}"

    @property
    def title(self) -> str:
        return f"{self.name} ({self.id})" if self.name else self.id

    @property
    def sides(self) -> list[str]:
        """The places that share an edge with it, whether or not a zone is there."""
        return [f"{self.x + dx},{self.y + dy}" for dx, dy in SIDES]

    @property
    def is_on_screen(self) -> bool:
        """Whether a map that is made up can have it and still be drawn on one screen."""
        return 0 <= self.x < _SCREEN_COLUMNS and 0 <= self.y < _SCREEN_ROWS

    def with_obstacle(self, obstacle: str) -> Self:
        return self.but(obstacles=(*self.obstacles, obstacle))


Zones = Mapping[str, Zone]


def read_place(typed: str) -> Zone:
    """A blank zone at the place typed."""
    found = _PLACE.fullmatch(plain_dashes(typed).strip())
    if not found:
        raise Unreadable(f"{typed!r} is not a place. Write it as X,Y, like 2,0.")
    x, y = map(int, found.groups())
    limits.at_most(limits.MAP_SIDE, max(abs(x), abs(y)), "the side of a map")
    return Zone(x=x, y=y)


def find_zone(typed: str, zones: Zones) -> Zone:
    """The zone with this name, or at this place."""
    if not _PLACE.fullmatch(plain_dashes(typed).strip()):
        names = [(id, zone.name) for id, zone in zones.items() if zone.name]
        return zones[match(typed, names, "zone")]
    id = read_place(typed).id
    if id not in zones:
        raise Refused(f"There is no zone at {id}.")
    return zones[id]


def neighbours(zones: Zones, id: str) -> list[str]:
    """The zones that share an edge with this one."""
    return [side for side in zones[id].sides if side in zones]


def open_places(zones: Zones) -> list[str]:
    """Where another zone could be laid."""
    if not zones:
        return ["0,0"]
    sides = (side for zone in zones.values() for side in zone.sides)
    return [place for place in dict.fromkeys(sides) if place not in zones]


def routes(
    zones: Zones, start: str, cost: Callable[[Zone], float] = lambda _: 1
) -> dict[str, tuple[str, ...]]:
    """The cheapest path to every zone in reach, without its start. Nearer zones come first."""

    def steps_from(here: str) -> list[tuple[str, float]]:
        return [(side, cost(zones[side])) for side in neighbours(zones, here)]

    return {route.end: route.path for route in cheapest_routes(start, steps_from)}


def line_of_fire(zones: Zones, start: str, end: str) -> int | None:
    """The distance along a row, column or diagonal that has a zone in every cell, else None."""
    origin = zones[start]
    dx = zones[end].x - origin.x
    dy = zones[end].y - origin.y
    if dx and dy and abs(dx) != abs(dy):
        return None
    distance = max(abs(dx), abs(dy))
    for step in range(1, distance):
        x = origin.x + dx * step // distance
        y = origin.y + dy * step // distance
        if f"{x},{y}" not in zones:
            return None
    return distance


def read_grid(text: str, legend: Iterable[str]) -> dict[Zone, str]:
    """A map drawn with one sign for each zone, and `_` or `-` for a gap. Spaces are ignored."""
    signs = list(legend)
    rows = ["".join(row.split()).upper() for row in plain_dashes(text).splitlines() if row.strip()]
    limits.at_most(limits.MAP_SIDE, max([len(rows), *map(len, rows)]), "the side of a map")
    grid = {}
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign in signs:
                grid[Zone(x=x, y=y)] = sign
            elif sign not in _GAPS:
                usable = " ".join(signs)
                raise Unreadable(f"Row {y + 1} of the map has {sign!r}. Use {usable} or _.")
    _require_joined({zone.id: zone for zone in grid})
    return grid


def _require_joined(zones: Zones) -> None:
    if not zones:
        raise Unreadable("The map has no zones.")
    reached = routes(zones, next(iter(zones)))
    if apart := zones.keys() - reached.keys():
        raise Unreadable(f"The map's zone at {min(apart)} is cut off: corners do not join zones.")
