import pytest

from tests.domain.encounters.skirmish.field import foes, four_heroes
from tests.player import Player
from warlog.content.library import Library
from warlog.domain.model.characters.stat_blocks import StatBlock


def test_a_lone_boss_is_two_above_the_difficulty_and_big_and_bad():
    table = four_heroes()
    table("skirmish start --difficulty 3", "skirmish oppose boss")
    [boss] = foes(table)
    assert len(boss.skills.pairs) == 10
    assert boss.rank("fighting") == 5
    assert boss.rank("physique") == 4
    assert (boss.physical, boss.slots) == (5, ("minor", "major", "severe"))


def test_a_group_has_a_minion_for_each_hero():
    table = four_heroes()
    table("skirmish start --difficulty 3", "skirmish oppose group")
    skills = {each.id: len(each.skills.pairs) for each in foes(table)}
    assert skills == {"leader": 6, "minion": 3, "minion-2": 3, "minion-3": 3, "minion-4": 3}


@pytest.mark.parametrize(
    ("tier", "slots"),
    [
        ("leader", ("minor", "major", "physical-minor")),
        ("lieutenant", ("minor", "physical-minor")),
        ("minion", ()),
    ],
)
def test_a_foes_slots_follow_from_its_tier(table, tier, slots):
    table("skirmish start", f"skirmish foe Brute --tier {tier} --skills fighting=7,physique=6,will=2")
    [foe] = foes(table)
    assert (foe.physical, foe.mental, foe.slots) == (4, 3, slots)


def test_a_foe_built_at_the_table_keeps_to_its_limits_unless_told_otherwise(table):
    table("skirmish start", "skirmish foe Titan --cap 10")
    assert min(rank for _, rank in foes(table)[0].skills) == 2
    table.refused("skirmish foe Thug --tier lieutenant --skills fighting=3,wits=3", "1 skill at each rank")
    table.refused("skirmish foe Bat --skills fighting=3 --stunt Flight", "1 stunt slot")
    table("skirmish foe Bat --skills fighting=3 --stunt Flight --as-given")


def test_a_factions_own_leader_leads_with_their_own_figures(table):
    table("skirmish start --against lily")
    assert foes(table)[0].id == "idris"
    assert foes(table)[0].rank("fighting") == 5


def test_a_ready_made_set_shifts_to_the_difficulty(table):
    table("skirmish start --foes ogres --difficulty 7")
    assert max(rank for foe in foes(table) for _, rank in foe.skills) == 7


def test_every_stat_block_loads_and_fights(table):
    table.set("year=1")
    for seed, id in enumerate(Library().all(StatBlock)):
        table("skirmish start --no-map", f"skirmish foe {id}")
        assert foes(table)[0].block == id
        player = Player(table, seed, sensible=0.8)
        for _ in range(12):
            if table.world.encounter:
                player.step()
        table.attempt("skirmish end success")
        assert table.world.encounter is None


def test_the_opposition_is_offered_and_made_up_only_while_there_is_none():
    table = four_heroes()
    table("skirmish start")
    assert {"skirmish oppose group", "skirmish oppose boss", "skirmish foe Brute"} <= set(table.offered)
    table("skirmish oppose boss")
    table.refused("skirmish oppose group", "opposition already")
