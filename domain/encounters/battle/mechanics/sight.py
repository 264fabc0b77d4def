"""The three sight lines that settle flank and cover. All of it is in whole numbers."""

from functools import cache
from itertools import product
from typing import NamedTuple

from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.blow import SightLine
from warlog.domain.encounters.battle.pieces.compass import FACINGS, Facing
from warlog.domain.encounters.battle.pieces.zone import Ground, Zone

AREA_WIDTH = 10
"""In the units of a `Point`."""
STRAIGHT_RADIUS = 3
DIAGONAL_RADIUS = 2
"""How far a point on the rim of a base lies from its centre, along each axis."""
QUARTER_TURN = 2
"""In eighths."""


class Point(NamedTuple):
    x: int
    y: int


class View(NamedTuple):
    """A target as an attacker sees it. Within one area no sight lines are traced."""

    distance: int
    behind: bool = False
    sight_lines: tuple[SightLine, ...] = ()
    """To the closest point, and then to each side."""

    @property
    def blocked(self) -> bool:
        """Whether walls block all three sight lines, so that there is no attack."""
        if not self.sight_lines:
            return False
        return all(each.meets is Ground.WALL for each in self.sight_lines)

    @property
    def clear(self) -> bool:
        """Whether nothing is in the way, so that there is no cover."""
        return all(each.meets is Ground.OPEN for each in self.sight_lines)

    def flanks(self, facing: Facing) -> bool:
        """Whether the closest point is behind the flank line of a target with that facing."""
        if not self.sight_lines:
            return False
        closest = _rim_offset(self.sight_lines[0].to)
        dx, dy = facing.vector
        return closest.x * dx + closest.y * dy < 0


def view_from(zone: Zone, origin: Area, facing: Facing, target: Area) -> View:
    """How someone at `origin`, with that facing, sees whatever stands at `target`."""
    distance = origin.distance(target)
    if origin == target:
        return View(distance)
    if origin.ahead(facing, target) < 0:
        return View(distance, behind=True)
    sight_lines = []
    for to, offsets in _trace(facing, target.x - origin.x, target.y - origin.y).items():
        crossed = [origin.shifted(offset.x, offset.y) for offset in offsets]
        sight_lines.append(_sight_line(zone, to, crossed))
    return View(distance, sight_lines=tuple(sight_lines))


def rim_point(area: Area, direction: Facing) -> Point:
    """One of the eight points on the rim of a base that stands in an area."""
    offset = _rim_offset(direction)
    return Point(AREA_WIDTH * area.x + offset.x, AREA_WIDTH * area.y + offset.y)


def crosses(start: Point, end: Point, area: Area) -> bool:
    """Whether a segment passes through the inside of an area, and not just along its edge."""
    west, east = _edges(area.x)
    north, south = _edges(area.y)
    if max(start.x, end.x) <= west or min(start.x, end.x) >= east:
        return False
    if max(start.y, end.y) <= north or min(start.y, end.y) >= south:
        return False
    corners = [Point(west, north), Point(east, north), Point(west, south), Point(east, south)]
    sides = [_side_of(start, end, corner) for corner in corners]
    return min(sides) < 0 < max(sides)


def _sight_line(zone: Zone, to: Facing, crossed: list[Area]) -> SightLine:
    """A wall blocks it, even behind cover."""
    for ground in (Ground.WALL, Ground.COVER):
        for area in crossed:
            if zone[area] is ground:
                return SightLine(to=to, meets=ground, at=area)
    return SightLine(to=to)


@cache
def _trace(facing: Facing, dx: int, dy: int) -> dict[Facing, list[Area]]:
    """The areas that each sight line crosses, nearest first, for an attacker who stands at 0,0."""
    origin = Area(0, 0)
    target = Area(dx, dy)
    front = rim_point(origin, facing)
    closest = min(FACINGS, key=lambda to: _squared_distance(front, rim_point(target, to)))
    between = [Area(x, y) for x, y in product(_span(dx), _span(dy))]
    between.remove(origin)
    between.sort(key=origin.distance)
    crossed = {}
    for to in (closest, closest.turned(-QUARTER_TURN), closest.turned(QUARTER_TURN)):
        end = rim_point(target, to)
        crossed[to] = [area for area in between if crosses(front, end, area)]
    return crossed


def _rim_offset(direction: Facing) -> Point:
    dx, dy = direction.vector
    radius = DIAGONAL_RADIUS if dx and dy else STRAIGHT_RADIUS
    return Point(radius * dx, radius * dy)


def _edges(coordinate: int) -> tuple[int, int]:
    """Where a row or a column of areas begins and ends."""
    centre = AREA_WIDTH * coordinate
    return centre - AREA_WIDTH // 2, centre + AREA_WIDTH // 2


def _side_of(start: Point, end: Point, point: Point) -> int:
    """The cross product, whose sign says on which side of a segment the point lies."""
    return (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x)


def _squared_distance(one: Point, other: Point) -> int:
    return (one.x - other.x) ** 2 + (one.y - other.y) ** 2


def _span(offset: int) -> range:
    """From 0 to the offset, both included, in rising order."""
    return range(min(0, offset), max(0, offset) + 1)
