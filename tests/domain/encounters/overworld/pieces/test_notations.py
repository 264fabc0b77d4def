import pytest
from hypothesis import given
from hypothesis import strategies as st

from warlog.domain.core.errors import Unreadable
from warlog.domain.encounters.overworld.pieces.effects import Effect
from warlog.domain.encounters.overworld.pieces.hexes import Area, Hex, Size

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
