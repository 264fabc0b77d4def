from fractions import Fraction

import pytest

from tests.domain.encounters.overworld.test_seeded import opened
from tests.player import Player
from tests.projections.accounts.fields import account_of, assert_reads_well, example, lines, rows
from warlog.domain.encounters.overworld.pieces.units import Army
from warlog.projections.audience import Audience

AFTER_THE_FIRST_ROUND = 17


def test_a_war_is_told_round_by_round(monkeypatch):
    account = account_of(example("overworld", monkeypatch))
    assert account.sides == "Maren led two armies against two."
    assert account.turning_point == (
        "In the second round Marsh Wardens destroyed Bog Hounds, and Ash Pikes under Maren destroyed Fen Riders. "
        "The enemy had no army left."
    )
    assert lines(account) == [
        "At the start:",
        'Round 1: Maren brought off "Rousing Speech". Ash Pikes recovered "Old Armory".',
        'Round 2: Marsh Wardens destroyed Bog Hounds, thanks to "Old Armory". '
        "Ash Pikes under Maren destroyed Fen Riders, and captured Vask.",
        "The enemy had no army left.",
        "At the end:",
    ]
    assert rows(account)[1] == ("The enemy", "Fen Riders and Bog Hounds", "Fen Riders and Bog Hounds", "", "Vask")
    assert account.longshot == (Fraction(11701, 15120), "Marsh Wardens beat Bog Hounds")


def test_arrivals_dismissals_and_a_typed_result_are_told(monkeypatch):
    table = example("overworld", monkeypatch, AFTER_THE_FIRST_ROUND)
    table("overworld army Levies --at 0605 --for gm", "overworld dismiss hounds", "overworld end success")
    account = account_of(table)
    assert "Round 2: Levies joined the war. Bog Hounds left the war." in lines(account)
    assert account.turning_point == "The table settled the outcome in the second round."
    assert rows(account)[1][1] == "Fen Riders, Bog Hounds (left) and Levies"


def test_an_excerpt_tells_only_its_own_entries(monkeypatch):
    account = account_of(example("overworld", monkeypatch), last=1)
    assert lines(account) == ["Round 2: Ash Pikes captured Vask.", "The enemy had no army left.", "At the end:"]


@pytest.mark.parametrize("seed", range(12))
def test_the_account_of_a_seeded_war_agrees_with_how_it_ended(seed):
    table = opened(seed)
    assert_reads_well(account_of(table))
    address = table.world.encounter.address
    Player(table, seed, sensible=0.7).finish_encounter()
    war = table.world.at(address)
    for audience in Audience:
        account = account_of(table, audience)
        assert_reads_well(account)
        told = " ".join(lines(account))
        victims = {feat.ids[0] for feat in account.feats}
        for army in war.every(Army):
            assert army.hp or army.name in told
            assert army.id not in victims or not army.hp
        for captive in war.captives:
            assert captive.name in " ".join(row[4] for row in rows(account))
