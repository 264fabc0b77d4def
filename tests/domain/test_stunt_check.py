"""A pack's triggers and specials are checked against the fights, and never hang on what is loaded."""

from pathlib import Path

import pytest

from tests.domain.fate.fights import duel, who
from tests.program import attempt
from warlog.content.library import Library
from warlog.projections.command_line import quoted

PUSHBACK = 'shape = "trigger", on = "hit", do = "pushback"'


def pack(effect, more=""):
    return f'[stunts.shove]\nskill = "fighting"\neffects = [{{{effect}}}]\n{more}'


def hit_the_troll(text):
    table = duel("marksmanship=3", stunts="shove", new=f"--pack {quoted(text)}", map="S . .", troll={"at": "2,0"})
    table('skirmish attack troll --dice "+4 -4" --ok')
    return table


@pytest.mark.parametrize(
    ("effect", "mistake"),
    [
        ('shape = "trigger", on = "hit", do = "advantge"', "do: there is no 'advantge'. Choose advantage,"),
        ('shape = "special", key = "qick"', "key: there is no 'qick'"),
        ('shape = "trigger", on = "hit", do = "support"', "do: 'support' cannot answer 'hit'"),
        ('shape = "trigger", on = "support-won", do = "attack"', "do: 'attack' cannot answer 'support-won'"),
        (PUSHBACK, """do: 'pushback' does nothing in diplomacy, infiltration and skirmish. Write where = ["warfare"]"""),
    ],
)
def test_an_effect_that_could_not_work_is_refused_when_the_campaign_is_founded(effect, mistake):
    Path("pack.toml").write_text(pack(effect))
    refusal = attempt("new a.warlog --name A --players P --pack pack.toml")
    assert refusal.status == 2
    assert f"stunts.shove.effects[1].{mistake}" in " ".join(refusal.err.split())
    assert not Path("a.warlog").exists()


def test_the_advice_makes_the_pack_good_and_the_built_in_stunts_pass_too():
    assert Library(pack(PUSHBACK, 'where = ["warfare"]')).mistakes() == []


@pytest.mark.parametrize("effect", [PUSHBACK, PUSHBACK + ", asks = true", 'shape = "trigger", on = "hit", do = "advantge"'])
def test_such_a_trigger_in_an_older_campaign_does_nothing_though_every_fight_is_loaded(effect, monkeypatch):
    assert Library(pack(effect)).mistakes()
    monkeypatch.setattr(Library, "mistakes", lambda _: [])
    table = hit_the_troll(pack(effect))
    assert table.world.encounter.last_check.margin > 0
    assert table.world.encounter.openings == []
    assert "Shove" not in table("log -n 1")


def test_a_trigger_that_does_not_ask_takes_the_best_target_or_lapses():
    table = hit_the_troll(pack('shape = "trigger", on = "hit", do = "advantage"', "cost = {fate_points = 99}"))
    assert "shove" not in table.world.encounter.aspects
    table = hit_the_troll(pack('shape = "trigger", on = "hit", do = "step"'))
    assert who(table)["zone"] == "1,0"
