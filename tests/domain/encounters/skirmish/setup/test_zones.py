from tests.domain.encounters.skirmish.field import ROW, four_heroes
from tests.domain.fate.fights import who
from tests.table import Table
from warlog.domain.encounters.skirmish.setup.zones import who_lays_next


def test_ten_zones_are_laid_in_turn_and_then_hero_start(table):
    table.with_heroes()("skirmish start", "skirmish oppose boss")
    table(ROW[0])
    assert who_lays_next(table.world.encounter) == "The spotlight player"
    table.refused("skirmish lay 1,1", "share an edge")
    table.refused("skirmish lay 0,0", "already a zone")
    table(ROW[1])
    assert who_lays_next(table.world.encounter) == "The Autarch player"
    table(*ROW[2:])
    assert who_lays_next(table.world.encounter) == "The spotlight player"
    table.refused("skirmish lay 0,1 --obstacle Mud", "begins with no obstacle")
    table("skirmish lay 0,1")
    table.refused("skirmish place boss 0,1", "anywhere but Hero Start")
    table.refused("skirmish place mira 3,0", "Heroes start in")
    table("skirmish place boss 0,0")
    assert who(table)["zone"] == "0,1"
    assert table.state["encounter"]["exchange"] == 1


def test_four_cards_at_most_have_an_obstacle_and_all_must_be_laid(table):
    table("skirmish start")
    table.refused("skirmish obstacles A B C D E", "4 cards at most")
    table("skirmish obstacles Mud", *ROW[:9])
    table.refused(ROW[9], "Only cards with obstacles")
    table("undo encounter", "skirmish start", *(f"{line} --obstacle Mud" for line in ROW[:4]))
    table.refused(f"{ROW[4]} --obstacle Mud", "4 cards at most")


def test_the_rest_of_a_map_and_the_foes_places_can_be_made_up():
    table = four_heroes()
    table("skirmish start", "skirmish oppose group", "skirmish obstacles Mud", *ROW[:3])
    table.refused("skirmish place", "map is not complete")
    table("skirmish lay", "skirmish place")
    zones = table.state["encounter"]["zones"].values()
    assert len(zones) == 11
    assert [zone["obstacles"] for zone in zones if zone["obstacles"]] == [["Mud"]]
    assert table.state["encounter"]["exchange"] == 1


def test_every_obstacle_at_sightrock_is_water():
    table = Table().with_heroes().mission("conquest sightrock", "mira")
    table("skirmish start --quick")
    assert {zone.obstacles for zone in table.world.encounter.zones.values()} == {(), ("Water",)}


def test_the_cards_are_dealt_before_the_first_zone_and_no_zone_is_laid_after_the_last(table):
    table("skirmish start", ROW[0])
    table.refused("skirmish obstacles Mud", "before any zone is laid")
    table.refused("skirmish lay --name Ford", "Say where")
    table("skirmish lay")
    table.refused("skirmish lay 9,9", "map is complete")


def test_the_next_card_with_an_obstacle_is_offered(table):
    table("skirmish start", "skirmish obstacles Mud")
    assert "skirmish lay 0,0 --obstacle Mud" in table.offered
