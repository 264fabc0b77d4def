"""The steps that walls allow, and the shortest paths that are made of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from warlog.domain.core.routes import cheapest_routes
from warlog.domain.encounters.battle.pieces.area import AREAS, Area, Path
from warlog.domain.encounters.battle.pieces.compass import FACINGS
from warlog.domain.encounters.battle.pieces.zone import Zone

_STRAIGHT_FIRST = (*FACINGS[::2], *FACINGS[1::2])
_STEP_COST = 1


@dataclass(frozen=True, slots=True)
class _Step:
    """An area as it is entered, so that of two equally short paths the straighter sorts first."""

    area: Area
    preference: int = field(default=0, compare=False)

    def __lt__(self, other: "_Step") -> bool:
        return self.preference < other.preference


def adjacent_floor(zone: Zone, start: Area) -> list[Area]:
    """The areas that one step can enter."""
    return [step.area for step, _ in _steps(zone)[start]]


@lru_cache(maxsize=256)
def shortest_paths(
    zone: Zone, start: Area, stops: frozenset[Area] = frozenset()
) -> Mapping[Area, Path]:
    """A path to each area in reach, the nearest first. Entering one of the `stops` ends a path."""
    steps = _steps(zone)

    def steps_from(last: _Step) -> list[tuple[_Step, int]]:
        if last.area in stops and last.area != start:
            return []
        return steps[last.area]

    routes = cheapest_routes(_Step(start), steps_from)
    return {route.end.area: tuple(step.area for step in route.path) for route in routes}


@lru_cache(maxsize=16)
def _steps(zone: Zone) -> dict[Area, list[tuple[_Step, int]]]:
    floor = set(zone.floor)
    return {area: list(_steps_from(area, floor)) for area in AREAS}


def _steps_from(start: Area, floor: set[Area]) -> Iterator[tuple[_Step, int]]:
    """A diagonal step is barred when both of the areas that it passes between are walls."""
    for preference, facing in enumerate(_STRAIGHT_FIRST):
        dx, dy = facing.vector
        end = start.shifted(dx, dy)
        has_room = start.shifted(dx, 0) in floor or start.shifted(0, dy) in floor
        if end in floor and has_room:
            yield _Step(end, preference), _STEP_COST
