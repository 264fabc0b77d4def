"""Where a unit can go, and the cheapest way there."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from warlog.domain.core.errors import Refused
from warlog.domain.core.routes import Route, cheapest_routes
from warlog.domain.encounters.overworld.pieces.hexes import Hex, around
from warlog.domain.encounters.overworld.pieces.units import Army, Unit
from warlog.domain.encounters.overworld.state import War

HexPath = tuple[Hex, ...]
"""Every hex entered, in order."""


def destinations(war: War, unit: Unit) -> list[Hex]:
    """Every hex in which it could end a move, the nearest first."""
    return list(costs_of_moves(war, unit))


def costs_of_moves(war: War, unit: Unit) -> dict[Hex, int]:
    """The movement that it would spend to reach each of its destinations."""
    movement = war.movement(unit)
    affordable = takewhile(lambda route: route.cost <= movement, _routes(war, unit))
    barred = {unit.hex}
    if isinstance(unit, Army):
        barred |= {army.hex for army in war.on_map(Army)}
    return {route.end: int(route.cost) for route in affordable if route.end not in barred}


def path_to(war: War, unit: Unit, end: Hex, via: Sequence[Hex] = ()) -> HexPath:
    """The way that is named or, with none, the cheapest. It is refused if it is not legal."""
    if end == unit.at:
        raise Refused(f"A move must leave {end}, where {unit.name} would start.")
    for hex in (*via, end):
        _require_open(war, unit, hex)
    if isinstance(unit, Army):
        _require_room_to_stop(war, end, via)
    path = _named_path(war, unit, (*via, end)) if via else _cheapest_path(war, unit, end)
    cost = sum(war.map.costs[hex] for hex in path)
    movement = war.movement(unit)
    if cost > movement:
        way = "That way" if via else "The cheapest open way"
        raise Refused(f"{way} to {end} costs {cost}, and {unit.name} can spend {movement}.")
    return path


def _require_open(war: War, unit: Unit, hex: Hex) -> None:
    war.map.require_passable(hex)
    army = war.army_at(hex)
    if army and army.side is not unit.side:
        raise Refused(f"{army.name} hold {hex}, and nobody enters the hex of an enemy army.")


def _require_room_to_stop(war: War, end: Hex, via: Sequence[Hex]) -> None:
    """An army stops at the end of its way, or sooner at a peril."""
    perils = [hex for hex in via if hex in war.perils]
    for hex in (*perils, end):
        if friend := war.army_at(hex):
            raise Refused(
                f"{friend.name} hold {hex}. An army may pass a friend, but not stop there."
            )


def _named_path(war: War, unit: Unit, path: HexPath) -> HexPath:
    for here, there in pairwise((unit.hex, *path)):
        if there not in war.map.neighbours(here):
            raise Refused(f"{there} does not touch {here}. Name every hex on the way.")
    return path


def _cheapest_path(war: War, unit: Unit, end: Hex) -> HexPath:
    for route in _routes(war, unit):
        if route.end == end:
            return route.path
    raise Refused(f"Every way to {end} is barred to {unit.name}.")


def _routes(war: War, unit: Unit) -> Iterator[Route[Hex]]:
    """No route enters an enemy army's hex, and none leads an army on past a peril."""
    costs = war.map.costs
    enemies = {army.hex for army in war.on_map(Army, unit.side.other)}
    halts = war.perils.keys() - {unit.hex} if isinstance(unit, Army) else set()

    def steps_from(here: Hex) -> Iterator[tuple[Hex, int]]:
        if here in halts:
            return
        for hex in around(here, war.map.lowered):
            if hex in costs and hex not in enemies:
                yield hex, costs[hex]

    return cheapest_routes(unit.hex, steps_from)
