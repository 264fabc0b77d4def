from tests.domain.encounters.challenge.party import FOUR
from tests.domain.fate.fights import aspects, challenge, totals, who
from warlog.domain.fate.events import AspectMade


def test_aspects_of_each_scope():
    table = challenge({"Tam": "survival=4"}, "conquest cantlands")
    table("challenge advantage Trails --dice +000 --ok")
    assert (who(table, "tam")["boosts"], aspects(table)) == (1, {})
    table("challenge advantage Maps --scope campaign --dice ++00 --ok")
    assert [(each["side"], each["invokes"]) for each in table.state["unworded_aspects"]] == [("autarch", 1)]
    table("challenge scene")
    table.refused("challenge advantage Maps --scope mission", "is in a challenge")
    table("challenge advantage Cover --dice ++00")
    assert totals(table) == (6, 3)
    table("ok")
    assert table.event(AspectMade).aspect.invokes == 2
    assert table.state["heroes"]["tam"]["advances"] == {"survival": 2}
    assert (table.state["encounter"], table.world.mission.aspects) == (None, ())


def test_an_aspect_can_be_topped_up_and_a_campaign_aspect_needs_a_slot():
    table = challenge({"Tam": "survival=4"})
    table(
        "challenge advantage Maps --scope campaign --dice +3 --ok",
        "challenge advantage Maps --bonus 1 --why test --dice +4 --ok",
    )
    assert [each["invokes"] for each in table.state["aspects"]] == [3]
    table(*(f"aspect add Rumour{number}" for number in range(8)))
    table.refused("challenge advantage More --scope campaign", "All 9")
    assert not any("--scope campaign" in each for each in table.offered)


def test_a_scene_aspect_and_a_boost_are_only_for_those_in_the_scene():
    table = challenge(FOUR)
    table(
        'challenge scene --dice "0000 0000"',
        "challenge advantage Cover --dice +1 --ok",
        "challenge advantage Trails --dice 0",
    )
    table.refused("invoke cover", "only for those in its scene")
    table("ok", "challenge advantage Song --dice 0")
    table.refused("boost", "no boost to spend")


def test_a_scene_aspect_needs_a_scene():
    challenge(FOUR).refused("challenge advantage Cover --scope scene", "in no scene")


def test_a_failed_attempt_gives_the_autarch_an_aspect_that_cannot_be_added_to():
    table = challenge(FOUR)
    table("challenge advantage Trails --dice=-4 --ok")
    assert aspects(table) == {"Trails Gone Wrong": ("autarch", 1)}
    table.refused('challenge advantage "Trails Gone Wrong"', "not added to")
    table("challenge remove trails --dice=-4 --ok")
    assert aspects(table) == {"Trails Gone Wrong": ("autarch", 1)}


def test_an_attempt_at_a_mission_aspect_closes_its_advantage_scene():
    table = challenge(FOUR)
    table("challenge scene Camp --advantage --with tam", "challenge advantage Trails --dice +4 --ok")
    assert (table.state["encounter"]["scenes"], table.state["encounter"]["completed"]) == ({}, 0)


def test_a_scenes_aspect_is_removed_only_from_within_the_scene():
    table = challenge(FOUR)
    table('challenge scene Ford --dice "0000 0000"', "challenge advantage Cover --dice=-4 --ok")
    table.refused("challenge remove cover", "or one of this scene")
    table("challenge join ford")
    assert "challenge remove cover-gone-wrong" in table.offered
    table("challenge remove cover --dice +4 --ok")
    assert aspects(table) == {}


def test_only_a_master_burglar_makes_loot():
    challenge(FOUR).refused("challenge advantage Jewels --scope campaign --loot", "Master Burglar")


def test_a_campaign_aspect_whose_slot_was_filled_meanwhile_waits_for_one():
    table = challenge(FOUR)
    table("challenge advantage Maps --scope campaign --dice +4")
    table(*(f"aspect add Rumour{number}" for number in range(9)), "ok")
    assert [(each.side, each.cause) for each in table.world.aspects.owed] == [("stronghold", "Maps")]


def test_the_autarchs_points_buy_no_invoke_though_her_free_invokes_count():
    table = challenge(FOUR)
    table("challenge advantage Maps --scope mission --dice=---- --ok", "challenge advantage Trails --dice 0000")
    [setback] = aspects(table)
    assert not [line for line in table.offered if "--as autarch --paid" in line]
    table.refused(f"invoke {setback} --as autarch --paid", "only for complications")
    table.refused("invoke Fog --unlisted --as autarch", "only for complications")
    _, against = totals(table)
    table(f"invoke {setback} --as autarch")
    assert (totals(table)[1], table.world.encounter.autarch_points) == (against + 2, 2)
    table.refused(f"invoke {setback} --as autarch", "only for complications")
