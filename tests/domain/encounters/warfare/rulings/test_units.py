"""Units that the table brings, moves, removes and restores, and the armies' books afterwards."""

import pytest

from tests.domain.encounters.warfare.field import (
    BOTH,
    armed,
    awaited,
    battle,
    ending,
    force,
    risen,
    siege,
    totals,
    units,
    war,
    who,
)


def under_way(ours="cavalry=2,archers=1", theirs="infantry=2,militia=1", **more):
    """Tam is Odile's champion, and Odile has passed."""
    table = battle(ours, theirs, champions=["tam"], **more)
    table("warfare pass")
    return table


def losses(table):
    """End the battle, and return what each army is the poorer by."""

    def armies():
        world = table.world
        return {(each.id, kind): n for each in (world.stronghold, *world.factions.values()) for kind, n in each.army.items()}

    before = armies()
    table("warfare end failure")
    return {key: count - armies().get(key, 0) for key, count in before.items() if armies().get(key, 0) != count}


@pytest.mark.parametrize("name", ["infantry-2", "voss.inf", "inf"])
def test_any_harm_removes_one_unit_which_is_a_casualty(name):
    table = under_way()
    table(f"harm {name} 3 --why test")
    assert units(table, "voss") == {"infantry": 1, "militia": 1}
    assert losses(table) == {("crescent-hold", "infantry"): 1}


@pytest.mark.parametrize("name", ["inf", "infantry"])
def test_harm_to_a_kind_that_two_forces_have_asks_whose(name):
    under_way("infantry=1").refused(f"harm {name} 1 --why test", "odile.infantry or voss.infantry")


def test_harm_reaches_a_unit_whose_id_is_its_kind_by_its_path():
    table = under_way("infantry=2")
    table("harm units.infantry 1 --why test")
    assert war(table).units["infantry"].lost
    table.refused("harm units.infantry 1 --why test", "No unit on the field")


def test_harm_to_the_last_unit_ends_the_battle_even_before_anyone_has_acted():
    table = battle("cavalry=1", "militia=1")
    table("harm militia 1 --why test")
    assert ending(table)[0] is True


def test_the_rampart_takes_harm_as_stress_and_is_gone_once_it_falls():
    table = siege("cavalry=1")
    table.refused("harm keep 1 --mental --why test", "no mental stress")
    table("harm keep 2 --why test", "absorb")
    assert who(table, "keep").marked == (("physical", 2),)
    table("harm keep 40 --why test", "warfare end failure")
    assert table.world.regions["upper-reach"].rampart is None


def test_reinforcements_pass_every_limit_and_each_is_its_owners_loss():
    table = under_way()
    table("warfare reinforce odile infantry=4,gravewood.archers=1,extra.cannons=1")
    assert units(table, "odile").total() == 9
    table.set("infantry-3.lost=yes", "archers-2.lost=yes", "cannons.lost=yes")
    assert losses(table) == {("stronghold", "infantry"): 1, ("gravewood", "archers"): 1}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("warfare reinforce odile cavalry=4", "units.cavalry+=1"),
        ("warfare reinforce odile cavalry=0", "1 or more"),
        ("warfare reinforce tam cavalry=3 --from odile", "too few serving cavalry"),
        ("warfare reinforce odile cavalry=1 --from tam", "Tam leads no units"),
        ("warfare reinforce odile cavalry=1 --from odile", "has them already"),
        ("warfare reinforce odile cavalry=1 --restored", "has lost no unit"),
        ("set cavalry.owner=lily-manor cavalry.kind=sunriders --why test", "has no more"),
        ("set cavalry.kind=pelakhar --why test", "serves under nobody"),
        ("set cavalry.lost=yes cavalry.force=voss --why test", "lost=no first"),
    ],
)
def test_no_unit_comes_from_where_there_is_none(line, reason):
    under_way().refused(line, reason)


def test_a_champion_who_is_given_units_leads_a_force_where_they_stand():
    table = under_way()
    table("warfare reinforce tam cavalry=1 --from odile")
    assert (units(table, "tam"), units(table, "odile")) == ({"cavalry": 1}, {"cavalry": 1, "archers": 1})
    assert (who(table, "tam").zone, war(table).champions) == ("0,2", {})


def test_a_commander_who_gives_all_away_becomes_a_champion_and_is_not_routed():
    table = under_way()
    table("warfare reinforce tam cavalry=2,archers=1 --from odile")
    assert (war(table).champions, who(table, "odile").consequences) == ({"odile": "tam"}, ())


def test_a_unit_that_changes_sides_is_still_its_owners_loss():
    table = under_way().set("militia.force=odile", "militia.lost=yes")
    assert losses(table) == {("crescent-hold", "militia"): 1}


def test_units_that_are_sent_away_or_restored_are_no_casualties():
    table = under_way().set("archers.force=none", "militia.lost=yes", "infantry.lost=yes", "militia.lost=no")
    table("warfare dismiss odile --units cavalry=1", "warfare reinforce voss infantry=1 --restored")
    assert (units(table, "odile"), units(table, "voss").total()) == ({"cavalry": 1}, 3)
    assert losses(table) == {}


def test_restoring_the_last_unit_takes_the_rout_back():
    table = under_way("cavalry=1").set("cavalry.lost=yes")
    assert awaited(table) == [("rout", "odile")]
    assert awaited(table.set("cavalry.lost=no")) == []


def test_a_novice_leads_a_restored_unit_whose_commander_is_out():
    table = battle("cavalry=1", "militia=1", start=BOTH, more=force("tam", "archers=1", "0,2"))
    table("warfare pass", "harm cavalry 1 --why test", "warfare rally --out")
    table.set("cavalry.lost=no")
    assert (war(table).forces["odile"].commander, who(table, "novice").zone) == ("novice", "0,2")


def test_a_loss_in_the_set_up_stands_when_the_units_are_assigned_afresh():
    table = battle("cavalry=2", "militia=1").set("cavalry.lost=yes")
    table("warfare assign odile archers=1")
    assert losses(table) == {("stronghold", "cavalry"): 1}


@pytest.mark.parametrize("change", ["none", "voss"])
def test_a_spells_units_are_not_raised_again_once_they_have_gone(change):
    table = risen()
    undead = [id for id, unit in war(table).units.items() if unit.gift]
    table.set(*(f"{id}.force={change}" for id in undead))
    assert units(table, "odile") == {"cavalry": 5}


def test_a_kinds_figures_are_ruled_for_the_battle():
    table = battle("cavalry=1", "infantry=1").set("cavalry.fighting=4", "infantry.armor=1", "cavalry.ranged=2")
    assert table.state["encounter"]["kinds"]["cavalry"] == {"fighting": 4, "armor": 5, "movement": 3, "ranged": 2}
    table("warfare clash --dice '0 0'")
    assert totals(table) == (4, 1)


def test_a_volley_goes_on_without_units_whose_weapon_is_ruled_away():
    table = battle("archers=2", "militia=2", road=4)
    table("warfare volley voss archers:militia archers:militia --dice '-4 0'")
    table.set("archers.ranged=none")("ok")
    assert not war(table).busy


def test_pelakhar_can_arrive_and_is_no_casualty_if_sent_away():
    table = under_way(table=armed().set("units.pelakhar=1"))
    table("warfare reinforce odile pelakhar=1")
    assert (who(table, "pelakhar").zone, war(table).waiting[-1]) == ("0,2", "pelakhar")
    table.refused("warfare reinforce pelakhar archers=1", "can lead no units")
    table("warfare dismiss pelakhar")
    assert losses(table) == {}
