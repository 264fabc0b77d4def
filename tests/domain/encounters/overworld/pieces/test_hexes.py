from collections import deque

import pytest

from warlog.content.library import Library
from warlog.domain.core.errors import Unreadable
from warlog.domain.encounters.overworld.pieces.hexes import Hex, Lowered, Size
from warlog.domain.encounters.overworld.pieces.terrain import HexMap

MAP = HexMap.blank(Size(10, 10), Library())


def test_a_hex_is_column_then_row():
    assert (Hex.parse("0305").column, Hex.parse("0305").row) == (3, 5)


@pytest.mark.parametrize("typed", ["305", "0005", "0300", "03055", "C5", "\u0660\u0663\u0660\u0665"])
def test_anything_but_four_digits_from_01_is_no_hex(typed):
    with pytest.raises(Unreadable, match="like 0305"):
        Hex.parse(typed)


@pytest.mark.parametrize(
    ("hex", "touching"),
    [
        ("0305", "0204 0205 0304 0306 0404 0405"),
        ("0405", "0305 0306 0404 0406 0505 0506"),
        ("0101", "0102 0201"),
        ("1010", "0910 1009"),
    ],
)
def test_neighbours_with_even_columns_lowered(hex, touching):
    assert MAP.neighbours(Hex(hex)) == touching.split()


def test_neighbours_with_odd_columns_lowered():
    odd = MAP.but(lowered=Lowered.ODD)
    assert odd.neighbours(Hex("0305")) == ["0205", "0206", "0304", "0306", "0405", "0406"]


@pytest.mark.parametrize(("start", "end", "steps"), [("0305", "0406", 2), ("0305", "0505", 2), ("0101", "0605", 7)])
def test_distances(start, end, steps):
    assert MAP.distance(Hex(start), Hex(end)) == steps


@pytest.mark.parametrize("lowered", Lowered)
@pytest.mark.parametrize("start", [Hex("0101"), Hex("0405"), Hex("0910")])
def test_distance_is_the_fewest_steps_between_neighbours(lowered, start):
    map = MAP.but(lowered=lowered)
    steps = {start: 0}
    waiting = deque([start])
    while waiting:
        here = waiting.popleft()
        for hex in set(map.neighbours(here)) - set(steps):
            steps[hex] = steps[here] + 1
            waiting.append(hex)
    assert steps == {hex: map.distance(start, hex) for hex in map.terrain}
