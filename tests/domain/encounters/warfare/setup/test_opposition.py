from pathlib import Path

from tests.domain.encounters.warfare.field import armed, opened, siege, war, who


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
    opened("--against sunriders", table)
    assert list(enemies(table)) == ["taichu", "hogel"]


def test_a_dismissed_commanders_units_go_back_and_a_dismissed_champion_is_released():
    table = opened("--against crescent-hold --heroes odile")
    [commander] = enemies(table)
    table("warfare foe Ash", f"warfare attach ash {commander}", "warfare dismiss ash")
    assert war(table).champions == {}
    table(f"warfare dismiss {commander}")
    assert war(table).units == {}
    assert "warfare foe Warlord" in table.offered


def test_the_rampart_and_a_wing_can_be_left_out_too():
    table = siege("infantry=2", table=armed(stunts="battle-master"))
    table("stunt battle-master infantry")
    table("warfare dismiss keep", "warfare dismiss odiles-wing")
    assert (war(table).rampart, list(war(table).forces)) == (None, ["odile", "voss"])


def test_a_lenders_commander_who_is_in_the_file_does_not_come_twice():
    Path("karraq.toml").write_text('[[foes]]\nname = "karraq"\n')
    table = opened("--against empire --from karraq.toml", armed().set("disposition.lily-manor=-4"))
    assert list(enemies(table)) == ["karraq"]
