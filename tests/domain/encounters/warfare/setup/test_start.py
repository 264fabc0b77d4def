from pathlib import Path

import pytest

from tests.domain.encounters.warfare.field import armed, conquest, foe, force, opened, siege, units, war, who
from tests.player import Player
from tests.table import Table


def test_a_rampart_guards_its_region_unless_a_threat_has_silenced_it():
    table = armed().set("regions.echo-lake.rampart=keep")
    opened("--role defender --in echo-lake", table)
    assert war(table).rampart.zone == "0,0"
    table("undo")
    table.set("step=upkeep", "blocked=echo-lake")
    opened("--role defender --in echo-lake", table)
    assert war(table).rampart is None


def test_a_file_has_all_its_mistakes_reported_at_once():
    Path("bad.toml").write_text(
        'MAP = ".\\nS"\n[[Forces]]\ncommander = "odile"\nunits = "militia=9"\n[[Forces]]\ncommander = "nobody"\n'
    )
    table = armed()
    for reason in ("3 mistakes", "top row", "can lead 5", "'nobody'"):
        table.refused("warfare start --from bad.toml", reason, status=2)


def test_a_castle_has_armor_10_and_two_slots():
    castle = who(siege("cannons=1", region="north-ridge"), "castle")
    assert castle.rank("armor") == 10
    assert castle.physical == 3
    assert castle.slots == ("minor", "major")
    assert len(castle.aspects) == 2


def test_the_stronghold_attacks_in_a_conquest_and_defends_against_a_threat_unless_told():
    table = conquest("maplewood")
    table("warfare start")
    assert war(table).attacker == "stronghold"
    table = armed()
    table("threat add echo-lake warfare 3")
    table.mission("threat echo-lake", "odile")("warfare start")
    assert war(table).attacker == "autarch"
    table("undo", "warfare start --role attacker")
    assert war(table).attacker == "stronghold"


def test_units_mustered_this_season_fight_after_the_challenges():
    table = Table().with_heroes().upkeep(food="6,6")
    table.refused("muster infantry", "Barracks")
    table.set("built.barracks=yes")("muster infantry --count 2")
    table.mission("conquest maplewood", "tam")("challenge start")
    Player(table, 1, sensible=1).finish_encounter()
    table("warfare start", "warfare assign tam infantry=2")
    assert units(table, "tam") == {"infantry": 2}


def test_a_rampart_does_not_serve_those_who_do_not_hold_its_region():
    table = opened("--role defender --against empire --in upper-reach")
    assert war(table).rampart is None


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        ("--bound odile", "--bound is for Run the Gauntlet"),
        ("--foes run-the-gauntlet --role defender", "the Stronghold is the attacker"),
    ],
)
def test_only_a_gauntlet_binds_heroes_and_they_always_attack(start, reason):
    armed().refused(f"warfare start {start}", reason)


def test_a_gauntlet_takes_no_map_from_a_file():
    Path("map.toml").write_text('map = "S."')
    armed().refused("warfare start --foes run-the-gauntlet --from map.toml", "a map of its own", status=2)


def test_a_foe_whom_the_file_places_is_first_given_units_and_the_rest_can_be_made_up():
    Path("voss.toml").write_text('map = "S.."\n' + foe("Voss") + 'at = "1,0"\n')
    table = opened("--from voss.toml --quick")
    assert len(war(table).zones) == 3
    assert who(table, "voss").zone == "1,0"
    assert who(table, "odile").zone == "2,0"
    assert units(table, "voss").total() == 4


def test_a_files_places_count_only_with_its_own_map():
    Path("odile.toml").write_text(force("odile", "militia=1", "0,4"))
    table = opened("--from odile.toml")
    assert units(table, "odile") == {"militia": 1}
    assert who(table, "odile").zone == ""
