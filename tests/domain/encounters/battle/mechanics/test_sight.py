from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.domain.encounters.battle.field import zone
from warlog.domain.encounters.battle.mechanics.paths import shortest_paths
from warlog.domain.encounters.battle.mechanics.sight import crosses, rim_point, view_from
from warlog.domain.encounters.battle.pieces.area import AREAS, CENTRE, Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.zone import Ground, Zone

at = Area.parse
areas = st.sampled_from(AREAS)
facings = st.sampled_from(Facing)
zones = st.text("....%#", min_size=81, max_size=81).map(Zone)

SYMMETRIES = [
    lambda x, y: (x, y),
    lambda x, y: (-x, y),
    lambda x, y: (x, -y),
    lambda x, y: (-x, -y),
    lambda x, y: (y, x),
    lambda x, y: (-y, x),
    lambda x, y: (y, -x),
    lambda x, y: (-y, -x),
]


def test_a_base_has_eight_rim_points():
    rim = [rim_point(at("e5"), each) for each in Facing]
    assert rim == [(50, 47), (52, 48), (53, 50), (52, 52), (50, 53), (48, 52), (47, 50), (48, 48)]


@pytest.mark.parametrize(
    ("attacker", "facing", "target_faces", "closest", "flanked"),
    [
        ("6,5", "w", "n", "e", False),
        ("6,6", "nw", "n", "se", True),
        ("6,6", "nw", "ne", "se", False),
        ("7,6", "w", "n", "se", True),
        ("7,6", "nw", "n", "e", False),
    ],
)
def test_the_closest_point_alone_settles_the_flank(attacker, facing, target_faces, closest, flanked):
    view = view_from(Zone(), at(attacker), Facing(facing), at("5,5"))
    assert (view.sight_lines[0].to, view.flanks(Facing(target_faces))) == (closest, flanked)


@pytest.mark.parametrize(
    ("attacker", "target", "walls", "cover", "met"),
    [
        ("2,5", "7,5", "5,5", "", "wall wall wall"),
        ("2,5", "7,5", "", "5,5", "cover cover cover"),
        ("2,5", "7,5", "", "7,5", "cover cover cover"),
        ("2,5", "7,5", "5,4", "2,5", "open open open"),
        ("2,5", "7,7", "5,7", "", "open wall open"),
        ("2,2", "3,5", "2,4", "", "open open open"),
        ("2,5", "7,5", "6,5", "3,5", "wall wall wall"),
    ],
)
def test_three_sight_lines_together_settle_cover(attacker, target, walls, cover, met):
    view = view_from(zone(walls, cover), at(attacker), Facing.E, at(target))
    assert [each.meets for each in view.sight_lines] == met.split()
    assert view.blocked is (met == "wall wall wall")
    assert view.clear is (met == "open open open")


def test_within_one_area_there_is_no_flank_no_cover_and_no_behind():
    view = view_from(zone(cover="e5"), at("e5"), Facing.N, at("e5"))
    assert (view.clear, view.behind, view.blocked) == (True, False, False)
    assert not any(view.flanks(facing) for facing in Facing)


def test_the_closest_point_never_ties_and_behind_means_all_three_points():
    origin = Area(0, 0)
    targets = {Area(x, y) for x, y in product(range(-8, 9), repeat=2)} - {origin}
    for target, facing in product(targets, Facing):
        front = rim_point(origin, facing)
        rim = {to: rim_point(target, to) for to in Facing}
        distances = {to: (point.x - front.x) ** 2 + (point.y - front.y) ** 2 for to, point in rim.items()}
        closest, next_closest, *_ = sorted(distances, key=distances.get)
        assert distances[closest] < distances[next_closest]

        dx, dy = facing.vector
        three = [rim[closest.turned(eighths)] for eighths in (0, 2, -2)]
        all_behind = all(point.x * dx + point.y * dy < 0 for point in three)
        assert all_behind == (origin.ahead(facing, target) < 0)


def is_inside_for_a_while(start, end, area):
    """Clip the segment to the area along each axis, and see whether any of it is left."""
    enters = Fraction(0)
    leaves = Fraction(1)
    for begin, finish, centre in zip(start, end, (10 * area.x, 10 * area.y), strict=True):
        if begin != finish:
            crossings = [Fraction(edge - begin, finish - begin) for edge in (centre - 5, centre + 5)]
            enters = max(enters, min(crossings))
            leaves = min(leaves, max(crossings))
        elif abs(begin - centre) >= 5:
            return False
    return enters < leaves


@given(st.lists(areas, min_size=2, max_size=2, unique=True), facings, facings)
def test_crossing_agrees_with_clipping_in_fractions(ends, front, to):
    start = rim_point(ends[0], front)
    end = rim_point(ends[1], to)
    for area in AREAS:
        assert crosses(start, end, area) == is_inside_for_a_while(start, end, area)


def answers_under(symmetry, ground, origin, facing):
    """All that the geometry says of every area, once the whole zone is rotated or reflected."""

    def moved(area):
        return CENTRE.shifted(*symmetry(area.x - CENTRE.x, area.y - CENTRE.y))

    by_vector = {each.vector: each for each in Facing}
    turned = {each: by_vector[symmetry(*each.vector)] for each in Facing}
    moved_zone = Zone()
    for kind in Ground:
        moved_zone = moved_zone.with_ground(kind, [moved(area) for area in AREAS if ground[area] is kind])
    paths = shortest_paths(moved_zone, moved(origin))
    for target in map(moved, AREAS):
        view = view_from(moved_zone, moved(origin), turned[facing], target)
        yield view.distance, view.behind, sorted(each.meets for each in view.sight_lines)
        yield [view.flanks(turned[each]) for each in Facing]
        yield len(paths[target]) if target in paths else None


@settings(max_examples=40)
@given(zones, areas, facings)
def test_the_geometry_is_the_same_under_all_eight_rotations_and_reflections(ground, origin, facing):
    first, *others = (list(answers_under(symmetry, ground, origin, facing)) for symmetry in SYMMETRIES)
    assert others == [first] * 7
