import pytest

from tests.table import Table, command
from warlog.content.library import Library
from warlog.domain.core.errors import Refused
from warlog.domain.fate.party import party_for
from warlog.domain.model.game import Game
from warlog.domain.play import play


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
    (empty := tmp_path / "empty.txt").write_text("")
    Table().refused(f"{line} '{empty}'", "is empty", status=2)


def test_a_maps_short_first_row_is_the_one_that_is_blamed(tmp_path):
    (map := tmp_path / "map.txt").write_text("..\n...\n...\n")
    said = Table().refused(f"overworld start --map '{map}'", status=2)
    assert "line 1: this row has 2 hexes, and the map is 3 wide." in said
    assert "line 2" not in said
