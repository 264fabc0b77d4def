"""Who may try a prison break, and what helps it."""

import pytest

from warlog.domain.model.characters.hero import BreakTried

FAILS = "--dice=-4"


@pytest.fixture
def jailed(table):
    """Mira is in a prison of difficulty 4, and Wren has Thievery 3."""
    return table.with_heroes().set("mira.status=captive").upkeep()


def test_the_best_thief_is_offered_for_the_break(jailed):
    assert "hero rescue mira wren" in jailed.offered


def test_a_break_needs_a_captive_and_a_free_team(jailed):
    jailed.refused("hero rescue tam wren", "Tam is not in prison")
    jailed.refused("hero rescue mira mira", "Mira is in prison")


def test_there_is_one_attempt_a_season(jailed):
    jailed(f"hero rescue mira wren {FAILS}")
    jailed.refused("hero rescue mira tam", "already been an attempt")


@pytest.mark.parametrize(
    ("built", "typed", "draws", "total"),
    [
        ("thieves-guild", "+1", (1,), 4),
        ("thieves-guild", "0 -2", (0, -2), 1),
        ("thieves-guild,improved-thieves-tools", "+2 -2", (2, -2), 5),
    ],
)
def test_a_guild_redraws_a_failure_and_a_greater_one_keeps_the_better_of_two(jailed, built, typed, draws, total):
    jailed.set(f"developments={built}")(f"hero rescue mira wren --dice '{typed}'")
    attempt = jailed.event(BreakTried)
    assert attempt.draws == draws
    assert attempt.total == total


def test_the_table_may_rule_a_bonus_if_it_says_why(jailed):
    jailed.refused("hero rescue mira wren --bonus 2", "go together", status=2)
    jailed("hero rescue mira wren --bonus 2 --why Bribes --dice 0")
    assert jailed.event(BreakTried).total == 5
