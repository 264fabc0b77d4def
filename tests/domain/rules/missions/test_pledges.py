"""Who pledges in A Call to Arms."""

from collections import Counter

import pytest

from tests.table import Table


@pytest.fixture
def table():
    return Table("--allies sunriders,crescent,lily").with_heroes().mission("quest call", "mira tam")


def pledged(table):
    units = Counter()
    for troops in table.world.quests.pledged:
        units[troops.owner] += troops.count
    return units


@pytest.mark.parametrize(
    ("lines", "units"),
    [
        (["mission end failure"], {"sunriders": 3, "crescent-hold": 3}),
        (["mission end success --pledgers lily,crescent"], {"lily-manor": 6, "crescent-hold": 3}),
        (["diplomacy start --quick --pledgers lily", "diplomacy end failure"], {"lily-manor": 6}),
        (["diplomacy start", "diplomacy pledgers crescent", "diplomacy end failure"], {"crescent-hold": 6}),
        (["diplomacy start --pledgers lily", "mission end failure --issues 1"], {"lily-manor": 3}),
        (["diplomacy start --pledgers lily", "mission end failure --pledgers sunriders"], {"sunriders": 6}),
    ],
)
def test_the_table_says_who_pledges_or_else_the_friendliest_do(table, lines, units):
    table(*lines)
    assert pledged(table) == units


def test_the_offer_spells_out_the_default(table):
    assert "mission end failure --pledgers sunriders,crescent-hold" in table.offered


def test_the_issues_keep_their_words_or_their_factions_when_the_other_changes(table):
    table("diplomacy start", "diplomacy issues A B C D E", "diplomacy pledgers lily sunriders")
    assert [issue.name for issue in table.world.encounter.issues.values()] == list("ABCDE")
    table("diplomacy issues V W X Y Z")
    assert [issue.faction for issue in table.world.encounter.issues.values()][:2] == ["lily-manor", "sunriders"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("mission end success --pledgers gravewood", "Choose sunriders, crescent-hold or lily-manor"),
        ("mission end failure --pledgers lily,lily,lily", "3 factions for 2 issues"),
        ("diplomacy start --pledgers lily,lily,lily,lily,lily,lily", "6 factions for 5 issues"),
    ],
)
def test_only_friends_pledge_and_one_for_an_issue(table, line, reason):
    table.refused(line, reason)


def test_nobody_pledges_in_another_mission():
    table = Table("--allies sunriders").mission("alliance sunriders")
    table.refused("mission end success --pledgers sunriders", "only in A Call to Arms")
