from tests.domain.encounters.diplomacy.talks import (
    on_mission,
    on_the_verge,
    party,
    seated,
)
from warlog.projections.encounters.diplomacy.board import outcome


def test_the_board_shows_support_and_wraps_a_long_issue():
    table = seated()
    table('diplomacy issues "Who Keeps the Tolls of the Ford" B C D E')
    board = table("diplomacy support --dice 0000 --ok", "show encounter")
    assert "Heroes     ##... 2" in board
    assert "of the Ford" in board
    assert table.state["encounter"]["issues"]["1"]["support"] == {"stronghold": 2, "autarch": 0}


def test_the_board_shows_a_claim_who_it_displaced_and_who_are_friends():
    table = on_the_verge(seated())
    table("diplomacy friends odile kesh Kin --unlisted", "diplomacy support --dice 0000 --ok")
    board = table("show encounter")
    for shown in ("Claimed: Heroes", "1 by the heroes, 0 by the opposition", "Odile and Kesh"):
        assert shown in board
    assert table.state["encounter"]["to_attach"] == ["odile"]


def test_the_board_of_a_call_to_arms_says_whose_each_issue_is():
    table = on_mission("quest call", "disposition.sunriders=2", "disposition.lily-manor=1")
    assert "(Lily Manor)" in table("show encounter")


def test_the_odds_of_an_argument_count_its_support():
    table = seated()
    assert "support" in table("odds -- diplomacy support").lower()


def test_an_action_with_no_check_has_no_outcome():
    table = seated()
    table("diplomacy pass")
    assert outcome(table.events()) == {}


def test_next_says_that_the_djinns_support_is_to_be_placed():
    table = party().set("quests.host=odile")
    assert "The Djinn has 2 support to place" in table("diplomacy start --against sunriders", "next")


def test_an_ending_says_how_many_issues_the_heroes_have():
    assert "the heroes have 5 of the 5 issues" in seated()("diplomacy concede autarch")
