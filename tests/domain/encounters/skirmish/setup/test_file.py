import pytest

from tests.domain.encounters.skirmish.field import four_heroes
from warlog.projections.command_line import quoted


def test_every_mistake_in_a_file_is_reported_at_once(table):
    file = 'map = "S . _ ."\n[[foes]]\nname = "A"\nskills = "deceive=1"\n'
    for reason in ("map: The map's zone at 3,0 is cut off", "foes[1]: There is no skill"):
        table.refused(f"skirmish start --from {quoted(file)}", reason, status=2)


def test_a_file_places_a_foe_only_on_a_map_of_its_own():
    table = four_heroes()
    file = quoted('foes = [{name = "Troll", at = "1,0"}]')
    table.refused(f"skirmish start --from {file}", "only if the file has a map", status=2)


@pytest.mark.parametrize("map", ["S", ". .", "S S"])
def test_a_drawn_map_has_one_start_and_some_other_zone(table, map):
    file = quoted(f'map = "{map}"')
    table.refused(f"skirmish start --from {file}", "needs one S", status=2)


def test_quick_keeps_the_map_of_a_file():
    table = four_heroes()
    file = quoted('map = "S . ."')
    table(f"skirmish start --quick --from {file}")
    assert list(table.world.encounter.zones) == ["0,0", "1,0", "2,0"]
