from tests.domain.encounters.overworld.field import (
    INFANTRY,
    MAREN,
    MIRA,
    PIKES,
    REARGUARD,
    RIDERS,
    duel,
    mustered_table,
    setting_up,
)
from tests.table import Table
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.units import Commander


def test_a_commander_has_0_in_each_attribute_unless_told():
    vask = setting_up(RIDERS, "commander Vask --at 0405 --kit Outrider")["vask"]
    assert (vask.mighty, vask.deft, vask.smart) == (0, 0, 0)
    assert (vask.kit, vask.controller) == ("Outrider", "gm")


def test_a_player_has_one_commander_and_the_gm_any_number():
    field = setting_up(PIKES, MAREN, *(f"commander Chief --at 010{n} --for gm" for n in (1, 2, 3)))
    assert len(field.war.on_map(Commander, Side.GM)) == 3
    field.refused("commander Second --at 0202 --for ana", "Ana already has Maren")


def skills_by_name(listed):
    return {skill: attribute for attribute, skills in listed.items() for skill in skills.split(",")}


def test_skills_have_their_attributes_and_more_can_be_added():
    listed = {
        "mighty": "Influence,Athletics,Psionics,Survival,Weapon",
        "deft": "Lore,Perception,Culture,Performance,Reflexes,Thaumaturgy",
        "smart": "Domain Knowledge,Nature,Crafting,Sorcery",
    }
    typed = ",".join([*listed.values(), "Falconry:deft"])
    field = setting_up(f'commander Sage --at 0101 --for gm --skills "{typed}"')
    assert dict(field["sage"].skills) == skills_by_name(listed) | {"Falconry": "deft"}


def test_a_hero_commands_with_physique_athletics_lore_aspects_and_skills_of_2_or_more():
    table = mustered_table()
    table('hero add Isa --concept "Last of her line" --skills lore=4,physique=1,athletics=2,will=3')
    isa = setting_up("commander isa --hero --at 0101 --for ana", table=table)["isa"]
    assert (isa.mighty, isa.deft, isa.smart, isa.tags) == (1, 2, 4, ("Last of her line",))
    assert isa.skills == (("Lore", "smart"), ("Will", "mighty"), ("Athletics", "deft"))


def test_every_skill_of_a_hero_has_an_attribute(table):
    expected = skills_by_name(
        {
            "mighty": "Command,Fighting,Physique,Rapport,Will",
            "deft": "Athletics,Disguise,Marksmanship,Stealth,Thievery,Wits",
            "smart": "Channeling,Engineering,Lore,Society,Survival,Tactics",
        }
    )
    ranks = ",".join(f"{skill}=2" for skill in expected)
    table(f"hero add Isa --veteran --skills {ranks}")
    isa = setting_up("commander isa --hero --at 0101 --for ana", table=table)["isa"]
    assert dict(isa.skills) == expected


def test_what_is_typed_for_a_hero_overrules_an_attribute_and_adds_to_their_skills():
    mira = setting_up(PIKES, f"{MIRA} --deft 1 --skills lore,influence", table=mustered_table())["mira"]
    assert (mira.mighty, mira.deft) == (3, 1)
    assert [mira.attribute_of(skill) for skill in ("Fighting", "Lore", "Influence")] == ["mighty", "smart", "mighty"]


def test_a_heros_whole_name_means_that_hero_unless_it_has_figures_of_its_own():
    placed = ("commander Mira --at 0305", "commander Tam --at 0110 --deft 1")
    field = duel(*placed, table=Table(players="Ana,Ben").with_heroes())
    assert (field["mira"].hero, field["mira"].mighty) == (True, 3)
    assert not field["tam-2"].hero


def test_units_and_heroes_are_in_one_war_at_a_time():
    table = mustered_table()
    field = setting_up(INFANTRY, MIRA, table=table)
    field.refused("commander mira --hero --at 0101 --for ben", "already in this war")
    field.refused("start --quick", "not the time")


def test_no_hero_commands_for_the_gm():
    field = setting_up(table=mustered_table())
    field.refused("commander mira --hero --at 0101 --for gm", "commands for a player")
    field("commander Mira --at 0101 --for gm")
    assert not field["mira-2"].hero


def test_a_hero_is_offered_to_a_player_with_no_commander_and_a_captain_to_the_gm():
    field = setting_up(PIKES, RIDERS, REARGUARD, MIRA, table=mustered_table())
    assert field.offered("commander") == ["Captain --at 0405 --for gm", "tam --at 0110 --for ben --hero"]


def test_a_hero_is_run_by_the_player_whom_they_command_for():
    war = setting_up(PIKES, MIRA, table=mustered_table()).war
    assert (war.player_of("mira"), war.player_of("tam")) == ("Ana", "")
