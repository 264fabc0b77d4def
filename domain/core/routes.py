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
    # Plain tuples, in the order of a route's fields, since most of them are never yielded.
    waiting: list[tuple[float, tuple[Place, ...], Place]] = [(0, (), start)]
    while waiting:
        spent, path, here = heappop(waiting)
        if here in reached:
            continue
        reached.add(here)
        yield Route(spent, path, here)
        for place, cost in steps_from(here):
            if place not in reached:
                heappush(waiting, (spent + cost, (*path, place), place))
