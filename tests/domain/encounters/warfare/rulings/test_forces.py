"""People who come to a battle, leave it or change their part, and whose turn it is."""

import pytest

from tests.domain.encounters.warfare.field import (
    BOTH,
    awaited,
    battle,
    ending,
    force,
    opened,
    siege,
    totals,
    units,
    war,
    who,
    wins,
)


def under_way(**more):
    """Odile has passed, far from Voss, and it is his turn."""
    table = battle("cavalry=2", "infantry=2", road=5, **more)
    table("warfare pass")
    return table


def commander(table, force):
    return war(table).forces[force].commander


def test_a_late_foe_joins_a_force_unless_they_bring_units_or_are_put_elsewhere():
    table = under_way()
    table("warfare foe Ogre", "warfare foe Kell --units extra.cavalry=2", "warfare foe Orm --at 0,1")
    assert war(table).champions == {"ogre": "voss"}
    assert (units(table, "kell"), who(table, "kell").zone) == ({"cavalry": 2}, "0,0")
    assert (bool(units(table, "orm")), who(table, "orm").zone) == (True, "0,1")
    assert war(table).waiting == ["ogre", "kell", "orm"]


def test_a_late_giant_is_its_own_force_and_its_skills_are_its_figures():
    table = under_way()
    table("warfare foe po --at 0,4")
    table.set("po.skills.armor=7", "turn=odile")("warfare clash po --dice '0 0'")
    assert totals(table) == (4, 7)
    table("harm po 40 --why test", "ok")
    assert war(table).units["po"].lost
    assert not war(table.set("po.out=no")).units["po"].lost


def test_a_late_hero_comes_at_the_attackers_rear_with_their_units():
    table = under_way().set("odile.zone=0,3")
    table("warfare enter tam --units archers=2")
    assert (units(table, "tam"), who(table, "tam").zone) == ({"archers": 2}, "0,4")


@pytest.mark.parametrize("line", ["warfare dismiss odile", "set odile.status=dead --why test"])
def test_a_novice_leads_the_units_of_a_hero_who_leaves_until_the_hero_is_back(line):
    table = under_way()
    table(line)
    assert (commander(table, "odile"), war(table).fallen) == ("novice", [])
    table.set("odile.status=free")("warfare enter odile")
    assert (commander(table, "odile"), who(table, "odile").zone, who(table, "novice").out) == ("odile", "0,4", True)
    assert "odile" not in war(table).waiting


def test_in_the_set_up_a_dead_heros_units_go_back_and_the_last_heros_death_ends_the_battle():
    table = battle("cavalry=2", "infantry=1", start=BOTH, more=force("tam", "archers=1", "0,2"))
    assert "odile" not in war(table.set("odile.status=dead")).forces
    assert war(table).actor == "voss"
    assert ending(table.set("tam.status=captive"))[0] is False


def test_a_hero_who_is_back_in_the_set_up_needs_a_part_again():
    table = opened(f"{BOTH} --quick")
    table("warfare dismiss odile", "warfare enter odile")
    assert [each.id for each in war(table).unassigned] == ["odile"]


def test_a_commander_is_put_down_with_the_force_and_a_champion_only_beside_one():
    table = under_way(champions=["tam"]).set("forces.odile.zone=0,1")
    assert who(table, "tam").zone == "0,1"
    table.refused("set tam.zone=0,3 --why test", "no force to ride with")


def test_a_champion_can_be_given_the_command():
    table = under_way(champions=["tam"]).set("forces.odile.commander=tam")
    assert (commander(table, "odile"), war(table).champions) == ("tam", {"odile": "odile"})
    table.refused("set forces.odile.commander=voss --why test", "other side")
    table.refused("set forces.odile.champions=none --why test", "must have a part")


def test_a_commander_who_is_attached_in_mid_battle_brings_the_units_along():
    table = under_way(start=BOTH, more=force("tam", "archers=1", "0,4"))
    table("warfare attach tam odile")
    assert (units(table, "odile"), war(table).champions) == ({"cavalry": 2, "archers": 1}, {"tam": "odile"})


def test_a_force_is_withdrawn_and_recalled_with_its_champions():
    table = under_way()
    table("warfare foe Ogre", "warfare foe Kell --units militia=1")
    assert who(table.set("voss.withdrawn=yes"), "ogre").out
    table.set("voss.withdrawn=no")
    assert [who(table, id).zone for id in ("voss", "ogre")] == ["0,2", "0,2"]
    assert ending(table.set("voss.withdrawn=yes", "kell.withdrawn=yes"))[0] is True


def test_a_rampart_keeps_attackers_out_until_it_is_taken_away_which_is_no_fall():
    table = siege("cavalry=1")
    table.refused("set odile.zone=0,0 --why test", "rampart=none")
    table.refused("set rampart=castle --why test", "one rampart")
    table.set("rampart=none", "odile.zone=0,0")
    table.refused("set rampart=keep --why test", "Put Odile elsewhere")
    table("warfare end failure")
    assert table.world.regions["upper-reach"].rampart == "keep"


def test_a_rampart_can_be_raised():
    assert under_way().set("rampart=castle").state["encounter"]["rampart"] == "castle"


@pytest.mark.parametrize("lines", [["set turn=voss turn=odile --why test"], ["set waiting=odile --why test", "warfare pass"]])
def test_a_force_that_is_given_a_second_turn_can_strike_again(lines):
    table = battle("cavalry=2", "infantry=3")
    table(f"warfare clash voss all:infantry {wins('odile', 'voss')}", *lines)
    assert awaited(table) == []
    table(f"warfare clash voss all:infantry {wins('odile', 'voss')}")
    assert units(table, "voss") == {"infantry": 1}


def test_an_earlier_exchange_neither_opens_the_set_up_nor_costs_a_later_turn():
    table = battle("cavalry=2", "infantry=2")
    table(*["warfare pass"] * 4)
    assert not war(table.set("exchange=1")).untouched
    table("warfare pass", "warfare pass", "warfare clash")


def test_an_outflank_lapses_when_the_forces_are_put_apart():
    table = battle("cavalry=2", "infantry=3")
    table(f"warfare clash voss all:infantry {wins('odile', 'voss')}")
    assert awaited(table.set("voss.zone=0,0")) == []


def test_a_clash_that_awaits_an_answer_is_called_off_if_its_target_goes():
    table = battle("cavalry=2", "infantry=1,militia=1", voss_stunts=["Band Together"])
    table("warfare clash voss all:militia")
    assert awaited(table) == [("reply", "voss")]
    assert awaited(table.set("militia.force=none")) == []
