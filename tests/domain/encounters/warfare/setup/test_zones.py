from tests.domain.encounters.warfare.field import armed, opened, war
from warlog.domain.encounters.warfare.setup.zones import who_lays_next
from warlog.domain.fate.events import ZoneLaid


def test_the_sides_lay_15_zones_in_turn_from_the_strategic_zone_and_none_behind_it():
    table = opened()
    table("warfare assign")
    table.refused("warfare lay 1,1", "comes first")
    table("warfare lay 0,0")
    assert who_lays_next(war(table)) == "The attacker"
    table.refused("warfare lay 0,-1", "behind")
    table.refused("warfare lay 1,1", "share an edge")
    table("warfare lay -1,0")
    assert who_lays_next(war(table)) == "The defender"
    table("warfare lay")
    assert len(war(table).zones) == 15
    table.refused("warfare lay 0,5", "map is complete")


def test_the_defender_has_four_obstacles():
    table = opened()
    table("warfare lay 0,0", *["warfare obstacle 0,0 Ditch"] * 4)
    table.refused("warfare obstacle 0,0 Ditch", "all are down")


def test_each_burned_invoke_adds_a_zone_or_an_obstacle_before_forces_are_placed():
    table = armed()
    table("aspect add Scouted --invokes 3", "warfare start", "warfare assign", "warfare lay")
    table.refused("warfare burn scouted 0,-1", "behind")
    table("warfare burn scouted 0,5", "warfare burn scouted 0,5 --obstacle Stakes")
    assert len(war(table).zones) == 16
    assert war(table).zones["0,5"].obstacles == ("Stakes",)
    table("warfare place odile 0,5")
    table.refused("warfare burn scouted 0,6", "ground is fixed")


def test_burning_waits_for_the_map_and_is_then_offered():
    table = armed()
    table("aspect add Scouted --invokes 3", "warfare start", "warfare assign")
    table.refused("warfare burn scouted 0,0", "once the map is complete")
    table("warfare lay")
    burns = [line for line in table.offered if line.startswith("warfare burn")]
    table(*burns)
    assert len(war(table).zones) == 16
    assert table.event(ZoneLaid).zone.obstacles[-1] == "Stakes"


def test_an_obstacle_is_offered_for_the_zone_that_was_laid_last():
    table = opened()
    table("warfare lay 0,0", "warfare lay 0,1")
    assert "warfare obstacle 0,1 Woods" in table.offered
