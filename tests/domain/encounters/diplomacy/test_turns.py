import pytest

from tests.domain.encounters.diplomacy.talks import seated, support, talks, until


def test_turns_run_down_society_and_only_a_tie_is_reordered():
    table = seated()
    assert [talks(table).actor, *talks(table).waiting] == ["odile", "sarn", "kesh", "tam", "ulo", "wren"]
    table.refused("diplomacy pass --as kesh", "Only a tie")
    table("diplomacy focus --as sarn")
    assert talks(table).actor == "odile"


@pytest.mark.parametrize(
    ("dice", "ending", "gained"),
    [("+000", "", 2), ("-000", "", 1), ("--00", "", 1), ("--00", "--fail", 0), ("---0", "", 0)],
)
def test_unopposed_support_is_rapport_against_nothing(dice, ending, gained):
    table = seated()
    until(table, "tam")
    out = table(f"diplomacy support --dice tam={dice}", f"ok {ending}")
    assert support(table, 2) == (gained, 0)
    assert ("stress card" in out) == (dice == "--00" and not ending)
    assert talks(table).characters["tam"].boosts == 0


def test_a_defender_who_wins_by_three_gains_a_boost():
    table = seated(kesh=1)
    table('diplomacy support --dice "odile=--00 kesh=+++0" --ok')
    assert (support(table, 1), talks(table).characters["kesh"].boosts) == ((0, 0), 1)


def test_the_defender_is_picked_or_declines():
    table = seated(kesh=1, sarn=1)
    assert "4 against 1" in table('diplomacy support --defender sarn --dice "0000 0000" --ok')
    assert "3 against 0" in table("diplomacy support --unopposed --dice 0000 --ok")
    assert support(table, 1) == (2, 2)


def test_five_support_claims_an_issue_and_those_on_it_attach_again():
    table = seated(kesh=1)
    for _ in range(2):
        table('diplomacy support --dice "odile=+000 kesh=0000" --ok')
        until(table, "odile")
    table('diplomacy support --dice "odile=0000 kesh=+000" --ok')
    assert talks(table).issues["1"].claimed_by == "stronghold"
    table.refused("diplomacy place odile 2", "Kesh")
    table.refused("diplomacy place kesh 1", "closed")
    assert "stress" not in table("diplomacy place kesh 2", "diplomacy place odile 2")
    assert talks(table).actor == "sarn"


def test_manipulation_is_capped_by_society_and_knocks_the_target_off():
    table = seated(sarn=5)
    table("diplomacy pass")
    assert "4 mental stress" in table('diplomacy manipulate --dice "sarn=++00 wren=-000" --ok')
    table("absorb")
    until(table, "wren")
    table.refused("diplomacy support", "on no issue")
    assert "stress" not in table("diplomacy move 5")
    table.refused("diplomacy move 1", "already changed")


def test_manipulation_needs_the_same_issue_and_no_friendship():
    table = seated(kesh=1)
    table.refused("diplomacy manipulate sarn", "is not on")
    table('diplomacy friends odile kesh "Old Comrades" --unlisted')
    table.refused("diplomacy manipulate kesh", "Old Comrades")


def test_leaving_costs_a_stress_card_for_each_enemy_and_not_the_action():
    table = seated(kesh=2, ulo=2)
    until(table, "tam")
    out = table('diplomacy move 3 --dice "tam=+-00 tam=--00"')
    assert "1 physical stress" in out
    assert "3 mental stress" in out
    table("absorb", "absorb")
    assert (talks(table).actor, talks(table).characters["tam"].zone) == ("tam", "3")


def test_the_talks_go_on_past_three_claims_to_the_fifth():
    table, claimed = seated(), 0
    while talks(table):
        claimed = 5 - len(talks(table).open_issues)
        if talks(table).to_attach:
            out = table(table.offered[0])
        elif talks(table).actor == "odile":
            out = table("diplomacy support --unopposed --dice 0000 --ok")
        else:
            table("diplomacy pass")
    assert claimed == 4
    assert "5 of the 5 issues" in out


def test_a_side_that_is_taken_out_leaves_every_open_issue_to_the_other(table):
    table("diplomacy start", "diplomacy foe Ulo --skills will=1")
    while talks(table).to_attach:
        table(f"diplomacy place {talks(table).to_attach[0].id} 1")
    table('diplomacy manipulate --dice "envoy=++00 ulo=0000"')
    assert "5 of the 5 issues" in table("ok", "absorb --out")
