from collections import Counter
from pathlib import Path

import pytest

from tests.domain.encounters.warfare.field import armed, battle, refusal, said, units, war, who
from tests.player import Player


def opened(start="", table=None):
    table = table or armed()
    table(f"warfare start {start}")
    return table


def enemies(table):
    return {each.id: each.tier for each in war(table).people() if not each.ours}


def test_the_opposition_is_a_lieutenant_for_each_hero_capped_at_the_difficulty():
    table = opened("--difficulty 5")
    assert enemies(table) == {"captain": "lieutenant", "captain-2": "lieutenant"}
    assert max(rank for _, rank in who(table, "captain").skills) == 5


def test_a_faction_sends_its_living_leaders_and_its_own_army():
    table = opened("--against sunriders")
    assert list(enemies(table)) == ["arban-the-swift", "taichu"]
    assert {unit.owner for unit in war(table).units.values()} == {"sunriders"}
    table("undo")
    table.set("factions.sunriders.dead_leaders=arban-the-swift")
    assert list(enemies(opened("--against sunriders", table))) == ["taichu", "hogel"]


def test_an_army_of_no_faction_is_twice_the_difficulty_and_half_infantry():
    table = opened()
    assert Counter(u.kind for u in war(table).units.values()) == {"infantry": 4, "archers": 4}
    assert "Half or more" in refusal(table, "warfare assign captain cavalry=1")
    table("warfare assign captain-2 cavalry=4", "warfare foe Voss")
    assert "has 8 units" in refusal(table, "warfare assign voss infantry=1")


@pytest.mark.parametrize(
    ("command", "start", "limit"),
    [(1, "", 3), (5, "", 5), (1, "--role defender", 4), (5, "--role defender", 6)],
)
def test_a_commander_leads_command_or_3_and_one_more_defending_the_capital(command, start, limit):
    table = armed(skills=f"command={command}")
    capital = next(each.id for each in table.world.held if each.capital_of)
    opened(f"{start} --in {capital}", table)
    assert f"can lead {limit}" in refusal(table, f"warfare assign odile militia={limit + 1}")
    table(f"warfare assign odile militia={limit}")
    assert units(table, "odile") == {"militia": limit}


def test_only_units_that_were_mustered_fight_and_none_under_two_commanders():
    table = opened()
    table("warfare assign odile cavalry=4")
    assert "no more cavalry" in refusal(table, "warfare assign tam cavalry=2")
    assert "no more sunriders" in refusal(table, "warfare assign tam sunriders=1")
    table("warfare assign odile cavalry=3", "warfare assign tam cavalry=2")
    assert units(table, "tam") == {"cavalry": 2}


def test_a_close_ally_lends_three_units_and_a_lesser_or_collapsed_one_none():
    table = armed().set("disposition.gravewood=5", "disposition.sunriders=4")
    opened("", table.set("disposition.lily-manor=6", "factions.lily-manor.collapsed=yes"))
    assert "from Gravewood" in said(table, "warfare assign odile gravewood.archers=2,militia=1")
    for lent in ("gravewood.cavalry=2", "sunriders.infantry=1", "lily.infantry=1"):
        assert "lends no more" in refusal(table, f"warfare assign tam {lent}")


def test_a_bitter_enemy_lends_to_the_empire_alone():
    table = opened("--against empire", armed().set("disposition.gravewood=-4"))
    table("warfare dismiss the-subtect", "warfare assign micus gravewood.cavalry=3")
    assert "lends no more" in refusal(table, "warfare assign micus gravewood.cavalry=4")
    table("warfare end failure", "warfare start --against sunriders")
    assert "lends no more" in refusal(table, "warfare assign taichu gravewood.cavalry=1")


def test_the_sides_lay_15_zones_in_turn_from_the_strategic_zone_and_none_behind_it():
    table = opened()
    table("warfare assign")
    assert "comes first" in refusal(table, "warfare lay 1,1")
    assert "The attacker lays zone 2" in table("warfare lay 0,0")
    assert "behind" in refusal(table, "warfare lay 0,-1")
    assert "share an edge" in refusal(table, "warfare lay 1,1")
    assert "The defender lays zone 3" in table("warfare lay -1,0")
    table("warfare lay")
    assert len(war(table).zones) == 15
    assert "complete" in refusal(table, "warfare lay 0,5")


