import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from tests.domain.encounters.battle.field import Field, band, enemy
from warlog.domain.encounters.battle.scenario import Recruit, Scenario
from warlog.projections.command_line import quoted

DEFENDERS = enemy("Hob", "2,1"), enemy("Pell", "5,2")


def test_an_individual_has_tens_speed_four_sight_three_and_bare_hands(field):
    field("battle start", "battle add Hob")
    hob = field["hob"]
    assert list(hob["scores"].values()) == [10] * 6
    assert (hob["speed"], hob["sight"], hob["hits"], hob["weapons"]) == (4, 3, 10, ["unarmed"])
    field.refused("battle begin", "The band has nobody yet")


def test_the_side_without_the_advantage_is_placed_first_and_along_one_edge(field):
    field.set_up(*DEFENDERS, enemy("Odo"), band("Wren"))
    field.refused("battle place wren 8,7", "placed first")
    field.refused("battle place odo 5,5", "one edge")
    field("battle place odo i1")
    assert field["odo"]["area"] == "i1"


def test_a_whole_empty_tile_separates_revealed_opponents(field):
    field.set_up(*DEFENDERS, band("Wren"))
    field.refused("battle place wren 9,5", "whole empty tile")
    field("battle place wren 8,7 --facing nw")
    assert (field["wren"]["area"], field["wren"]["facing"]) == ("h7", "nw")


def test_a_decoy_may_be_in_the_next_tile_but_not_in_an_opponents(field):
    field.set_up(*DEFENDERS, band("Wren"), kind="ambush")
    field.refused("battle place wren 6,3", "may not share a tile")
    field.refused("battle place wren a9 b9 c9", "has 2 decoys")
    field("battle place wren 9,5")
    assert field["wren"]["decoys"] == ["i5", "i5"]


def test_the_referee_may_hand_the_advantage_over(field):
    field.set_up(enemy("Hob", "a1"), band("Wren"), kind="ambush")
    assert field.battle["advantage"] == "band"
    assert "Hob must be placed again" in field("battle terms --advantage enemy")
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


def test_in_a_clash_everyone_begins_aware_with_a_guard_and_no_defence(field):
    field.set_up(enemy("Hob"), band("Wren"))("battle begin")
    assert [(field[id]["guard"], field[id]["defences"]) for id in field.order] == [(True, 0)] * 2
    assert field.battle["unaware"] is None


def test_hits_are_full_at_the_start_and_one_marker_has_healed_for_each_day(field):
    field.set_up(enemy("Hob", markers=2), band("Wren", markers=1), days_rested=1)
    assert [(field[id]["hits"], field[id]["markers"]) for id in field.order] == [(10, 1), (10, 0)]


def test_a_pack_changes_weapons_keywords_and_figures():
    pack = """
    battle_ranges.thrown = { free = 1, furthest = 2 }
    battle_weapons.sling = { range = "thrown" }
    battle_figures.individual = { speed = 5 }
    """
    field = Field(f"--pack {quoted(pack)}")
    field.begun(band("Odo", "a1", "e", weapons=["sling"]), enemy("Hob", "g1"))
    assert field["odo"]["speed"] == 5
    refusal = field.refused("battle attack hob")
    assert "out of range: the distance is 6, and the range of the sling is 2" in refusal


def test_every_mistake_in_a_file_is_reported_at_once(field):
    shapes = 'KIND = "Ambush"\nmap = "..."\nescape = ["x"]\n[[band]]\nfight = "good"\nname = "A"'
    field.refused(f"battle start --from {quoted(shapes)}", "3 mistakes", status=2)
    names = 'band = [{hero = "nobody"}, {name = "A", weapons = ["fork"]}]\n'
    said = field.refused(f"battle start --from {quoted(names)}", status=2)
    assert "band[1]: There is no hero" in said and "band[2]: There is no weapon" in said


words = st.sampled_from(["ambush", "massacre", "e5", "a1", "c", "n", "bow", "militia", "band", "?"])
plain = words | st.integers(-1, 12) | st.booleans() | st.lists(words, max_size=3)
recruits = st.dictionaries(st.sampled_from(list(Recruit.model_fields)), plain, max_size=2)
sides = st.lists(recruits.map(lambda more: {"name": "Hob"} | more), max_size=2)
terms = st.dictionaries(st.sampled_from(list(Scenario.model_fields)), plain, max_size=2)


@pytest.fixture(scope="module")
def shared():
    return Field()


@given(terms, sides, sides)
def test_any_file_is_played_or_turned_down_in_words(shared, terms, ours, theirs):
    text = tomli_w.dumps({"band": ours, "enemy": theirs} | terms)
    status, _, said = shared.attempt(f"battle start --quick --dry-run --from {quoted(text)}")
    assert status in (0, 1, 2) and bool(said) == bool(status)
