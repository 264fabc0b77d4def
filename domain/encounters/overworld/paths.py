"""Where a unit can go, and the cheapest way there."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.hexes import Hex, around
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Unit


class Route(NamedTuple):
    cost: int
    path: tuple[Hex, ...]
    """Every hex entered, in order."""


def destinations(war: War, unit: Unit) -> dict[Hex, Route]:
    """Every hex in which it could end a move, the nearest first."""
    taken = {army.at for army in war.on_map(Army)} if isinstance(unit, Army) else set()
    routes = _routes(war, unit, war.movement(unit))
    return {route.path[-1]: route for route in routes if route.path[-1] not in taken}


def route_to(war: War, unit: Unit, end: Hex, via: Sequence[Hex] = ()) -> Route:
    """The way that is named or, with none, the cheapest. It is refused if it is not legal."""
    if end == unit.at:
        raise Refused(f"A move must leave {end}, where {unit.name} would start.")
    for hex in (*via, end):
        _require_open(war, unit, hex)
    stops = [*(hex for hex in via if hex in war.perils), end] if isinstance(unit, Army) else []
    for hex in stops:
        if friend := war.army_at(hex):
            raise Refused(
                f"{friend.name} hold {hex}. An army may pass a friend, but not stop there."
            )
    route = _named(war, unit, (*via, end)) if via else _cheapest(war, unit, end)
    if route.cost > (movement := war.movement(unit)):
        way = "That way" if via else "The cheapest open way"
        raise Refused(f"{way} to {end} costs {route.cost}, and {unit.name} can spend {movement}.")
    return route


def _require_open(war: War, unit: Unit, hex: Hex) -> None:
    war.map.require_passable(hex)
    if (enemy := war.army_at(hex)) and enemy.side is not unit.side:
        raise Refused(f"{enemy.name} hold {hex}, and nobody enters the hex of an enemy army.")


def _named(war: War, unit: Unit, path: tuple[Hex, ...]) -> Route:
    for here, there in zip((unit.hex, *path), path, strict=False):
        if there not in war.map.neighbours(here):
            raise Refused(f"{there} does not touch {here}. Name every hex on the way.")
    return Route(sum(war.map.costs[hex] for hex in path), path)


def _cheapest(war: War, unit: Unit, end: Hex) -> Route:
    for route in _routes(war, unit):
        if route.path[-1] == end:
            return route
    raise Refused(f"Every way to {end} is barred to {unit.name}.")


def _routes(war: War, unit: Unit, budget: float = float("inf")) -> Iterator[Route]:
    """The cheapest way into each hex, cheapest first. None leads an army on past a peril."""
    costs, lowered = war.map.costs, war.map.lowered
    halts = war.perils if isinstance(unit, Army) else {}
    seen = {unit.hex, *(army.hex for army in war.on_map(Army, unit.side.other))}
    waiting = [Route(0, ())]
    while waiting:
        route = heappop(waiting)
        here = route.path[-1] if route.path else unit.hex
        if route.path:
            yield route
        for hex in () if route.path and here in halts else around(here, lowered):
            # A hex costs the same from every side, so the first way found into it is the best.
            if hex not in seen and hex in costs and route.cost + costs[hex] <= budget:
                seen.add(hex)
                heappush(waiting, Route(route.cost + costs[hex], (*route.path, hex)))
