"""The cheapest routes across a map."""

from warlog.domain.core.routes import cheapest_routes


def routes(roads):
    found = cheapest_routes("a", lambda place: roads.get(place, {}).items())
    return [(route.end, route.cost, "".join(route.path)) for route in found]


def test_a_longer_way_is_taken_if_it_is_cheaper():
    roads = {"a": {"b": 1, "d": 5}, "b": {"a": 1, "c": 1}, "c": {"d": 1}, "e": {"a": 1}}
    assert routes(roads) == [("a", 0, ""), ("b", 1, "b"), ("c", 2, "bc"), ("d", 3, "bcd")]


def test_of_equal_ways_the_one_that_sorts_first_is_taken():
    roads = {"a": {"c": 1, "b": 1}, "c": {"d": 1}, "b": {"d": 1}}
    assert routes(roads)[-1] == ("d", 2, "bd")
