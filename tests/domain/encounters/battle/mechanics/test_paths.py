from tests.domain.encounters.battle.field import zone
from warlog.domain.encounters.battle.mechanics.paths import adjacent_floor, shortest_paths
from warlog.domain.encounters.battle.pieces.area import Area

at = Area.parse


def test_a_diagonal_step_is_barred_only_between_two_walls():
    assert at("b2") in adjacent_floor(zone("a2"), at("a1"))
    assert adjacent_floor(zone("a2 b1"), at("a1")) == []


def test_of_equally_short_paths_the_one_that_goes_straight_for_longer_is_taken():
    paths = shortest_paths(zone(), at("e5"))
    assert paths[at("b5")] == (at("d5"), at("c5"), at("b5"))
    assert paths[at("b4")] == (at("d5"), at("c5"), at("b4"))


def test_a_path_may_begin_or_end_in_a_stop_and_never_leads_through_one():
    corridor = zone("a2 b2 c2 d2")
    paths = shortest_paths(corridor, at("a1"), frozenset({at("a1"), at("c1")}))
    assert list(paths) == [at("a1"), at("b1"), at("c1")]
