import pytest
from hypothesis import given
from hypothesis import strategies as st

from warlog.domain.core.errors import Unreadable
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import EDGES, Facing, Tile
from warlog.domain.encounters.battle.pieces.zone import Zone

at = Area.parse


def test_areas_lie_three_by_three_in_tiles_and_distance_counts_diagonals_as_one():
    assert [at(each).tile for each in ("2,1", "d3", "e5", "g7")] == ["nw", "n", "c", "se"]
    assert at("b5").distance(at("g7")) == 5
    assert (Tile.N.distance(Tile.E), Tile.N.distance(Tile.SE)) == (1, 2)
    assert [sorted(edge) for edge in EDGES[:2]] == [["n", "ne", "nw"], ["e", "ne", "se"]]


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
