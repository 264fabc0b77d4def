"""What hangs on the option `powers`, besides the powers themselves."""

from pathlib import Path

import pytest

from tests.domain.encounters.infiltration.house import House
from tests.domain.fate.fights import fight, open_check, stress_dealt
from tests.domain.fate.powers.foes import OFF, ON, TAM, against, figure, fortunes, until
from tests.table import Table
from warlog.content.library import Library
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.missions.quests import Quest

HOW = "options.powers=on"


def tracks(who):
    return who.physical, who.mental, sorted(slot.severity.absorbs for slot in who.slots)


def test_with_it_off_a_foe_attacks_and_defends_as_anyone_does():
    table = against("Malthias", new=OFF)
    table('skirmish attack odile --dice "0000 0000" --ok')
    assert table.world.encounter.last_check.actor.skill == "fighting"
    until(table, "odile")("skirmish attack malthias")
    assert open_check(table).opposition.modifiers == ()
    table("stunt second-flesh")
    assert len(fortunes(open_check(table).opposition)) == 1


def test_a_short_name_still_means_the_heros_stunt():
    table = until(against("Bone Golem", changes=["odile.stunts=powerful-attack"]), "odile")
    table("skirmish attack golem --stunt powerful")
    assert open_check(table).actor.stunts == ("powerful-attack",)


def test_a_table_with_it_off_is_told_once_at_the_founding_and_once_in_a_fight():
    table = Table()
    assert HOW in table.event(Remarked).text
    assert HOW in table("next")
    table.with_heroes()("skirmish start --foes north-oaks --no-map")
    assert HOW in table.event(Remarked).text
    assert HOW in table("next")
    assert HOW not in table("skirmish pass")


def test_nobody_is_told_who_has_chosen_or_has_no_such_foe():
    assert Table(OFF).events(Remarked) == []
    table = Table(ON).with_heroes()
    assert HOW not in table("log") + table("next") + table("skirmish start --foes north-oaks --no-map") + table("next")
    table = Table().with_heroes()
    assert HOW not in table("skirmish start --quick") + table("next")


@pytest.mark.parametrize(
    ("foe", "derived", "printed"),
    [
        ("The Autarch", (4, 4, [2, 2, 4, 4, 6]), (4, 4, [2, 2, 4, 6])),
        ("Minim", (2, 2, [2, 4]), (2, 4, [2, 2, 4])),
        ("Gerda", (2, 4, [2, 2, 4]), (3, 4, [2, 4])),
        ("Pelakhar", (4, 4, [2, 2, 4]), (4, 4, [2, 2, 4, 6])),
        ("Ranilo", (2, 2, [2, 4]), (2, 2, [2])),
        ("Bandit", (3, 4, []), (3, 2, [])),
    ],
)
def test_printed_tracks_outrank_derived_ones(foe, derived, printed):
    for option, expected in ((OFF, derived), (ON, printed)):
        table = against(foe, new=option)
        assert tracks(table.world.encounter.standing()[-1]) == expected


def test_twenty_nine_blocks_are_printed_otherwise():
    assert len([block for block in Library().all(StatBlock).values() if block.printed]) == 29


def test_big_bads_boxes_come_on_top_and_the_table_outranks_both():
    heroes = dict.fromkeys(("Odile", "Tam", "Wren", "Mira"), TAM)
    table = fight(heroes, {"Ur-Akti": {}, "The Gray Recluse": {}, "Arankh": {"physical": 1}}, new=ON)
    assert [figure(table, id).physical for id in ("ur-akti", "the-gray-recluse", "arankh")] == [5, 4, 1]


def test_a_set_whose_skills_are_shifted_derives_its_tracks():
    for difficulty, slots in ((4, [2, 2, 4]), (3, [2, 4])):
        table = Table(ON).with_heroes()
        table(f"skirmish start --foes ogres --no-map --difficulty {difficulty}")
        assert tracks(figure(table, "gnarlbone"))[2] == slots


def test_a_doppelganger_copies_skills_but_not_stunts_or_tracks():
    table = Table(ON).with_heroes().set("wren.stunts=tumbling")
    table("skirmish start --foes the-animaelic-forest --no-map --heroes wren")
    double = figure(table, "twisted-doppelganger")
    assert (double.skills, double.stunts, tracks(double)) == (figure(table, "wren").skills, ("Ghostly",), (4, 4, []))


def test_a_giants_one_track_takes_both_kinds_of_stress():
    table = until(against("Po", heroes={"Odile": "fighting=3,will=3"}), "odile")
    table('skirmish attack po --dice "++++ ----" --ok')
    until(table, "odile")('skirmish attack po --skill will --mental --why Stare --dice "++++ ----" --ok')
    assert stress_dealt(table) == [("po", 3, "mental")]
    assert figure(table, "po").marked == (("physical", 3), ("physical", 4))


def test_a_tomb_guardian_ignores_mental_stress():
    table = until(against("Tomb Guardian"), "odile")
    table('skirmish attack tomb --skill will --mental --why Stare --dice "++++ ----" --ok')
    assert stress_dealt(table) == []


@pytest.mark.parametrize(("option", "defence"), [(ON, "stealth"), (OFF, "wits")])
def test_one_who_hid_keeps_hidden_with_the_same_skill(option, defence):
    table = fight({"Wren": "stealth=4,survival=3"}, {"Troll": "wits=2"}, new=option)
    table("skirmish advantage Hidden --skill stealth --dice 0000 --ok", "skirmish remove hidden --skill wits")
    assert open_check(table).opposition.skill == defence


@pytest.mark.parametrize(("option", "defence"), [(ON, "disguise"), (OFF, "stealth")])
def test_one_who_is_under_cover_meets_a_guards_eye_with_disguise(option, defence):
    house = House("O..T", "2,0 w", table=Table(option).with_heroes()).until("wren")
    house("move 1,0", 'advantage "A Servant" --skill disguise --dice ++++ --ok')
    house.until("guard")("detect wren")
    assert open_check(house.table).opposition.skill == defence


@pytest.mark.parametrize(("option", "leaders"), [(ON, ["zarrah", "sut"]), (OFF, ["zarrah"])])
def test_lily_manors_usual_speakers(option, leaders):
    table = Table(option).with_heroes()
    table("diplomacy start --against lily-manor")
    assert [each.block for each in table.world.encounter.standing() if each.block] == leaders


@pytest.mark.parametrize(
    ("start", "aspect"), [("--foes boars-hollow", "bows-to-nobody"), ("--against resistance", "trusts-no-outsider")]
)
def test_a_people_has_an_aspect_to_invoke(start, aspect):
    table = Table(ON).with_heroes()
    table(f"diplomacy start --quick {start}", "diplomacy support", f"invoke {aspect} --as autarch")
    assert table.world.encounter.autarch_points == 2


def test_pelakhar_survives_his_quest():
    table = Table(ON).with_heroes().set("mira.skills.fighting=40")
    table.set(f"{Library().all(Quest)['pelakhars-loyalty'].faction}.disposition=5")
    table.mission("quest pelakhars-loyalty", "mira")("skirmish start --no-map")
    until(table, "mira")("skirmish attack pelakhar --ok")
    assert (table.world.quests.slain, table.stronghold["units"]["pelakhar"]) == ((), 1)


def test_a_packs_own_version_of_a_power_does_not_hang_on_the_option():
    Path("pack.toml").write_text('[stunts.second-flesh]\neffects = [{ shape = "bonus", amount = 1 }]')
    table = until(against("Malthias", new="--pack pack.toml"), "odile")
    table("skirmish attack malthias")
    assert open_check(table).opposition.modifiers == (("Second Flesh", 1),)
