import pytest
from hypothesis import given
from hypothesis import strategies as st

from warlog.content.library import Library
from warlog.domain.core.errors import Mistakes, Unreadable
from warlog.domain.encounters.overworld.pieces.hexes import Lowered, Size
from warlog.domain.encounters.overworld.setup.map_file import read_map

BOOK = Library()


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


def test_a_map_of_only_comments_is_unreadable():
    with pytest.raises(Unreadable, match="no rows"):
        read_map("; The fen\n", BOOK)


@given(st.text(".^!# \n;x") | st.text())
def test_any_text_is_a_map_or_is_unreadable(text):
    try:
        map = read_map(text, BOOK)
    except Unreadable:
        return
    assert read_map("\n".join(map.rows), BOOK).rows == map.rows
    assert len(map.terrain) == map.size.width * map.size.height
