"""warlog plays a side."""

import pytest

from tests.player import assert_replays
from tests.table import Table


def authors(table, since):
    return [each["by"] for each in table.json("log")["entries"] if each["entry"] > since]


@pytest.fixture
def duel():
    """It is the troll's turn, and Mira has no fate point."""
    table = Table("--option dice=table").with_heroes()
    table("skirmish start --heroes mira --no-map", "skirmish foe Troll --skills fighting=1,survival=4 --as-given")
    return table.set("mira.fate_points=0")


def test_it_plays_the_opposition_in_its_own_name_and_stops_for_the_players(duel):
    before = duel.snapshot()
    duel("auto")
    played = authors(duel, before[0])
    assert set(played) == {"(warlog)"}
    assert "Mira" in duel.json("next")["due"]
    duel.refused("auto", "other side")
    duel(f"undo {len(played)}")
    assert duel.snapshot() == before


def test_it_waits_while_a_hero_could_sway_a_blow_and_goes_on_when_told_to(duel):
    duel.set("mira.fate_points=2")("hero aspect mira concept Hardy")
    duel("skirmish attack mira --dice 'troll=++++ mira=0000'")
    duel("auto")
    assert duel.json("next")["due"].startswith("Mira must absorb")


def test_the_opposition_spends_a_fate_point_to_turn_a_fall_into_a_miss_and_then_waits(table):
    table.with_heroes()("hero aspect mira concept Hardy", "skirmish start --heroes mira --no-map")
    table("skirmish foe Rat --tier minion --cap 1 --physical 0 --aspect Slippery")
    table.set("autarch_fate_points=1", "turn=mira")("skirmish attack rat --dice 'mira=--00 rat=0000'", "auto")
    assert table.state["encounter"]["autarch_fate_points"] == 0
    assert "open for invokes" in table.json("next")["due"]


@pytest.mark.parametrize(("stretch", "exchange"), [("turn", 1), ("exchange", 2)])
def test_it_stops_at_the_end_of_a_stretch(table, stretch, exchange):
    table.with_heroes()("skirmish start --quick", f"auto {stretch} --side both")
    assert table.state["encounter"]["exchange"] == exchange
    assert table.world.encounter.turn.fresh


def test_a_fight_is_run_to_its_end_and_its_entries_replay(table):
    table.with_heroes()("skirmish start --quick", "auto --side both")
    assert table.state["encounter"] is None
    assert_replays(table)


def test_she_climbs_the_track_on_which_she_is_highest(table):
    table.with_heroes().set("year=3", "step=aftermath", "schemes.tracks.diplomacy=1")("auto")
    assert (table.world.autarch.plot.scheme.track, table.world.autarch.plot.scheme.level) == ("diplomacy", 2)
    table.refused("auto", "no choice to make")


def test_she_picks_the_conflict_that_the_heroes_are_worst_at(table):
    table("hero add Tam --veteran --skills rapport=5,thievery=4,command=4")
    table.set("disposition.lily-manor=-3", "step=aftermath")("season end --dice lily-manor=++++")
    [threat] = table.world.autarch.threats_to("lily-manor")
    table.attempt("auto")
    [picked] = table.world.autarch.threats_to("lily-manor")
    edges = {"skirmish": 0, "diplomacy": 5, "infiltration": 4, "warfare": 4}
    assert picked.conflict == max(edges, key=lambda conflict: threat.choices[conflict] - edges[conflict])
    assert picked.conflict != threat.conflict


def test_once_her_scheme_is_afoot_the_way_on_is_to_end_the_season(table):
    table.with_heroes().set("step=aftermath")("auto")
    assert "is afoot" in table.json("next")["due"]
    table.refused("auto", "season end")


def test_every_move_is_shown_unless_the_fight_is_run_to_its_end(table):
    table.with_heroes()("overworld start --quick", "mark before")
    assert " move " in table("auto exchange --side both")
    table("goto before")
    assert " move " not in table("auto --side both").replace("a move of", "")
