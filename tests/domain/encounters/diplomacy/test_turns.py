import pytest

from tests.domain.encounters.diplomacy.talks import (
    party,
    play_one_sided_turn,
    seated,
    settled,
    stress_dealt,
    support,
    talks,
    until,
)
from warlog.domain.encounters.diplomacy.events import Attached, IssuesClaimed
from warlog.domain.fate.events import CardsTaken
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.missions.encounter import EncounterEnded


def test_turns_run_down_society_and_only_a_tie_is_reordered():
    table = seated()
    assert [talks(table).actor, *talks(table).waiting] == ["odile", "sarn", "kesh", "tam", "ulo", "wren"]
    table.refused("diplomacy pass --as kesh", "Only a tie")
    table("diplomacy focus --as sarn")
    assert talks(table).actor == "odile"


@pytest.mark.parametrize(
    ("dice", "ending", "gained", "cards"),
    [("+000", "", 2, 0), ("-000", "", 1, 0), ("--00", "", 1, 1), ("--00", "--fail", 0, 0), ("---0", "", 0, 0)],
)
def test_unopposed_support_is_rapport_against_nothing(dice, ending, gained, cards):
    table = seated()
    until(table, "tam")
    table(f"diplomacy support --dice tam={dice}", f"ok {ending}")
    assert support(table, 2) == (gained, 0)
    assert len(table.events(CardsTaken)) == cards
    assert talks(table).characters["tam"].boosts == 0


def test_a_defender_who_wins_by_three_gains_a_boost():
    table = seated(kesh=1)
    table('diplomacy support --dice "odile=--00 kesh=+++0" --ok')
    assert (support(table, 1), talks(table).characters["kesh"].boosts) == ((0, 0), 1)


def test_the_defender_is_picked_or_declines():
    table = seated(kesh=1, sarn=1)
    table.refused("diplomacy support --defender sarn --unopposed", "or nobody does")
    table.refused("diplomacy support --defender tam", "own side")
    table('diplomacy support --defender sarn --dice "0000 0000" --ok')
    assert settled(table) == (4, 1)
    table("diplomacy support --unopposed --dice 0000 --ok")
    assert settled(table) == (3, 0)
    assert support(table, 1) == (2, 2)


def test_five_support_claims_an_issue_and_those_on_it_attach_again():
    table = seated(kesh=1)
    for _ in range(2):
        table('diplomacy support --dice "odile=+000 kesh=0000" --ok')
        until(table, "odile")
    table('diplomacy support --dice "odile=0000 kesh=+000" --ok')
    assert talks(table).issues["1"].claimed_by == "stronghold"
    table.refused("diplomacy pass", "must first attach")
    table.refused("diplomacy place odile 2", "that is Kesh")
    table.refused("diplomacy place kesh 1", "closed")
    table("diplomacy place kesh 2", "diplomacy place odile 2")
    assert table.events(CardsTaken) == []
    assert talks(table).actor == "sarn"


def test_manipulation_is_capped_by_society_and_knocks_the_target_off():
    table = seated(sarn=5)
    table("diplomacy pass")
    table('diplomacy manipulate --dice "sarn=++00 wren=-000" --ok')
    assert stress_dealt(table) == [("wren", 4, "mental")]
    table("absorb")
    until(table, "wren")
    table.refused("diplomacy support", "on no issue")
    table("diplomacy move 5")
    assert table.events(CardsTaken) == []
    table.refused("diplomacy move 1", "already changed")
    assert not any("move" in each.split() for each in table.offered)


def test_manipulation_needs_the_same_issue_and_no_friendship():
    table = seated(kesh=1)
    table.refused("diplomacy manipulate sarn", "is not on")
    table('diplomacy friends odile kesh "Old Comrades" --unlisted')
    table.refused("diplomacy manipulate kesh", '"Old Comrades" keeps')
    assert "diplomacy manipulate kesh" not in table.offered


def test_manipulation_needs_an_enemy_on_the_issue_and_a_name_if_there_are_several():
    seated().refused("diplomacy manipulate", "No enemy is on")
    seated(kesh=1, sarn=1).refused("diplomacy manipulate", "Say whom")


def test_a_friendship_crosses_the_table_and_is_made_once():
    table = seated()
    table.refused("diplomacy friends odile tam Kin --unlisted", "between the two sides")
    table("diplomacy friends odile kesh Kin --unlisted")
    table.refused("diplomacy friends kesh odile Oath --unlisted", "already links")


def test_a_friendship_ends_with_the_advantage_that_shows_it():
    table = seated(kesh=1)
    table('diplomacy advantage Cup --on kesh --dice "++++ 0000" --ok')
    assert "diplomacy friends odile kesh cup" in table.offered
    table("diplomacy friends odile kesh cup")
    assert "diplomacy friends odile kesh cup" not in table.offered
    table('diplomacy remove cup --dice "++++ ----" --ok')
    assert "diplomacy manipulate odile" in table.offered


def test_an_advantage_may_lie_on_an_issue():
    table = seated()
    table("diplomacy advantage Precedent --in rule --dice 0000 --ok")
    assert talks(table).aspects["precedent"].on == "2"
    assert not any("friends" in each for each in table.offered)


def test_leaving_costs_a_stress_card_for_each_enemy_and_not_the_action():
    table = seated(kesh=2, ulo=2)
    until(table, "tam")
    table.refused("diplomacy move 2", "already on")
    table('diplomacy move 3 --dice "tam=+-00 tam=--00"')
    assert stress_dealt(table) == [("tam", 1, "physical"), ("tam", 3, "mental")]
    table("absorb", "absorb")
    assert (talks(table).actor, talks(table).characters["tam"].zone) == ("tam", "3")


def test_the_talks_go_on_past_three_claims_to_the_fifth():
    table = seated()
    while talks(table):
        claimed = len(talks(table).claimed_by(Side.STRONGHOLD))
        play_one_sided_turn(table)
    assert claimed == 4
    assert table.event(IssuesClaimed).side == "stronghold"
    assert table.event(EncounterEnded).won


def test_a_side_that_is_taken_out_leaves_every_open_issue_to_the_other(table):
    table("diplomacy start", "diplomacy foe Ulo --skills will=1")
    while talks(table).to_attach:
        table(f"diplomacy place {talks(table).to_attach[0].id} 1")
    table('diplomacy manipulate --dice "envoy=++00 ulo=0000"')
    table("ok", "absorb --out")
    claim = table.event(IssuesClaimed)
    assert (len(claim.issues), claim.side) == (5, "stronghold")
    assert table.event(EncounterEnded).won


def odile_alone():
    """Her turn has come, on the same issue as her one opponent."""
    table = party()
    table("diplomacy start --heroes odile", "diplomacy foe Ulo --skills will=1")
    table("diplomacy place ulo 1", "diplomacy place odile 1")
    return table


def test_the_last_hero_who_is_taken_out_in_leaving_an_issue_leaves_them_all_to_the_opposition():
    table = odile_alone()
    table("diplomacy move 2 --dice=-000", "absorb --out")
    claim = table.event(IssuesClaimed)
    assert (len(claim.issues), claim.side, table.events(Attached)) == (5, "autarch", [])
    assert not table.event(EncounterEnded).won


def test_nobody_claims_the_open_issues_if_both_sides_are_silenced_at_once():
    table = odile_alone()
    table('diplomacy manipulate --dice "odile=0000 ulo=++00"', "push", "ok")
    table("absorb --out --dice=-000", "absorb --out")
    assert table.events(IssuesClaimed) == []
    assert not table.event(EncounterEnded).won
