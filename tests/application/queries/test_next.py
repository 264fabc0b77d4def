"""How `next` lists what can be done."""

import pytest

from tests.table import Table


def test_next_gives_fights_that_stand_alone_one_line_and_a_missions_own_in_full():
    table = Table().with_heroes()
    assert "skirmish start," in table("next")
    assert "--quick" not in table("next")
    assert "skirmish start --quick" in table.offered
    assert "warfare start --quick" in table.mission("conquest maplewood", "mira")("next")


@pytest.mark.parametrize("columns", ["40", "80"])
def test_next_never_breaks_a_command_across_lines(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    table = Table().with_heroes().upkeep(food="6,6,5,4,4", timber="6,5", luxuries="3,3")
    table("aspect add 'A Long Tale of Woe That Goes On and On' --invokes 1", "warfare start --quick")
    printed = [line.split("  ")[0] for line in table("next").splitlines()]
    assert [each for each in table.offered if each not in printed] == []
    assert max(map(len, table.offered)) > 40
