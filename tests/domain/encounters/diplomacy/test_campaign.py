import pytest

from tests.domain.encounters.diplomacy.talks import (
    foes,
    on_mission,
    on_the_verge,
    party,
    play_one_sided_turn,
    seated,
    settled,
    support,
    talks,
)
from tests.player import Player
from warlog.domain.encounters.diplomacy.events import IssuesClaimed


@pytest.mark.parametrize(
    ("target", "leaders", "difficulty"),
    [
        ("sunriders", ["hogel", "delegate", "delegate-2"], 4),
        ("gravewood", ["galya", "sdila", "samo"], 5),
        ("empire", ["tatiala", "delegate", "delegate-2"], 5),
    ],
)
def test_an_alliance_at_zero_meets_a_delegation_with_a_head_start(target, leaders, difficulty):
    table = on_mission(f"alliance {target}")
    assert sorted(foes(table)) == sorted(leaders)
    assert talks(table).stakes.difficulty == difficulty
    assert [support(table, n) for n in range(1, 6)] == [(0, 1)] * 5


@pytest.mark.parametrize(
    ("scale", "ending", "change", "after", "aspects"),
    [
        ("graded", "end success --issues 4", "stability=0", 3, 1),
        ("graded", "end success --issues 4", "built.trade-capital=yes", 4, 1),
        ("graded", "end failure", "built.trade-capital=yes", 1, 3),
        ("gentle", "end failure", "stability=0", 2, 3),
        ("graded", "concede", "stability=0", 0, 5),
        ("harsh", "concede", "stability=0", -1, 5),
    ],
)
def test_issues_move_disposition_and_leave_aspects(scale, ending, change, after, aspects):
    new = f"--option alliance_result={scale}"
    table = on_mission("alliance sunriders", "disposition.sunriders=1", change, new=new)
    assert support(table, 1) == (0, 0)
    table(f"diplomacy {ending}")
    faction = table.world.factions["sunriders"]
    assert faction.disposition == after
    assert len(table.world.aspects.owed) == len(faction.unresolved) == aspects


def test_the_resistance_stays_within_its_own_track():
    table = on_mission("alliance empire")
    table("diplomacy concede")
    assert table.world.factions["resistance"].disposition == 0


def test_all_five_issues_at_boars_hollow_bring_three_archers():
    table = on_mission("conquest boars-hollow")
    assert foes(table) == ["gerard", "hargeth", "gerda"]
    table("diplomacy concede autarch")
    assert table.stronghold["units"]["archers"] == 3
    assert table.world.regions["boars-hollow"].owner == "stronghold"
    assert not table.world.aspects.owed


def test_a_call_to_arms_pledges_three_units_for_each_issue():
    table = on_mission("quest call", "disposition.sunriders=2", "disposition.lily-manor=1")
    assert foes(table) == ["hogel", "zarrah", "taichu"]
    table("diplomacy end failure --issues 1")
    assert [(each.owner, each.count) for each in table.world.quests.pledged] == [("sunriders", 3)]


@pytest.mark.parametrize("start", ["--foes unrest", "--foes boars", "--against resistance"])
def test_each_set_of_foes_talks_to_the_end(start):
    table = party()
    table(f"diplomacy start --quick {start}")
    assert len(foes(table)) == 3
    Player(table, 1, sensible=1).finish_encounter()
    assert not table.world.quests.slain


def test_a_development_gives_the_heroes_two_rolls_and_is_named():
    table = seated(party().set("built.trade-outposts=yes"))
    table('diplomacy support --dice "odile=---- odile=+000" --ok')
    assert talks(table).last_check.actor.drawn_by == "Trade Outposts"
    assert settled(table) == (5, 0)


def test_unresolved_issues_come_up_again():
    table = party()
    table("diplomacy start --quick --against sunriders", "diplomacy issues A B C D Tolls")
    table("diplomacy end success --issues 4", "diplomacy start --against sunriders")
    assert [each.name for each in talks(table).issues.values()][:2] == ["Tolls", "Wrath"]


def test_ending_the_mission_keeps_the_issues_already_claimed():
    table = on_mission("alliance sunriders", "disposition.sunriders=1")
    while len(talks(table).open_issues) > 1:
        play_one_sided_turn(table)
    table("mission end success")
    assert table.world.factions["sunriders"].disposition == 3


@pytest.mark.parametrize(("heroes", "more"), [(3, []), (4, ["leo"]), (5, ["leo", "talan"])])
def test_boars_hollow_meets_a_larger_party_with_more_elders(heroes, more):
    assert foes(on_mission("conquest boars-hollow", heroes=heroes)) == ["gerard", "hargeth", "gerda", *more]


def test_an_ally_in_dispute_is_the_one_who_must_be_talked_round():
    table = party("--allies sunriders,gravewood")
    table("threat add sunriders diplomacy 3")
    table.mission("threat sunriders", "odile tam wren")("diplomacy start")
    assert (talks(table).counterpart, foes(table)[0]) == ("sunriders", "hogel")
    table("diplomacy end success --issues 4")
    assert table.world.factions["sunriders"].unresolved == ["History"]


def test_the_issues_given_to_an_ending_must_be_within_reach_and_fit_its_result():
    table = on_the_verge(seated())
    table("diplomacy support --dice 0000 --ok")
    table.refused("diplomacy end failure --issues 0", "have claimed 1, and can reach 5")
    table.refused("diplomacy end success --issues 2", "3 issues or more")
    table("diplomacy end success --issues 5")
    assert table.event(IssuesClaimed).issues == ("2", "3", "4", "5")
