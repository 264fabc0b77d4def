from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.domain.encounters.battle.field import zone
from warlog.domain.core.errors import Unreadable
from warlog.domain.encounters.battle.lines import crosses, rim, view
from warlog.domain.encounters.battle.zone import AREAS, EDGES, Area, Facing, Ground, Tile, Zone

at = Area.parse
areas, facings = st.sampled_from(AREAS), st.sampled_from(Facing)
zones = st.text("....%#", min_size=81, max_size=81).map(Zone)
SYMMETRIES = list(product([False, True], [1, -1], [1, -1]))


def test_areas_lie_three_by_three_in_tiles_and_distance_counts_diagonals_as_one():
    assert [at(each).tile for each in ("2,1", "d3", "e5", "g7")] == ["nw", "n", "c", "se"]
    assert at("b5").distance(at("g7")) == 5
    assert (Tile.N.distance(Tile.E), Tile.N.distance(Tile.SE)) == (1, 2)
    assert [sorted(edge) for edge in EDGES[:2]] == [["n", "ne", "nw"], ["e", "ne", "se"]]


def test_a_base_has_eight_rim_points():
    assert [rim(at("e5"), each) for each in Facing] == [
        *((50, 47), (52, 48), (53, 50), (52, 52), (50, 53), (48, 52), (47, 50), (48, 48))
    ]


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
    seen = view(Zone(), at(attacker), Facing(facing), at("5,5"))
    assert (seen.lines[0].to, seen.flanks(Facing(target_faces))) == (closest, flanked)


@pytest.mark.parametrize(
    ("attacker", "target", "walls", "cover", "lines"),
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
def test_three_lines_together_settle_cover(attacker, target, walls, cover, lines):
    seen = view(zone(walls, cover), at(attacker), Facing.E, at(target))
    assert [line.meets for line in seen.lines] == lines.split()
    assert (seen.blocked, seen.clear) == (lines == "wall wall wall", lines == "open open open")


def test_within_one_area_there_is_no_flank_no_cover_and_no_behind():
    seen = view(zone(cover="e5"), at("e5"), Facing.N, at("e5"))
    assert seen.clear and not (seen.behind or seen.blocked or any(map(seen.flanks, Facing)))


def test_the_closest_point_never_ties_and_behind_means_all_three_points():
    origin = Area(0, 0)
    for dx, dy, facing in product(range(-8, 9), range(-8, 9), Facing):
        if dx or dy:
            (fx, fy), (vx, vy) = rim(origin, facing), facing.vector
            points = {each: rim(Area(dx, dy), each) for each in Facing}
            near = sorted(((x - fx) ** 2 + (y - fy) ** 2, to) for to, (x, y) in points.items())
            three = [points[near[0][1].turned(eighths)] for eighths in (0, 2, -2)]
            assert near[0][0] < near[1][0]
            behind = all(x * vx + y * vy < 0 for x, y in three)
            assert behind == (origin.ahead(facing, Area(dx, dy)) < 0)


@given(areas, facings, areas, facings)
def test_crossing_agrees_with_clipping_in_fractions(first, front, second, point):
    start, end = rim(first, front), rim(second, point)

    def inside_for_a_while(area):
        low, high = Fraction(0), Fraction(1)
        for a, b, centre in zip(start, end, (10 * area.x, 10 * area.y), strict=True):
            if a != b:
                enter, leave = sorted(Fraction(centre + edge - a, b - a) for edge in (-5, 5))
                low, high = max(low, enter), min(high, leave)
            elif abs(a - centre) >= 5:
                return False
        return low < high

    if first != second:
        assert [crosses(start, end, a) for a in AREAS] == [inside_for_a_while(a) for a in AREAS]


@settings(max_examples=40)
@given(zones, areas, facings)
def test_the_geometry_is_the_same_under_all_eight_rotations_and_reflections(ground, origin, facing):
    def answers(swap, sx, sy):
        def vector(x, y):
            return (sx * y, sy * x) if swap else (sx * x, sy * y)

        def area(old):
            x, y = vector(old.x - 5, old.y - 5)
            return Area(x + 5, y + 5)

        way = {old: next(f for f in Facing if f.vector == vector(*old.vector)) for old in Facing}
        turned = Zone()
        for kind in Ground:
            turned = turned.laid(kind, (area(each) for each in AREAS if ground[each] is kind))
        routes = turned.routes(area(origin))
        for target in AREAS:
            seen = view(turned, area(origin), way[facing], area(target))
            yield seen.distance, seen.behind, sorted(line.meets for line in seen.lines)
            yield [seen.flanks(way[each]) for each in Facing]
            yield len(routes[area(target)]) if area(target) in routes else None

    first, *others = (list(answers(*each)) for each in SYMMETRIES)
    assert others == [first] * 7


def test_a_diagonal_step_is_barred_only_between_two_walls():
    assert at("b2") in zone("a2").steps(at("a1"))
    assert zone("a2 b1").steps(at("a1")) == ()


@pytest.mark.parametrize("notation", [Area, Zone])
@given(st.text() | st.text("abi19,() ", max_size=5) | st.text(".%#", min_size=80, max_size=82))
def test_any_text_is_read_and_written_back_or_is_unreadable(notation, text):
    try:
        value = notation.parse(text)
    except Unreadable as error:
        assert "area" in error.message or "map" in error.message
    else:
        assert notation.parse(str(value)) == value


def test_directions_may_be_written_out():
    assert (Facing("North-East"), Tile("centre"), Tile("south west")) == ("ne", "c", "sw")
