import pytest

from tests.domain.encounters.battle.field import band, enemy


def test_a_heros_scores_are_ten_and_a_skill(field):
    field.with_heroes()("battle start --heroes mira,wren")
    assert list(field["mira"]["scores"].values()) == [14, 11, 13, 13, 11, 11]
    assert list(field["wren"]["scores"].values()) == [10, 13, 12, 10, 14, 12]
    assert field["mira"]["weapons"] == ["sword", "bow", "unarmed"]
    field.refused("battle add --hero mira", "already in the battle")
    field.refused("battle start --heroes mira", "not the time")


@pytest.mark.parametrize(
    ("unit", "figures", "weapons"),
    [
        ("militia", [9, 8, 9, 8, 4], "spear"),
        ("infantry", [11, 8, 10, 11, 4], "sword"),
        ("archers", [8, 11, 10, 9, 4], "bow knife"),
        ("cavalry", [12, 8, 11, 12, 6], "lance"),
        ("catapults", [6, 10, 6, 10, 1], "engine"),
        ("cannons", [6, 12, 6, 11, 1], "engine"),
        ("battle-mages", [8, 13, 10, 8, 4], "spell"),
        ("pelakhar", [10, 10, 10, 10, 4], ""),
    ],
)
def test_a_unit_is_one_individual_that_goes_out_at_one_marker(field, unit, figures, weapons):
    field(f"battle start --enemies {unit}=1")
    assert [*list(field[unit]["scores"].values())[:4], field[unit]["speed"]] == figures
    assert field[unit]["weapons"] == [*weapons.split(), "unarmed"]
    assert field.world.encounter.roster[unit].profile.out_at == 1


def test_figures_can_be_overridden_for_one_individual(field):
    field("battle start", "battle add --figure militia --scores fight=12,out-at=3 --weapons bow")
    assert (field["militia"]["scores"]["fight"], field["militia"]["scores"]["move"]) == (12, 9)
    assert field["militia"]["weapons"] == ["bow", "unarmed"]


def test_no_more_units_are_committed_than_the_army_has(field):
    field.set("units.militia=2")
    field.refused("battle start --units militia=3", "only 2 militia")
    field.refused("battle start --against gravewood --enemies cannons=1", "no cannons")


def test_one_check_costs_a_faction_two_militia_and_one_stability(field):
    field.set("factions.gravewood.units.infantry=1", "factions.gravewood.units.militia=2")
    field("hero add Ysolde --skills fighting=3")
    sides = "--heroes ysolde --enemies infantry=1,militia=2 --against gravewood --in green-vale"
    field(f"battle start --kind check --stronger band {sides}")
    owner = field.state["regions"]["green-vale"]["owner"]
    told = field("battle check --dice 5,5,4")
    assert "13 +2 = 15" in told and "withdraws from Green Vale for 1 day" in told
    gravewood = field.state["factions"]["gravewood"]
    assert (gravewood["units"].get("militia"), gravewood["units"]["infantry"]) == (None, 1)
    assert (gravewood["stability"], field.state["regions"]["green-vale"]["owner"]) == (-1, owner)


def test_a_unit_that_surrenders_is_lost_and_one_that_escapes_goes_home(field):
    field.set("units.militia=3")
    levy = [band(name, at, figure="militia") for name, at in (("Al", "a1"), ("Bo", "a2"), ("Cy", "a3"))]
    field.begun(*levy, enemy("Hob", "i9"))
    field("battle leave", "battle surrender --side band", "battle release")
    assert (field.stronghold["units"], field.stronghold["stability"]) == ({"militia": 1}, -1)


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        (["battle finish"], "captive"),
        (["battle kill tam", "battle end failure"], "dead"),
        (["battle end success"], "free"),
    ],
)
def test_a_hero_who_is_out_is_captured_in_defeat_and_dies_only_if_the_table_says(field, lines, status):
    field.with_heroes()("battle start --kind check --heroes wren,mira,tam --enemies bandit=1")
    field("battle check --dice 6,6,6")
    field.refused("battle kill wren", "Wren is not out")
    field(*lines)
    assert (field.world.heroes["tam"].status, field.world.heroes["wren"].status) == (status, "free")
    assert not field.world.heroes["tam"].consequences


def test_a_leader_killed_in_a_battle_is_dead_for_good(field):
    field("battle start --kind check --units veteran=1 --enemies the-autarch=1")
    field("battle check --dice 1,2,2", "battle kill autarch")
    assert "the-autarch" in field.world.empire.dead_leaders


@pytest.mark.parametrize(
    ("line", "won"),
    [
        ("battle check --dice 3,3,3", True),
        ("battle check --out 0 --dice 6,6,6", False),
        ("battle end", False),
    ],
)
def test_only_a_win_is_a_missions_success(field, line, won):
    field.with_heroes().mission("conquest green-vale", "mira tam wren")
    field("battle start --kind check --enemies militia=2", line)
    assert field.state["mission"] is None
    assert (field.state["regions"]["green-vale"]["owner"] == "stronghold") is won


def test_a_missions_party_joins_the_band(field):
    field.with_heroes().mission("conquest green-vale", "mira tam wren")("battle start")
    assert list(field.battle["individuals"]) == ["mira", "tam", "wren"]


def test_a_heros_or_a_figures_whole_name_means_that_one(field):
    field.with_heroes()("battle start", "battle add Mira", "battle add bandit", "battle add Mir")
    assert (field["mira"]["side"], field["mira"]["scores"]["fight"]) == ("band", 14)
    assert field["bandit"]["weapons"] == ["spear", "unarmed"]
    assert (field["mir"]["side"], field["mir"]["scores"]["fight"]) == ("enemy", 10)
