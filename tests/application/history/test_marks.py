"""Names for moments."""

import pytest


def test_players_are_not_told_the_names_of_marks(notes):
    notes("mark tam-turns-traitor", "mark tam-stays-true")
    notes.refused("show --at zz", "traitor", status=2)
    for when in ("zz", "tam"):
        assert "traitor" not in notes.refused(f"show --at {when} --for players", "as a moment", status=2)
    assert "Highmoor" in notes("show --at tam-stays-true --for players")


@pytest.mark.parametrize("name", ["7", "y2-spring", "session:1"])
def test_a_mark_cannot_take_the_name_of_another_moment(table, name):
    table.refused(f"mark {name}", "already means a moment")


def test_a_name_that_is_used_again_moves_its_mark(notes):
    notes("mark here", "undo", "mark Here")
    assert notes.json("lines")["marks"] == {"here": 3}
