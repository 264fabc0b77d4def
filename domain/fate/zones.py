"""A map of zones on a square grid. A zone's id is its place, `x,y`."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Self

from warlog.domain.core import limits
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import match
from warlog.domain.core.paths import cheapest_routes
from warlog.domain.core.values import Value, plain_dashes

_PLACE = re.compile(r"\(? *(-?[0-9]{1,4}) *[, ] *(-?[0-9]{1,4}) *\)?")
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Zone(Value):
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

    def with_obstacle(self, obstacle: str) -> Self:
        return self.but(obstacles=(*self.obstacles, obstacle))


Zones = Mapping[str, Zone]


def read_place(typed: str) -> Zone:
    """A blank zone at the place typed."""
    if not (found := _PLACE.fullmatch(plain_dashes(typed).strip())):
        raise Unreadable(f"{typed!r} is not a place. Write it as X,Y, like 2,0.")
    x, y = int(found[1]), int(found[2])
    limits.at_most(limits.MAP_SIDE, max(abs(x), abs(y)), "the side of a map")
    return Zone(x=x, y=y)


def find_zone(typed: str, zones: Zones) -> Zone:
    if not _PLACE.fullmatch(plain_dashes(typed).strip()):
        return zones[match(typed, ((id, z.name) for id, z in zones.items() if z.name), "zone")]
    if (id := read_place(typed).id) not in zones:
        raise Refused(f"There is no zone at {id}.")
    return zones[id]


def neighbours(zones: Zones, id: str) -> list[str]:
    return [side for side in zones[id].sides if side in zones]


def open_places(zones: Zones) -> list[str]:
    """Where another zone could be laid."""
    sides = (side for zone in zones.values() for side in zone.sides if side not in zones)
    return list(dict.fromkeys(sides)) if zones else ["0,0"]


def routes(
    zones: Zones, start: str, cost: Callable[[Zone], float] = lambda _: 1
) -> dict[str, tuple[str, ...]]:
    """The cheapest path to every zone in reach, without its start. Nearer zones come first."""

    def steps_from(here: str) -> list[tuple[str, float]]:
        return [(side, cost(zones[side])) for side in neighbours(zones, here)]

    return {route.end: route.path for route in cheapest_routes(start, steps_from)}


def line_of_fire(zones: Zones, start: str, end: str) -> int | None:
    """The distance along a row, column or diagonal that has a zone in every cell, else None."""
    a, b = zones[start], zones[end]
    dx, dy = b.x - a.x, b.y - a.y
    distance = max(abs(dx), abs(dy))
    if dx and dy and abs(dx) != abs(dy):
        return None
    between = (f"{a.x + dx * n // distance},{a.y + dy * n // distance}" for n in range(1, distance))
    return distance if all(place in zones for place in between) else None


def read_grid(text: str, legend: Iterable[str]) -> dict[Zone, str]:
    """A map drawn with one sign for each zone, and `_` or `-` for a gap. Spaces are ignored."""
    signs, found = list(legend), {}
    rows = ["".join(row.split()).upper() for row in plain_dashes(text).splitlines() if row.strip()]
    limits.at_most(limits.MAP_SIDE, max([len(rows), *map(len, rows)]), "the side of a map")
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign in signs:
                found[Zone(x=x, y=y)] = sign
            elif sign not in "_-":
                raise Unreadable(
                    f"Row {y + 1} of the map has {sign!r}. Use {' '.join(signs)} or _."
                )
    zones = {zone.id: zone for zone in found}
    if not zones:
        raise Unreadable("The map has no zones.")
    if apart := zones.keys() - routes(zones, next(iter(zones))).keys():
        raise Unreadable(f"The map's zone at {min(apart)} is cut off: corners do not join zones.")
    return found
