"""What every kind of encounter shares: how it opens, who may be fielded, and how it ends."""

import pytest

from tests.table import Table, command
from warlog.content.library import Library
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import recording
from warlog.domain.fate.party import party_for
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Result
from warlog.domain.play import play
from warlog.domain.rules.missions.aftermath import settle_mission
from warlog.domain.rules.missions.picks import Picks


def with_tam_taken_out():
    table = Table().with_heroes().mission("conquest green-vale", "mira tam wren")
    game = Game(table.world, Library())
    mira, tam, wren = party_for(game, ())
    game.world.mission.party = (mira, tam.but(out=True), wren)
    return game


@pytest.mark.parametrize("kind", ["battle", "overworld"])
def test_a_quick_set_up_leaves_behind_a_hero_whom_the_challenges_took_out(kind):
    game = with_tam_taken_out()
    play(game, command(f"{kind} start --quick"))
    assert game.world.encounter.names().keys() & game.world.heroes.keys() == {"mira", "wren"}


@pytest.mark.parametrize("line", ["battle add --hero tam", "overworld commander tam --hero --at 0101"])
def test_a_hero_whom_the_challenges_took_out_cannot_be_fielded(line):
    game = with_tam_taken_out()
    play(game, command(f"{line.split()[0]} start"))
    with pytest.raises(Refused, match="Tam was taken out earlier"):
        play(game, command(line))


def test_only_a_free_hero_of_the_party_can_be_fielded(table):
    table.with_heroes().set("wren.status=dead").mission("conquest green-vale", "mira")("battle start")
    table.refused("battle add --hero tam", "not on this mission")
    table.refused("battle add --hero wren", "Wren is dead")


def test_a_missions_conflict_is_of_its_own_kind_and_stakes_and_waits_for_the_start(table):
    table.with_heroes()("mission plan conquest north-oaks")
    table.set("step=prepare")("mission party mira")
    table.refused("skirmish start", "have not set out")
    table("mission start")
    table.refused("warfare start", "conflict is skirmish")
    table.refused("skirmish start --difficulty 1", "The mission gives")


def test_a_conflict_that_was_played_here_keeps_its_result(table):
    table.with_heroes().mission("heist lily", "wren")("infiltration start --quick", "infiltration end success")
    table.refused("infiltration start", "has been played")
    table.refused("mission end failure", "was a success")
    table.refused("mission end --captured wren", "cannot be typed")


def test_a_typed_result_breaks_the_conflict_off(table):
    table.with_heroes().mission("conquest north-oaks", "mira")("skirmish start --quick", "mission end success")
    assert table.state["encounter"] is None
    assert table.state["regions"]["north-oaks"]["owner"] == "stronghold"


def test_those_killed_on_a_mission_stay_dead_and_only_the_living_earn_rest(table):
    table.with_heroes().mission("heist gravewood", "mira tam")
    game = Game(table.world, Library())
    with recording([]):
        settle_mission(game, game.world.mission, Result(success=False, killed=("tam", "sdila")), Picks())
    heroes = [game.world.heroes[id] for id in ("mira", "tam")]
    assert [hero.status for hero in heroes] == ["free", "dead"]
    assert [hero.waiting_advances for hero in heroes] == [1, 0]
    assert game.world.factions["gravewood"].dead_leaders == ["sdila"]


@pytest.mark.parametrize("kind", ["skirmish", "infiltration", "diplomacy", "warfare", "overworld"])
def test_only_a_tile_battle_can_end_with_no_result(kind):
    table = Table().with_heroes()
    table(f"{kind} start --quick")
    table.refused(f"{kind} end", "RESULT: say how it went, with success or failure", status=2)


@pytest.mark.parametrize("kind", ["battle", "overworld"])
def test_the_strongholds_role_is_typed_alike(kind):
    table = Table()
    table(f"{kind} start --quick --role defender")
    assert not table.world.encounter.stakes.attacking


def test_a_defending_band_is_not_the_aggressor():
    table = Table()
    table("battle start --quick --role defender")
    assert table.state["encounter"]["advantage"] == "enemy"


@pytest.mark.parametrize("line", ["battle start --from", "overworld start --from", "overworld start --map"])
def test_an_empty_file_is_refused_and_not_read_as_no_file(line, tmp_path):
    empty = tmp_path / "empty.txt"
    empty.write_text("")
    Table().refused(f"{line} '{empty}'", "is empty", status=2)


def test_a_maps_short_first_row_is_the_one_that_is_blamed(tmp_path):
    map = tmp_path / "map.txt"
    map.write_text("..\n...\n...\n")
    said = Table().refused(f"overworld start --map '{map}'", "this row has 2 hexes", status=2)
    assert "line 1: this row has 2 hexes, and the map is 3 wide." in said
    assert "line 2" not in said
