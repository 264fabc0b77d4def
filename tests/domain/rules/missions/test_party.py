"""Who sets out, and what they take into the conflict."""

import pytest

from tests.domain.fate.fights import aspects, challenge, duel, who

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
    table.refused("mission start", "No hero is free")
    assert table.offered[0] == "season end"


def test_consequences_changed_after_the_challenge_phase_enter_the_conflict_as_changed():
    table = challenge({"Mira": "fighting=4"}, "conquest north-oaks")
    table("undo", "hero hurt mira --major Limp")
    table("challenge start", "challenge end")
    table.set("mira.consequences=[]")('hero hurt mira --minor "Cracked Rib"', FIGHT)
    assert who(table)["consequences"] == {"minor": "Cracked Rib"}
    assert aspects(table)["Cracked Rib"] == ("autarch", 1)
    assert "Limp" not in aspects(table)


def test_a_sheet_filled_in_after_the_challenge_phase_counts_as_the_conflict_is_set_up():
    table = challenge({"Mira": "fighting=4"}, "conquest north-oaks")
    table("challenge end")
    table.set("mira.skills.survival=9")
    table(FIGHT)
    assert table.state["encounter"]["turn"] == "mira"


def test_armour_recorded_in_mid_fight_adds_its_boxes_at_once():
    table = duel()
    before = table.world.encounter.characters["mira"].physical
    table.set("built.kinetic-armor=yes")("skirmish pass")
    assert table.world.encounter.characters["mira"].physical == before + 2


def test_a_shapeshifter_keeps_only_its_mental_consequences(table):
    table.with_heroes().mission("conquest gray-forest", "mira")
    table("skirmish start --from 'map = \"S . . .\"'", "skirmish place eight 1,0", "skirmish pass")
    table("skirmish move 1,0", "skirmish pass", "skirmish move 2,0 --dice=----", "absorb --major Dread", "skirmish pass")
    table("skirmish move 2,0", 'skirmish attack eight --dice "++++ ----"', "absorb --minor Cut --box 2")
    table("skirmish pass", 'skirmish attack eight --dice "++++ ----"', "ok")
    [lion] = [each for each in table.world.encounter.characters.values() if not (each.ours or each.out)]
    assert [text for _, text in lion.consequences] == ["Dread"]
    assert table.world.encounter.aspects["dread"].on == lion.id


def test_a_fallen_monster_is_not_told_as_news_of_the_severing(table):
    table.with_heroes().set("quests.gauntlet_run=yes").mission("conquest green-vale", "mira")(FIGHT)
    told = table('skirmish attack were --as mira --dice "++++ ----"', "absorb --out")
    assert len(table.world.quests.slain) == 1
    assert "Animaelic" not in told