def test_the_defender_has_four_obstacles():
    table = opened()
    table("warfare lay 0,0", *["warfare obstacle 0,0 Ditch"] * 4)
    assert "all are down" in refusal(table, "warfare obstacle 0,0 Ditch")


def test_each_burned_invoke_adds_a_zone_or_an_obstacle_before_forces_are_placed():
    table = armed()
    table("aspect add Scouted --invokes 3", "warfare start", "warfare assign", "warfare lay")
    assert "behind" in refusal(table, "warfare burn scouted 0,-1")
    table("warfare burn scouted 0,5", "warfare burn scouted 0,5 --obstacle Stakes")
    assert (len(war(table).zones), war(table).zones["0,5"].obstacles) == (16, ("Stakes",))
    table("warfare place odile 0,5")
    assert "placed" in refusal(table, "warfare burn scouted 0,6")


def test_attackers_are_placed_first_at_4_or_more_and_defenders_within_2():
    table = opened()
    table("warfare assign", "warfare lay")
    assert "placed first" in refusal(table, "warfare place captain 0,0")
    assert "may start in" in refusal(table, "warfare place odile 0,3")
    table("warfare place odile 0,4", "warfare place tam 0,4")
    assert "may start in" in refusal(table, "warfare place captain 0,3")
    assert "Exchange 1" in table("warfare place captain 0,2", "warfare place captain-2 0,0")
    table("warfare pass")
    table.refused("warfare assign odile militia=1")


def test_on_a_shallow_map_attackers_start_in_the_farthest_zones():
    assert "may start in 0,2" in refusal(battle("militia=1", "militia=1"), "warfare place odile 0,1")


def test_a_side_with_no_unit_to_field_loses_at_once_even_behind_a_rampart():
    table = armed().set(*(f"units.{kind}=0" for kind in armed().stronghold["units"]))
    table.set("regions.echo-lake.rampart=castle")
    told = said(table, "warfare start --role defender --in echo-lake")
    assert "The defender has no unit to field" in told
    assert war(table) is None


def test_a_rampart_guards_its_region_unless_a_threat_has_silenced_it():
    table = armed().set("regions.echo-lake.rampart=keep")
    assert war(opened("--role defender --in echo-lake", table)).rampart.zone == "0,0"
    table("undo")
    table.set("step=upkeep", "blocked=echo-lake")
    assert war(opened("--role defender --in echo-lake", table)).rampart is None


def test_a_file_has_all_its_mistakes_reported_at_once():
    Path("bad.toml").write_text(
        'MAP = ".\\nS"\n[[Forces]]\ncommander = "odile"\nunits = "militia=9"\n[[Forces]]\ncommander = "nobody"\n'
    )
    told = refusal(armed(), "warfare start --from bad.toml", status=2)
    assert all(part in told for part in ("3 mistakes", "top row", "can lead 5", "'nobody'"))


def test_karraq_alone_leads_what_lily_manor_lends():
    table = opened("", armed().set("disposition.lily-manor=5"))
    assert "Karraq leads the units" in refusal(table, "warfare assign tam lily.archers=1")
    assert "leads only" in refusal(table, "warfare assign karraq cavalry=1")
    table("warfare assign")
    lent = [unit.force for unit in war(table).units.values() if unit.owner == "lily-manor"]
    assert lent == ["karraq"] * 3
    assert (who(table, "karraq").side, who(table, "karraq").purse) == ("stronghold", "odile")
    Player(table, 1, sensible=0.8).finish_encounter(careful=0.05)


def test_karraq_leads_the_loan_to_the_empire_too():
    table = opened("--against empire", armed().set("disposition.lily-manor=-4"))
    assert who(table, "karraq").side == "autarch"
    assert sum(units(table, "karraq").values()) == 3


def test_once_karraq_is_dead_anyone_leads_the_loan():
    table = armed().set("disposition.lily-manor=5", "factions.lily-manor.dead_leaders=karraq")
    opened("", table)("warfare assign tam lily.archers=1")
    assert "karraq" not in war(table).characters
    assert units(table, "tam") == {"archers": 1}
