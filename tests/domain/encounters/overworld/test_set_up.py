from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.domain.encounters.overworld.field import MAREN, PIKES, RIDERS, Field, duel
from tests.table import Table
from warlog.domain.encounters.overworld.units import Ability, Army, Commander, Side
from warlog.projections.command_line import quoted

FORD = (Path(__file__).parents[4] / "examples/overworld-ford.toml").read_text()


def setting_up(*lines, **manner):
    return Field(*lines, phase=None, **manner)


def test_an_army_has_value_2_and_1_hp_and_range_1_unless_told():
    army = setting_up("army --at 0101 --for ben")["levy"]
    assert (army.value, army.hp, army.range, army.movement) == (2, 1, 1, 2)
    assert (army.controller, army.side) == ("ben", Side.PLAYERS)


def test_an_army_has_one_of_three_attributes_and_no_negative_value():
    field = setting_up()
    field.refused("army --at 0101 --for gm --attribute wise", "mighty, deft or smart", status=2)
    field.refused("army --at 0101 --for gm --value -1", "--value", status=2)


def test_look_alikes_are_numbered():
    field = setting_up("army Guard --at 0101 --for gm", "army Guard --at 0102 --for gm")
    assert field.war.names() == {"guard": "Guard", "guard-2": "Guard 2"}


def test_two_armies_never_share_a_hex_and_nobody_starts_with_an_enemy_army():
    field = setting_up(PIKES, "commander Spy --at 0101 --for gm")
    field.refused("army --at 0305 --for ben", "taken by Ash Pikes")
    field.refused("commander Vask --at 0305 --for gm", "taken by Ash Pikes")
    field.refused("army --at 0101 --for ben", "taken by Spy")


@pytest.mark.parametrize(
    "line",
    ["army --for gm", "commander Vask --for gm", "attache Odo --for gm", "cache Gold", "peril Pit"],
)
def test_nothing_is_placed_on_impassable_ground(line):
    setting_up("terrain impassable 0202").refused(f"{line} --at 0202", "impassable")


def test_ground_that_is_in_use_cannot_be_made_impassable():
    setting_up(PIKES).refused("terrain impassable 0301-0309", "0305 is in use")


def test_a_commander_has_0_in_each_attribute_unless_told():
    vask = setting_up(RIDERS, "commander Vask --at 0405 --kit Outrider")["vask"]
    assert (vask.mighty, vask.deft, vask.smart, vask.kit, vask.controller) == (
        *(0, 0, 0),
        *("Outrider", "gm"),
    )


def test_a_player_has_one_commander_and_the_gm_any_number():
    field = setting_up(PIKES, MAREN, *(f"commander Chief --at 010{n} --for gm" for n in (1, 2, 3)))
    assert len(field.war.on_map(Commander, Side.GM)) == 3
    field.refused("commander Second --at 0202 --for ana", "Ana already has Maren")


def test_an_army_hosts_one_commander_and_one_attache():
    more = ("commander Brand --at 0305 --for ben", "attache Odo --at 0305", "attache Pia --at 0305")
    field = setting_up(PIKES, MAREN, *more)
    hosts = [field[id].host for id in ("maren", "brand", "odo", "pia")]
    assert hosts == ["ash-pikes", "", "ash-pikes", ""]


def test_going_aboard_at_set_up_is_a_choice():
    assert setting_up(PIKES, f"{MAREN} --apart")["maren"].host == ""


def test_skills_have_their_attributes_and_more_can_be_added():
    listed = {
        "mighty": "Influence,Athletics,Psionics,Survival,Weapon",
        "deft": "Lore,Perception,Culture,Performance,Reflexes,Thaumaturgy",
        "smart": "Domain Knowledge,Nature,Crafting,Sorcery",
    }
    typed = ",".join([*listed.values(), "Falconry:deft"])
    field = setting_up(f'commander Sage --at 0101 --for gm --skills "{typed}"')
    expected = {skill: each for each, skills in listed.items() for skill in skills.split(",")}
    assert dict(field["sage"].skills) == expected | {"Falconry": "deft"}


