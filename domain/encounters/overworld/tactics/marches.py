"""Where each unit goes: to an objective, a cache, the enemy, or an army that it can ride with."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from math import inf

from warlog.domain.core.routes import cheapest_routes
from warlog.domain.encounters.overworld.actions.move import Move
from warlog.domain.encounters.overworld.mechanics.front import Front
from warlog.domain.encounters.overworld.mechanics.orders import ready_units, why_not_act
from warlog.domain.encounters.overworld.mechanics.paths import destinations
from warlog.domain.encounters.overworld.pieces.hexes import Hex, around
from warlog.domain.encounters.overworld.pieces.terrain import HexMap
from warlog.domain.encounters.overworld.pieces.units import Army, Rider
from warlog.domain.encounters.overworld.state import War

PATIENCE = 10
"""The rounds for which it waits for a good fight. After them it takes any."""


def best_move(war: War) -> Move | None:
    """The next for the side whose turn it is. None once nobody has anywhere better to be."""
    return next(chain(objective_moves(war), _rejoinings(war), _advances(war)), None)


def objective_moves(war: War) -> Iterator[Move]:
    """One for each ready army that can get nearer to the objective that it is to hold."""
    for id, objective in _postings(war).items():
        army = war.unit(id, Army)
        if army.hex == objective or why_not_act(war, army):
            continue
        costs = _costs_to(war, army, objective)
        nearer = [hex for hex in destinations(war, army) if costs.get(hex, inf) < costs[army.hex]]
        if nearer:
            yield Move(to=min(nearer, key=lambda hex: costs[hex]), unit=id)


def is_hazardous(war: War, hex: Hex) -> bool:
    """Whether it holds a peril, or is ground that hinders every roll."""
    return hex in war.perils or war.map.terrain[hex].perilous


def _postings(war: War) -> dict[str, Hex]:
    """An army for each objective, by id. Only holding them all wins, so it is all or none."""
    objectives = war.objectives.get(war.side, ())
    armies = war.on_map(Army, war.side)
    marches = []
    for army in armies:
        for objective in objectives:
            cost = _costs_to(war, army, objective).get(army.hex)
            if cost is not None:
                marches.append((cost, army.id, objective))
    postings: dict[str, Hex] = {}
    for _, id, objective in sorted(marches):
        if id not in postings and objective not in postings.values():
            postings[id] = objective
    return postings if len(postings) == len(objectives) else {}


def _costs_to(war: War, army: Army, goal: Hex) -> dict[Hex, float]:
    """From each hex, over ground that the army can enter, whoever stands in the way."""
    return _costs_over(war.map, goal, war.movement(army))


@lru_cache(maxsize=64)
def _costs_over(map: HexMap, goal: Hex, movement: int) -> dict[Hex, float]:
    costs = map.costs

    def steps_back_from(here: Hex) -> list[tuple[Hex, float]]:
        if costs.get(here, inf) > movement:
            return []
        return [(hex, costs[here]) for hex in around(here, map.lowered) if hex in costs]

    return {route.end: route.cost for route in cheapest_routes(goal, steps_back_from)}


def _rejoinings(war: War) -> Iterator[Move]:
    """A commander or an attaché who is on foot boards the nearest army that has room."""
    for rider in ready_units(war, Rider):
        if rider.host:
            continue
        for hex in destinations(war, rider):
            army = war.army_at(hex)
            if army and war.has_room(army, rider):
                yield Move(to=hex, unit=rider.id)


def _advances(war: War) -> Iterator[Move]:
    """Those of the armies that have no objective and no target, the nearest to the enemy first."""
    posted = _postings(war)
    armies = [each for each in ready_units(war, Army) if each.id not in posted]
    front = Front(war, war.side)
    for army in sorted((each for each in armies if not war.targets(each)), key=front.gap):
        if to := _prize_in_reach(war, army) or _approach(war, front, army):
            yield Move(to=to, unit=army.id)


def _approach(war: War, front: Front, army: Army) -> Hex | None:
    """It keeps off bad ground, if there is another way."""
    safe = (hex for hex in front.ways_nearer(army) if not is_hazardous(war, hex))
    return next(safe, None) or front.approach(army)


def _prize_in_reach(war: War, army: Army) -> Hex | None:
    """A cache, or an enemy commander or attaché with no army, on safe ground."""
    on_foot = [rider.hex for rider in war.on_map(Rider, army.side.other) if not rider.host]
    prizes = [hex for hex in (*war.caches, *on_foot) if not is_hazardous(war, hex)]
    if not prizes:
        return None
    return next((hex for hex in destinations(war, army) if hex in prizes), None)
