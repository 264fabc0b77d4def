"""What spares the table a line: names in doubt, the way on, chores, and a brief start."""

import pytest

from tests.table import Table


def test_of_the_things_that_a_name_fits_the_only_acceptable_one_is_taken(table):
    table.upkeep(**dict.fromkeys(("food", "timber", "ore", "mana", "luxuries"), "6,6,6,6,6,6"))
    entry = table.campaign.head
    assert "Thieves" in table("build thieves")
    assert table.campaign.head == entry + 1
    assert "thieves-guild" in table.world.stronghold.developments


def test_a_name_stays_in_doubt_if_several_or_none_would_be_accepted(table):
    table.upkeep().refused("build thieves", "could be")
    table.with_heroes()("skirmish start --no-map", "skirmish foe Ogre", "skirmish foe Orc")
    table.refused("skirmish attack o", "could be")


def test_the_way_on_from_setting_out_is_the_challenge_phase_and_then_the_conflict(table):
    table.with_heroes().mission("conquest north-oaks", "mira tam wren")
    assert table.offered[0] == "challenge start"
    table("challenge start", "challenge end")
    assert table.offered[0] == "skirmish start --quick"
    assert "mission end success" in table.offered


@pytest.mark.parametrize("plan", ["conquest north-oaks", "alliance crescent-hold", "heist sunriders", "quest run-the-gauntlet"])
def test_the_first_offers_play_a_mission_to_its_end(table, plan):
    table.with_heroes().mission(plan, "mira tam wren")
    for _ in range(2000):
        if table.world.campaign.step != "mission":
            break
        table.campaign.do(table.campaign.way_on().command)
    assert table.world.campaign.step == "aftermath"


def test_chores_are_folded_for_a_person_and_kept_for_a_program(table):
    table.with_heroes()("season start")
    chores = [each["command"] for each in table.json("next")["actions"] if each["chore"]]
    assert chores[0] not in table("next")
    assert chores[0] in table("next --all")


def test_a_scene_is_named_after_its_draw(table):
    table.with_heroes()("challenge start", "challenge scene ++00 0000")
    [drawn] = table.world.encounter.scenes.values()
    table("challenge name The Ford", "challenge join ford --as tam")
    assert list(table.world.encounter.scenes.values()) == [drawn.but(title="The Ford")]


@pytest.mark.parametrize("kind", ["skirmish", "warfare", "infiltration", "diplomacy", "battle", "overworld"])
def test_a_quick_start_prints_the_board_and_little_else(table, kind):
    said = table.with_heroes()(f"{kind} start --quick")
    board, _, due = table("show encounter").rpartition("\n\n")
    assert board in said
    assert said.count(due.strip()) == 1
    assert len(said.replace(board, "").strip().splitlines()) <= 6


def test_dice_without_a_label_are_accounted_for_unless_it_is_obvious():
    table = Table().with_heroes()
    table("skirmish start --no-map", "skirmish foe Troll")
    assert "unlabelled" not in table.json("skirmish attack troll --as mira -2 0")
    table("push")
    # Mira's stress card comes first, and takes the faces that were meant for Tam.
    assert "0000 for Mira's stress card" in table("skirmish attack troll --as tam 0000 +4")
