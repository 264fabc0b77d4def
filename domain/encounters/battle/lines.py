"""The three lines that settle flank and cover. All of it is in whole numbers."""

from functools import cache
from typing import NamedTuple

from warlog.domain.core.values import Value
from warlog.domain.encounters.battle.zone import FACINGS, Area, Facing, Ground, Zone

AREA_WIDTH = 10
HALF = AREA_WIDTH // 2

Point = tuple[int, int]


class Line(Value):
    to: Facing
    """The point on the rim of the target's base."""
    meets: Ground = Ground.OPEN
    """A wall blocks it, and cover obscures it."""
    at: Area | None = None


class View(NamedTuple):
    """A target as an attacker sees it. Within one area no lines are traced."""

    distance: int
    behind: bool = False
    lines: tuple[Line, ...] = ()
    """To the closest point, and then to each side."""

    @property
    def blocked(self) -> bool:
        return bool(self.lines) and all(line.meets is Ground.WALL for line in self.lines)

    @property
    def clear(self) -> bool:
        return all(line.meets is Ground.OPEN for line in self.lines)

    def flanks(self, facing: Facing) -> bool:
        """Whether the closest point is behind the flank line of a target with that facing."""
        if not self.lines:
            return False
        (x, y), (dx, dy) = _offset(self.lines[0].to), facing.vector
        return x * dx + y * dy < 0


def view(zone: Zone, origin: Area, facing: Facing, target: Area) -> View:
    if origin == target:
        return View(0)
    if origin.ahead(facing, target) < 0:
        return View(origin.distance(target), behind=True)
    lines = []
    for point, crossed in _traced(facing, target.x - origin.x, target.y - origin.y):
        areas = [Area(origin.x + dx, origin.y + dy) for dx, dy in crossed]
        in_the_way = [
            a for ground in (Ground.WALL, Ground.COVER) for a in areas if zone[a] is ground
        ]
        at = in_the_way[0] if in_the_way else None
        lines.append(Line(to=point, meets=zone[at] if at else Ground.OPEN, at=at))
    return View(origin.distance(target), lines=tuple(lines))


def rim(area: Area, point: Facing) -> Point:
    x, y = _offset(point)
    return AREA_WIDTH * area.x + x, AREA_WIDTH * area.y + y


def crosses(start: Point, end: Point, area: Area) -> bool:
    """Whether a segment passes through the inside of an area, and not just along its edge."""
    (x1, y1), (x2, y2) = start, end
    xs = AREA_WIDTH * area.x - HALF, AREA_WIDTH * area.x + HALF
    ys = AREA_WIDTH * area.y - HALF, AREA_WIDTH * area.y + HALF
    if max(x1, x2) <= xs[0] or min(x1, x2) >= xs[1] or max(y1, y2) <= ys[0] or min(y1, y2) >= ys[1]:
        return False
    sides = [(x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x in xs for y in ys]
    return min(sides) < 0 < max(sides)


def _offset(point: Facing) -> Point:
    dx, dy = point.vector
    radius = 2 if dx and dy else 3
    return radius * dx, radius * dy


@cache
def _traced(facing: Facing, dx: int, dy: int) -> list[tuple[Facing, list[Point]]]:
    """Each line's rim point and the areas that it crosses, counted from the attacker's own."""
    origin, target = Area(0, 0), Area(dx, dy)
    front = rim(origin, facing)

    def squared_distance(point: Facing) -> int:
        x, y = rim(target, point)
        return (x - front[0]) ** 2 + (y - front[1]) ** 2

    closest = min(FACINGS, key=squared_distance)
    xs, ys = range(min(0, dx), max(0, dx) + 1), range(min(0, dy), max(0, dy) + 1)
    between = sorted((Area(x, y) for x in xs for y in ys if x or y), key=origin.distance)
    return [
        (point, [(a.x, a.y) for a in between if crosses(front, rim(target, point), a)])
        for point in (closest, closest.turned(-2), closest.turned(2))
    ]
