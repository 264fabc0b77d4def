from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.domain.encounters.overworld.field import Field
from warlog.content.library import Library
from warlog.domain.core.errors import Mistakes, Unreadable
from warlog.domain.encounters.overworld.effects import Effect
from warlog.domain.encounters.overworld.hexes import Area, Hex, Lowered, Size
from warlog.domain.encounters.overworld.terrain import HexMap, read_map

BOOK = Library()
MAP = HexMap.blank(Size(10, 10), BOOK)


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


@pytest.mark.parametrize(("lowered", "start"), list(product(Lowered, ["0101", "0405", "0910"])))
def test_distance_is_the_fewest_steps_between_neighbours(lowered, start):
    map, steps = MAP.but(lowered=lowered), {Hex(start): 0}
    for here in (edge := [Hex(start)]):
        for hex in set(map.neighbours(here)) - set(steps):
            steps[hex] = steps[here] + 1
            edge.append(hex)
    assert steps == {hex: map.distance(Hex(start), hex) for hex in map.terrain}


def test_a_map_is_10_by_10_and_clear_unless_it_is_given():
    field = Field(phase=None)
    assert field.war.map.rows == ("." * 10,) * 10
    field.refused("army --at 1101 --for gm", "runs from 0101 to 1010")


def test_a_map_is_at_most_99_by_99(table):
    table.refused("overworld start --size 100x4", "is 99", status=2)
    assert Field("army --at 9999 --for gm", start="--size 99x99", phase=None)["raiders"].at == "9999"


def test_a_map_needs_room_for_both_sides(table):
    table.refused("overworld start --size 1x1", "a hex for each side")


def test_a_map_is_read_from_symbols_with_spaces_and_comments_ignored():
    map = read_map("; The fen\nLowered Columns: ODD\n. ^ !\n\n#.. ; the south\n", BOOK)
    assert (map.size, map.lowered) == (Size(3, 2), Lowered.ODD)
    assert map.costs == {"0101": 1, "0201": 2, "0301": 2, "0202": 1, "0302": 1}
    assert [hex for hex, terrain in map.terrain.items() if terrain.perilous] == ["0301"]


def test_every_mistake_in_a_map_is_reported_at_once():
    with pytest.raises(Mistakes) as raised:
        read_map("...\n.Q.\n..\n", BOOK)
    first, second = raised.value.mistakes
    assert first.startswith("line 2: no terrain is 'Q'. Use . (clear), ^ (rough)")
    assert second == "line 3: this row has 2 hexes, and the map is 3 wide."


def test_which_columns_are_lowered_can_be_typed():
    assert Field(start="--lowered-columns odd", phase=None).war.map.lowered is Lowered.ODD


@given(st.text(".^!# \n;x") | st.text())
def test_any_text_is_a_map_or_is_unreadable(text):
    try:
        map = read_map(text, BOOK)
    except Unreadable:
        return
    assert read_map("\n".join(map.rows), BOOK).rows == map.rows
    assert len(map.terrain) == map.size.width * map.size.height


WORDS = ["0", "1", "03", "05", "-", "+", "x", " ", " and ", "advantage", "dis"]


@pytest.mark.parametrize("notation", [Hex, Area, Size, Effect])
@given(st.lists(st.sampled_from(WORDS), max_size=6).map("".join) | st.text())
def test_a_notation_reads_back_what_it_writes_or_is_unreadable(notation, text):
    try:
        value = notation.parse(text)
    except Unreadable:
        return
    assert notation.parse(str(value)) == value


def test_an_effect_cannot_both_help_and_harm():
    assert Effect.parse("-2 AND Disadvantage") == Effect(-2, -1)
    with pytest.raises(Unreadable, match="does both"):
        Effect.parse("-2 and advantage")
