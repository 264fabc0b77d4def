from tests.domain.encounters.battle.field import band, enemy

DEFENDERS = enemy("Hob", "2,1"), enemy("Pell", "5,2")


def test_the_side_without_the_advantage_is_placed_first_and_along_one_edge(field):
    field.set_up(*DEFENDERS, enemy("Odo"), band("Wren"))
    field.refused("battle place wren 8,7", "placed first")
    field.refused("battle place odo 5,5", "one edge")
    field("battle place odo i1")
    assert field["odo"]["area"] == "i1"


def test_a_whole_empty_tile_separates_revealed_opponents(field):
    field.set_up(*DEFENDERS, band("Wren"))
    field.refused("battle place wren 9,5", "whole empty tile")
    field.refused("battle place wren a9 b9", "stands in one area")
    field("battle place wren 8,7 --facing nw")
    assert (field["wren"]["area"], field["wren"]["facing"]) == ("h7", "nw")
    assert not any(line.startswith("battle place") for line in field.offered)


def test_a_decoy_may_be_in_the_next_tile_but_not_in_an_opponents(field):
    field.set_up(*DEFENDERS, band("Wren"), kind="ambush")
    field.refused("battle place wren 6,3", "may not share a tile")
    field.refused("battle place wren a9 b9 c9", "has 2 decoys")
    field("battle place wren 9,5")
    assert field["wren"]["decoys"] == ["i5", "i5"]


def test_one_who_is_placed_again_may_move_to_another_edge(field):
    field.set_up(enemy("Hob", "e1"), band("Wren"))
    field("battle place hob e9")
    assert field["hob"]["area"] == "e9"


def test_the_referee_may_hand_the_advantage_over(field):
    field.set_up(enemy("Hob", "a1"), band("Wren"), kind="ambush")
    assert field.battle["advantage"] == "band"
    field("battle terms --advantage enemy")
    assert field["hob"]["area"] is None
    field.refused("battle place wren e5", "one edge")
    field("battle place wren e1")
    field.refused("battle place hob d2", "may not share a tile")


def test_listed_tiles_replace_the_edge_and_still_must_leave_the_other_side_room(field):
    field.set_up(enemy("Hob"), band("Wren"), enemy_tiles=["c", "w"])
    field.refused("battle place hob a1", "confined to c or w")
    field.refused("battle place hob e5", "leave the band no legal tile")
    field.refused("battle terms --enemy-tiles c", "no legal way")
    field("battle terms --enemy-tiles c --kind ambush", "battle place hob e5")
    assert field["hob"]["area"] == "e5"


def test_nobody_stands_in_a_wall(field):
    field.set_up(*DEFENDERS, band("Wren"), walls="h8")
    field.refused("battle place wren h8", "h8 is a wall")
    field.refused("battle terrain wall b1", "Hob is placed at b1")
    field("battle terrain wall a1")
    assert field.battle["map"][0] == "#........"


def test_in_a_clash_everyone_begins_aware_with_a_guard_and_no_defence(field):
    field.set_up(enemy("Hob"), band("Wren"))
    field("battle begin")
    assert [(field[id]["guard"], field[id]["defences"]) for id in field.order] == [(True, 0)] * 2
    assert field.battle["unaware"] is None
