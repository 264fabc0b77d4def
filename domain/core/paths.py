"""The cheapest ways across a map of any shape: zones, hexes or tiles."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Generic, NamedTuple, TypeVar

Place = TypeVar("Place")


class Route(NamedTuple, Generic[Place]):
    """One way to a place."""

    cost: float
    path: tuple[Place, ...]
    """Every place entered, in order. The start is not among them."""
    end: Place


def cheapest_routes(
    start: Place, steps_from: Callable[[Place], Iterable[tuple[Place, float]]]
) -> Iterator[Route[Place]]:
    """The cheapest route to each place in reach, the cheapest first, beginning with the start.

    `steps_from` gives the places next to one, each with the cost of entering it. Of two routes
    that cost the same, the one whose places sort first is taken, so the result never varies.
    """
    reached = set()
    waiting = [Route(0, (), start)]
    while waiting:
        route = heappop(waiting)
        if route.end in reached:
            continue
        reached.add(route.end)
        yield route
        for place, cost in steps_from(route.end):
            if place not in reached:
                heappush(waiting, Route(route.cost + cost, (*route.path, place), place))
