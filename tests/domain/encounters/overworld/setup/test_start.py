from tests.domain.encounters.overworld.field import setting_up
from tests.table import Table
from warlog.domain.encounters.overworld.pieces.hexes import Lowered
from warlog.projections.command_line import quoted


def test_a_map_is_10_by_10_and_clear_unless_it_is_given():
    field = setting_up()
    assert field.war.map.rows == ("." * 10,) * 10
    field.refused("army --at 1101 --for gm", "runs from 0101 to 1010")


def test_a_map_is_at_most_99_by_99(table):
    table.refused("overworld start --size 100x4", "is 99", status=2)
    assert setting_up("army --at 9999 --for gm", start="--size 99x99")["raiders"].at == "9999"


def test_a_map_needs_room_for_both_sides(table):
    table.refused("overworld start --size 1x1", "a hex for each side")


def test_which_columns_are_lowered_can_be_typed():
    assert setting_up(start="--lowered-columns odd").war.map.lowered is Lowered.ODD


def test_a_player_who_is_called_gm_is_still_a_player():
    table = Table(players="GM,Ana").with_heroes()
    table("overworld start --quick")
    assert table.world.encounter.players == {"gm-2": "GM", "ana": "Ana"}


def test_a_war_is_made_up_or_read_and_not_both(table):
    table.refused("overworld start --quick --from 'rounds = 3'", "not both")


def test_a_written_map_takes_no_size(table):
    file = 'map = ". ."\nsize = "3x3"\n'
    table.refused(f"overworld start --from {quoted(file)}", "its own size")


def test_only_those_who_are_named_take_part():
    assert setting_up(start="--players ben").war.players == {"ben": "Ben"}


def test_a_war_is_offered_at_once_or_by_steps(table):
    assert {"overworld start --quick", "overworld start"} <= set(table.offered)
