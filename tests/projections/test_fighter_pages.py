"""`show NAME` for someone who stands in a fight."""

import subprocess
import sys

import pytest

from tests.domain.encounters.battle.field import Field, band, enemy
from tests.program import warlog
from warlog.domain.encounters import KINDS


@pytest.fixture(autouse=True)
def wide_screen(monkeypatch, in_an_empty_folder):
    monkeypatch.setenv("COLUMNS", "400")


def facts(table, name):
    return table.json(f"show {name}")["page"]["facts"]


@pytest.mark.parametrize("kind", KINDS)
def test_everyone_in_every_kind_of_fight_has_figures_and_a_place(table, kind):
    if kind == "challenge":
        table.with_heroes().mission("conquest north-oaks", "mira")("challenge start")
    else:
        table(f"{kind} start --quick")
    names = table.world.encounter.names()
    assert names
    for id in names:
        page = facts(table, id)
        assert page.keys() & {"Physical", "Scores", "Movement"}, id
        assert facts(table, f"{id} --for players").keys() & {"Physical", "Scores", "Movement"}, id
    assert kind in ("challenge", "diplomacy") or any("At" in facts(table, id) for id in names)


def test_a_foe_has_its_skills_stunts_aspects_and_harm(table):
    table.with_heroes()("skirmish start --heroes mira --no-map")
    table("skirmish foe Troll --skills fighting=4,physique=2 --stunt powerful-attack --stunt Stench --aspect Hungry")
    table("harm troll 2 --why test", "skirmish absorb --box 2")
    page = facts(table, "troll")
    assert page["Skills"] == "Fighting +4, Physique +2"
    assert page["Aspects"] == "Hungry"
    assert page["Physical"] == "[1][x][3]"
    shown = table("show troll")
    assert "+2 when attacking with Fighting." in shown
    assert "Stench" in shown
    assert facts(table, "powerful-attack")["In this fight"] == "Troll"


def test_a_heros_page_adds_their_figures_in_the_fight_and_no_stunt_twice(table):
    table("hero add Mira --skills fighting=4", "hero stunt mira powerful-attack")
    assert "In this fight" not in table("show mira")
    table("skirmish start --heroes mira --no-map", "skirmish foe Troll", "harm mira 1 --why test", "skirmish absorb --box 1")
    assert facts(table, "mira")["Physical"] == "[x][2]"
    assert table("show mira").count("+2 when attacking") == 1


def test_a_commander_comes_with_their_force_and_a_unit_with_those_who_lead_it(table):
    table("warfare start --quick")
    war = table.world.encounter
    unit = next(iter(war.units.values()))
    commander = war.commander_of(war.forces[unit.force])
    assert unit.name in table(f"show {commander.id}")
    assert commander.name in table(f"show unit:{unit.kind}").split("In this fight")[1]


def test_an_unseen_enemy_has_no_figures_for_the_players():
    zorblat = enemy("Zorblat", "i1 i2", move=177, weapons=["glaive"])
    field = Field().begun(
        zorblat, band("Ann", "a9", "s"), kind="ambush", aggressor="enemy", weapons={"glaive": {"dice": 3, "damage": [1, 2, 3]}}
    )
    assert "move 177" in facts(field, "zorblat")["Scores"]
    assert facts(field, "stranger-1 --for players")["Scores"] == "unknown until it is seen"
    shown = field("show stranger-1 --for players").lower()
    assert not any(secret in shown for secret in ("zorblat", "177", "glaive"))
    assert field.attempt("show zorblat --for players")[0] != 0


def test_a_hotspot_is_shown_on_the_board(table):
    table.with_heroes()("battle start --hotspots 3 --heroes mira --enemies bandit=2 --kind check")
    table("battle add Garrick", "battle hotspot bridge mira garrick")
    assert table("show bridge").startswith(table("show encounter"))


def test_the_players_are_not_told_where_an_orb_looks(table):
    table("infiltration start --quick", "infiltration foe minim")
    assert facts(table, "minim")["Guard"] == "unaware"
    house = next(iter(table.world.encounter.house))
    table(f"infiltration place minim {house}", f"stunt orb-of-scrying {house} --as minim")
    assert "Scries" in facts(table, "minim")
    assert "Scries" not in facts(table, "minim --for players")


@pytest.mark.parametrize("line", ["show", "show mira"])
def test_a_plain_show_loads_no_fight_and_no_page_of_the_rulebook(line):
    warlog(
        "new a.warlog --name Highmoor --players Ana,Ben --seed 1",
        "hero add Mira --skills fighting=4",
        "hero stunt mira powerful-attack",
    )
    unwanted = ("warlog.domain.fate.", "warlog.domain.encounters.", "warlog.projections.sheets.book.foes")
    code = (
        f"import sys; from warlog.cli.main import main; assert main({line.split()}) == 0; "
        f"sys.exit(any(each.startswith({unwanted}) for each in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
