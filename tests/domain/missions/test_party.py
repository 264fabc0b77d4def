"""Who sets out, and what they take into the conflict."""

import pytest

from tests.domain.fate.fights import aspects, challenge, who

SPELL = "hero stunt isolde fire-strike"
FIGHT = "skirmish start --no-map"


@pytest.fixture
def picked(table):
    table("hero add Isolde --skills lore=4,channeling=3", "mission plan conquest north-oaks")
    table.set("step=prepare")("mission party isolde")
    return table


@pytest.mark.parametrize(
    "lines",
    [
        (SPELL, "mission start", FIGHT),
        ("mission start", SPELL, FIGHT),
        ("mission start", "challenge start", "challenge end", SPELL, FIGHT, "skirmish pass"),
        ("mission start", FIGHT, SPELL, "skirmish pass"),
    ],
)
def test_a_first_spell_brings_mana_however_late_it_is_taken(picked, lines):
    picked(*lines)
    assert who(picked, "isolde")["mana"] == 5


def test_channeling_gained_before_setting_out_adds_mana(picked):
    picked(SPELL)
    picked.set("isolde.skills.channeling=4")("mission start")
    assert picked.state["mission"]["party"]["isolde"]["mana"] == 6


def test_with_nobody_free_there_is_no_mission(table):
    table("hero add Mira", "mission plan conquest north-oaks")
    table.set("mira.status=dead", "step=prepare")
    assert "No hero is free" in table.refused("mission start")
    assert table.offered[0] == "season end"


def test_consequences_changed_after_the_challenge_phase_enter_the_conflict_as_changed():
    table = challenge({"Mira": "fighting=4"}, "conquest north-oaks")
    table("undo", "hero hurt mira --major Limp")
    table("challenge start", "challenge end")
    table.set("mira.consequences=[]")('hero hurt mira --minor "Cracked Rib"', FIGHT)
    assert who(table)["consequences"] == {"minor": "Cracked Rib"}
    assert (aspects(table)["Cracked Rib"], "Limp" in aspects(table)) == (("autarch", 1), False)
