"""Input at a limit is played, and input past one is refused before any work is done."""

from pathlib import Path

import pytest

from tests.player import Player
from tests.program import attempt, warlog
from tests.table import Table
from warlog.domain import encounters
from warlog.domain.core import limits
from warlog.domain.core.documents import read_toml


@pytest.mark.parametrize("kind", encounters.KINDS)
def test_an_encounter_of_the_highest_difficulty_is_played_and_read_back(kind):
    table = Table(file="a.warlog").with_heroes()
    table(f"{kind} start --quick --difficulty {limits.NUMBER}")
    player = Player(table, 1, sensible=1)
    for _ in range(8):
        player.step()
    assert warlog("check", "show --json").json["entry"] == 13


def test_a_side_in_warfare_has_a_limit_on_its_units(table):
    table(f"warfare start --difficulty {limits.NUMBER}")
    assert len(table.world.encounter.units) == limits.COUNT


def test_a_rank_that_the_rules_raise_past_the_limit_can_be_read_back_but_not_typed():
    table = Table(file="a.warlog")
    table(f"skirmish start --no-map --difficulty {limits.NUMBER}", "skirmish oppose boss")
    assert warlog("check --json").json["entries"] == 3
    table.refused(f"skirmish foe Troll --skills fighting={limits.NUMBER + 1}", "limit", status=2)


def test_a_foe_with_the_most_boxes_takes_the_lowest_that_will_do(table):
    table.with_heroes()("skirmish start --no-map", f"skirmish foe Troll --cap 0 --physical {limits.NUMBER}")
    table("skirmish attack troll --dice 'mira=-2 troll=0'", "ok", "absorb")
    assert table.world.encounter.characters["troll"].marked == (("physical", 2),)


@pytest.mark.parametrize("form", ["{} = 1", "[{}]", "[[{}]]", "x = {{ {} = 1 }}", "{}"])
@pytest.mark.parametrize("part", ["a", '"a"', " 'a' "])
def test_a_key_of_very_many_parts_is_refused_unparsed(form, part, monkeypatch):
    monkeypatch.setattr("tomllib.loads", None)
    key = ".".join([part] * 30_000)
    with pytest.raises(ValueError, match="limit on nesting"):
        read_toml(form.format(key), "the set-up")


@pytest.mark.parametrize("form", ['map = "{}"', "map = '{}'", 'map = """\n"{}\n"""', "map = '''\n'{}'''", "map = '{0}' # {0}"])
def test_dots_in_a_text_or_a_comment_are_no_key(form):
    dots = "S." * 50
    assert dots in read_toml(form.format(dots), "the map")["map"]


def test_a_set_up_with_such_a_key_makes_nothing():
    ran = attempt(f"new a.warlog --from {'a.' * 30_000}a=1")
    assert ran.status == 2
    assert "limit on nesting" in ran.err


@pytest.mark.parametrize(("line", "cause"), [("key{}.a.b = 1", "first 100 mistakes"), ("[heroes.h{}]", "limit on heroes")])
def test_a_set_up_of_thousands_of_tables_is_not_read_to_its_end(line, cause):
    Path("setup.toml").write_text("\n".join(map(line.format, range(5000))))
    ran = attempt("new a.warlog --name A --players P --from setup.toml")
    assert ran.status == 2
    assert cause in ran.err
    assert len(ran.err.splitlines()) <= 101
