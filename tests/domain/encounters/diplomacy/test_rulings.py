"""The table overruling the talks."""

import pytest

from tests.domain.encounters.diplomacy.talks import foes, on_mission, party, seated, support, talks
from warlog.domain.model.missions.encounter import EncounterEnded


def begun():
    """It is Sarn's turn."""
    table = seated()
    table("diplomacy pass")
    return table


@pytest.mark.parametrize(
    ("change", "figure", "value"),
    [
        ("encounter.issues.1.support.stronghold=3", "support", {"stronghold": 3, "autarch": 0}),
        ("wrath.support.opposition+=2", "support", {"stronghold": 0, "autarch": 2}),
        ("issues.1.name=Tolls", "name", "Tolls"),
        ("wrath.claimed_by=heroes", "claimed_by", "stronghold"),
        ("wrath.support.autarch=5", "claimed_by", "autarch"),
    ],
)
def test_an_issues_figure_is_set_in_one_entry_that_can_be_undone(change, figure, value):
    table = begun()
    before = table.snapshot()
    table.set(change)
    assert table.state["encounter"]["issues"]["1"][figure] == value
    table("undo")
    assert table.snapshot() == before


def test_a_ruling_with_no_meaning_is_refused():
    table = begun().set("wrath.claimed_by=heroes")
    table.refused("set rule.support.heroes=6 --why test", "from 0 to 5")
    table.refused("set rule.name=Wrath --why test", "a name of its own")
    table.refused("set rule.faction=gravewood --why test", "only in A Call to Arms")
    table.refused("set tam.zone=wrath --why test", "has been claimed")


def test_why_calls_an_issue_by_its_name():
    table = begun().set("wrath.support.heroes=3")
    assert "Wrath's support for the stronghold is 3" in table("why wrath.support.heroes")


@pytest.mark.parametrize(("change", "left"), [("claimed_by=none", 4), ("support.heroes=2", 2)])
def test_a_claim_can_be_taken_back(change, left):
    table = begun().set("wrath.support.heroes=5")
    assert [each.id for each in talks(table).to_attach] == ["odile"]
    table.set(f"wrath.{change}", "odile.zone=wrath")
    assert (talks(table).issues["1"].claimed_by, support(table, 1)) == (None, (left, 0))
    assert talks(table).ready


def test_anyone_is_put_on_an_issue_or_off_it_at_no_cost():
    table = begun().set("sarn.zone=wrath", "tam.zone=none")
    characters = talks(table).characters
    assert (characters["sarn"].zone, characters["tam"].zone) == ("1", "")
    assert not talks(table).busy


def test_latecomers_take_up_an_issue_and_the_last_turn():
    table = begun()
    table("diplomacy dismiss wren", "diplomacy foe Hask", "diplomacy enter wren --at wrath")
    assert talks(table).characters["hask"].zone
    assert talks(table).characters["wren"].zone == "1"
    assert talks(table).waiting == ["kesh", "tam", "ulo", "hask", "wren"]


def test_a_leader_who_is_never_absent_can_be_dismissed_once_play_has_begun():
    table = party()
    table("diplomacy start --quick --against gravewood", "diplomacy pass")
    for id in foes(table):
        table(f"diplomacy dismiss {id}")
    assert table.event(EncounterEnded).won is True


@pytest.mark.parametrize(
    ("changes", "won"),
    [
        ([f"issues.{number}.claimed_by=heroes" for number in range(1, 6)], True),
        (["sarn.out=yes", "kesh.out=yes", "ulo.out=yes"], True),
        (["odile.status=dead", "tam.status=captive", "wren.out=yes"], False),
    ],
)
def test_a_ruling_ends_the_talks_before_anyone_has_spoken(changes, won):
    table = seated().set(*changes)
    assert table.event(EncounterEnded).won is won


def test_the_djinns_support_is_offered_only_on_open_issues():
    table = party().set("quests.host=odile")
    table("diplomacy start", "diplomacy oppose")
    table.set("issues.1.claimed_by=opposition")
    table(table.offered[0])
    assert support(table, 2) == (1, 0)


def test_ruled_claims_count_for_the_alliance():
    table = on_mission("alliance crescent")
    before = table.world.factions["crescent-hold"].disposition
    table.set(*(f"issues.{number}.support.heroes=5" for number in range(1, 6)))
    assert table.world.factions["crescent-hold"].disposition == before + 3


def test_an_issue_that_is_ruled_anothers_pledges_that_factions_units():
    table = on_mission("quest call", "disposition.sunriders=2", "disposition.lily-manor=1")
    table.set("issues.1.faction=lily", "issues.1.claimed_by=heroes")
    table("diplomacy end failure --issues 1")
    assert [each.owner for each in table.world.quests.pledged] == ["lily-manor"]
