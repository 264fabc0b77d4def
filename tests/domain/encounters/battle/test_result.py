import pytest

from tests.domain.encounters.battle.field import band, enemy
from warlog.domain.encounters.battle.events.endings import ResultFixed
from warlog.domain.encounters.battle.events.unmapped import Struggled

HOTSPOTS = ["bridge", "mill", "ford", "orchard", "gate"]


@pytest.mark.parametrize(
    ("holders", "winner", "days"),
    [
        ("band band band enemy enemy", "band", 1),
        ("band band band band enemy", "band", 2),
        ("enemy enemy enemy enemy enemy", "enemy", 3),
        ("band band enemy nobody nobody", "band", 1),
        ("band band enemy enemy nobody", None, 0),
    ],
)
def test_each_hotspot_beyond_the_majority_adds_a_day(field, holders, winner, days):
    field("battle start --hotspots 5")
    for hotspot, holder in zip(HOTSPOTS, holders.split(), strict=True):
        field(f"battle decree {hotspot} {holder}")
    result = field.event(ResultFixed)
    assert (result.winner, result.days) == (winner, days)


def test_an_engagements_losses_are_added_up_before_they_cost_stability(field):
    field.set("units.militia=2")
    field("battle start --hotspots 2 --units militia=2 --enemies bandit=2")
    for hotspot in HOTSPOTS[:2]:
        field(f"battle hotspot {hotspot}", "battle check --dice 6,6,4")
    assert (field.stronghold["units"], field.stronghold["stability"]) == ({}, -1)


def test_one_check_costs_a_faction_two_militia_and_one_stability(field):
    field.set("factions.gravewood.units.infantry=1", "factions.gravewood.units.militia=2")
    field("hero add Ysolde --skills fighting=3")
    sides = "--heroes ysolde --enemies infantry=1,militia=2 --against gravewood --in green-vale"
    field(f"battle start --kind check --stronger band {sides}")
    owner = field.state["regions"]["green-vale"]["owner"]
    field("battle check --dice 5,5,4")
    assert field.event(Struggled).check.target == 15
    result = field.event(ResultFixed)
    assert (result.winner, result.region, result.days) == ("band", "green-vale", 1)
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
    field.with_heroes()
    field("battle start --kind check --heroes wren,mira,tam --enemies bandit=1", "battle check --dice 6,6,6")
    field.refused("battle kill wren", "Wren is not out")
    field(*lines)
    assert (field.world.heroes["tam"].status, field.world.heroes["wren"].status) == (status, "free")
    assert not field.world.heroes["tam"].consequences


def test_a_leader_killed_in_a_battle_is_dead_for_good(field):
    field("battle start --kind check --units veteran=1 --enemies sdila=1")
    field("battle check --dice 1,2,2", "battle kill sdila")
    assert "sdila" in field.world.factions["gravewood"].dead_leaders
    field.refused("battle start --enemies sdila=1", "is dead")


def test_killing_the_autarch_wins_even_in_a_battle_that_stands_alone(field):
    field.with_heroes()
    field("battle start --kind check --enemies the-autarch=1 --heroes mira")
    field("battle check --dice 1,1,2", "battle kill autarch")
    assert "the-autarch" in field.world.empire.dead_leaders
    assert field.state["outcome"] == "victory"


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
