from tests.domain.encounters.warfare.field import EVEN, advantages, armed, battle, latest_check, siege, totals, who
from warlog.domain.fate.events import Struck


def test_a_champion_moves_with_the_force_and_takes_only_heroic_actions():
    table = battle("militia=5", "militia=1", road=4, champions=["tam"])
    table("warfare move 0,2", "warfare pass")
    assert who(table, "tam").zone == "0,2"
    table.refused("warfare clash", "only heroic actions")
    table.refused("warfare move 0,1", "moves only with the force")
    table.refused("warfare advantage Wedge --unit militia", "leads no units")
    table('warfare attack voss --ok --dice "tam=+4 voss=0"')
    assert totals(table) == (6, 2)
    assert who(table, "voss").marked == (("physical", 2),)


def test_a_shot_at_a_character_is_met_with_athletics_and_the_range():
    table = battle("militia=1", "militia=1", voss_at="0,0")
    table(f"warfare attack voss {EVEN}")
    assert totals(table) == (2, 3)


def test_units_lend_their_skill_to_an_advantage_and_shoot_it_against_the_distance():
    table = battle("archers=3,infantry=1", "militia=1", road=4, voss_at="0,0")
    table("warfare advantage Smoke --unit archers --in 0,0 --dice odile=+1")
    assert totals(table) == (4, 3)
    table("undo", "warfare advantage Wedge --unit infantry --ok --dice odile=0")
    assert totals(table) == (5, 2)
    assert advantages(table) == {"Wedge": 2}
    table('warfare remove wedge --skill command --ok --dice "voss=+2 odile=0"')
    assert advantages(table) == {}


def test_engineering_attacks_a_rampart_from_next_door_capped_at_its_rank():
    table = siege("infantry=1")
    table.refused("warfare breach", "next to the rampart")
    table("warfare move 0,1")
    assert "warfare breach" in table.offered
    table('warfare breach --ok --dice "odile=+4 keep=-4"')
    assert latest_check(table).actor.skill == "engineering"
    assert table.event(Struck).stress == 3


def test_units_lay_an_advantage_only_within_their_range():
    table = battle("archers=1", "militia=1", road=6)
    table.refused("warfare advantage Smoke --unit archers --in 0,0", "range of 4")
    table("warfare advantage Smoke --unit archers --dice odile=0")
    assert totals(table) == (1, 2)


def test_a_breach_needs_a_rampart_and_a_way_to_harm_it():
    battle("infantry=1", "infantry=1").refused("warfare breach", "No rampart stands")
    table = siege("infantry=1", table=armed(stunts="hailstorm"))
    table.refused("warfare breach --stunt hailstorm", "and an earthquake can harm")