@pytest.mark.parametrize(
    ("typed", "ability"),
    [
        ("Odo", Ability(bonus=1)),
        ("Odo --only attack", Ability(bonus=1, only="attack")),
        ('"Siege Master"', Ability(extra_range=1)),
        ("Odo --like pathfinder", Ability(extra_movement=1)),
        ("Odo --like veteran", Ability(advantage=True, only="defence")),
        ("Odo --bonus 2 --extra-range 3", Ability(bonus=2, extra_range=3)),
        ('Odo --note "Speaks with crows"', Ability(note="Speaks with crows")),
    ],
)
def test_an_attaches_ability(typed, ability):
    war = setting_up(PIKES, f"attache {typed} --at 0305").war
    assert war.ability(war.units["ash-pikes"]) == ability


def test_each_side_starts_with_an_army():
    setting_up(PIKES).refused("begin", "none for the GM")


def test_nothing_is_placed_once_the_war_has_begun():
    duel().refused("army --at 0101 --for gm", "not the time")


def test_a_player_who_is_called_gm_is_still_a_player():
    table = Table(players="GM,Ana").with_heroes()
    table("overworld start --quick")
    assert table.world.encounter.players == {"gm-2": "GM", "ana": "Ana"}


def test_a_file_sets_a_whole_war_up_and_begins_it(table):
    table(f"overworld start --from {quoted(FORD)}")
    war = table.world.encounter
    assert (war.title, war.exchange, war.round_limit) == ("The Ford at Greywater", 1, 8)
    assert [army.at for army in war.on_map(Army)] == ["0203", "0104", "0604"]
    assert (war.units["isolde"].host, war.units["isolde"].class_) == ("ford-watch", "Knight")
    assert (war.objectives, list(war.perils)) == ({Side.GM: ("0101",)}, ["0403"])


def test_what_is_typed_overrules_the_file_and_set_up_can_stay_open():
    war = setting_up(start=f"--from {quoted(FORD)} --rounds 3 --players ana,ben --wait").war
    assert (war.exchange, war.round_limit) == (0, 3)


def test_a_file_is_read_in_any_letter_case(table):
    file = '[[ARMIES]]\nAt = "0101"\nController = "ANA"\nAttribute = "DEFT"\n'
    table(f"overworld start --from {quoted(file)}")
    assert table.world.encounter.units["levy"].attribute == "deft"


def test_every_mistake_in_a_file_is_reported_at_once(table):
    misspelt = FORD.replace('at = "0604"', 'at = "64"').replace("deft = 1", "daft = 1")
    said = table.refused(f"overworld start --from {quoted(misspelt)}", status=2)
    assert "armies[3].at" in said
    assert "commanders[1].daft" in said
    misplaced = FORD.replace('at = "0604"', 'at = "0401"').replace('"Perception"', '"Juggling"')
    said = table.refused(f"overworld start --from {quoted(misplaced)}", status=2)
    assert "armies[3]: 0401 is impassable" in said
    assert "commanders[1]: There is no skill called 'Juggling'" in said


JUNK = ['""', '"!"', '"0101"', '"9999"', "-1", "0", "99999", "true", "[]", '["x:y"]', "{}", "1.5"]


@settings(max_examples=60)
@given(st.sampled_from([n for n in FORD.splitlines() if " = " in n]), st.sampled_from(JUNK))
def test_a_spoilt_file_is_played_or_refused_and_never_a_crash(line, junk):
    spoilt = FORD.replace(line, f"{line.partition(' = ')[0]} = {junk}", 1)
    assert Table().attempt(f"overworld start --from {quoted(spoilt)}")[0] in (0, 1, 2)


def test_a_pack_changes_the_figures_and_adds_terrain():
    pack = '[overworld.defaults]\nhp = 4\nskill_bonus = 3\n[overworld_terrain.marsh]\nsymbol = "~"\ncost = 3\n'
    table = Table(f"--pack {quoted(pack)}")
    field = duel(MAREN, "terrain marsh 0109", table=table)
    field.refused("move 0109 --as rearguard", "costs 3")
    assert field.attack("2 5", "--skill influence") == (8, 7)
    assert field["fen-riders"].hp == 3


@pytest.mark.parametrize("size", ["2x1", "1x3", "3x3", "30x30"])
def test_a_quick_war_fits_any_map(table, size):
    table(f"overworld start --quick --size {size} --difficulty 9999")
    assert table.world.encounter.exchange == 1
