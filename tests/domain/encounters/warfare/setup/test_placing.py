from tests.domain.encounters.warfare.field import battle, opened, war


def test_attackers_are_placed_first_at_4_or_more_and_defenders_within_2():
    table = opened()
    table("warfare assign", "warfare lay")
    table.refused("warfare place captain 0,0", "placed first")
    table.refused("warfare place odile 0,3", "may start in")
    table("warfare place odile 0,4", "warfare place tam 0,4")
    table.refused("warfare place captain 0,3", "may start in")
    table("warfare place captain 0,2", "warfare place captain-2 0,0")
    assert war(table).exchange == 1
    table("warfare pass")
    table.refused("warfare assign odile militia=1", "not the time for")


def test_on_a_shallow_map_attackers_start_in_the_farthest_zones():
    table = battle("militia=1", "militia=1")
    table.refused("warfare place odile 0,1", "may start in 0,2")


def test_only_a_waiting_force_is_placed_and_only_on_a_complete_map():
    table = opened()
    table.refused("warfare place", "map is not complete")
    table("warfare lay")
    table.refused("warfare place odile", "leads no units")
    table("warfare assign", "warfare place")
    table.refused("warfare place", "No force is waiting")
