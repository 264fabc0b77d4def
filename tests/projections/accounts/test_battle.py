import re
from fractions import Fraction

import pytest

from tests.domain.encounters.battle.test_whole_battles import KINDS, opened
from tests.player import Player
from tests.projections.accounts.fields import account_of, assert_reads_well, example, lines, prose, rows
from tests.table import Table
from warlog.projections.audience import Audience


def test_an_ambush_is_told_by_its_falls_and_its_chase(monkeypatch):
    account = account_of(example("battle", monkeypatch))
    assert account.sides == "Mira and Wren ambushed Garrick and Hob."
    assert account.turning_point == "In the second round Mira struck down Garrick, and Hob fled. Wren ran down Hob."
    assert lines(account) == [
        "At the start:",
        "Round 2: Mira struck down Garrick with the sword. Hob fled.",
        "The band held the field. Wren ran down Hob.",
        "At the end:",
        "Garrick was captured.",
    ]
    assert rows(account)[1] == ("The enemy", "Garrick and Hob", "Garrick (captured) and Hob (captured)", "")
    assert (("garrick", "mira"), "Mira struck down Garrick.") in account.feats
    assert account.longshot == (Fraction(49, 54), "Mira hit Garrick")


@pytest.mark.parametrize("last", range(1, 8))
def test_an_excerpt_has_no_opening_map(monkeypatch, last):
    account = account_of(example("battle", monkeypatch), last=last)
    assert_reads_well(account)
    assert "At the start:" not in lines(account)
    assert account.sides == "Mira and Wren ambushed Garrick and Hob."


def test_the_players_are_not_told_who_lies_in_ambush():
    table = Table()
    table("battle start --quick --kind ambush --aggressor enemy", "battle end failure")
    assert "Slinger" in prose(account_of(table))
    account = account_of(table, Audience.PLAYERS)
    assert account.sides == "Three unseen enemies ambushed Veteran and Scout."
    assert account.turning_point == "The table settled the outcome."
    assert not re.search("slinger|bandit", repr(account), re.IGNORECASE)


@pytest.mark.parametrize("seed", range(len(KINDS)))
def test_the_account_of_a_seeded_battle_agrees_with_how_it_ended(seed):
    table = opened(seed)
    assert_reads_well(account_of(table))
    address = table.world.encounter.address
    Player(table, seed, sensible=0.8).finish_encounter()
    roster = table.world.at(address).roster.values()
    for audience in Audience:
        account = account_of(table, audience)
        assert_reads_well(account)
        lost = " ".join(row[2] for row in rows(account))
        for who in roster:
            assert (f"{who.name} (" in lost) == who.lost
            assert any(who.id in feat.ids[:1] for feat in account.feats) == who.lost
            if who.alias and audience is Audience.PLAYERS:
                assert not re.search(rf"{who.name}\b(?! \d)", prose(account))
