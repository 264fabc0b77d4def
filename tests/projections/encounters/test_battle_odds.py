from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.domain.encounters.battle.field import Field, band, enemy
from tests.projections.encounters.exact_odds import exact
from warlog.projections.odds import actions

SUMS = Counter(map(sum, product(range(1, 7), repeat=3)))


def margins(target):
    """The chance of each, for a target from 4 to 16. A failure's is negative."""
    return {target - total: Fraction(ways, 216) for total, ways in SUMS.items()}


def chance_of_stopping(attack, parry, dodge, *, wins_ties):
    chance = Fraction(0)
    for margin, parried, dodged in product(attack, parry, dodge):
        successes = [each for each in (parried, dodged) if each >= 0]
        enough = sum(successes) >= margin if wins_ties else sum(successes) > margin
        if margin >= 0 and successes and enough:
            chance += attack[margin] * parry[parried] * dodge[dodged]
    return chance


@pytest.mark.parametrize("defender_is_earlier", [False, True])
def test_a_blow_against_a_parry_and_a_dodge_has_exact_odds(defender_is_earlier):
    ysolde = band("Ysolde", "e5", "e", fight=13, weapons=["sword"])
    garrick = enemy("Garrick", "f5", "w", fight=11, move=12, defences=1)
    order = [garrick, ysolde] if defender_is_earlier else [ysolde, garrick]
    field = Field().engaged(*order).until("ysolde")
    stopped = chance_of_stopping(margins(13), margins(11), margins(12), wins_ties=defender_is_earlier)
    odds = exact(field, "battle attack garrick")
    assert odds["result"]["miss"] == Fraction(35, 216)
    assert odds["result"]["stopped"] == stopped
    assert odds["damage"]["16"] == odds["result"]["hit"] / 6**4


def test_the_odds_of_a_charge_are_those_of_playing_every_roll(monkeypatch):
    people = band("Ysolde", "c5", "e", fight=5, weapons=["pin"]), enemy("Garrick", "f5", "w")
    field = Field().engaged(*people, weapons={"pin": {"dice": 1, "damage": [1, 2, 4]}})
    summed = exact(field, "battle charge garrick --with pin")
    monkeypatch.setattr(actions, "_worked_out", lambda *_: [])
    monkeypatch.setattr(actions, "MOST_PLAYINGS", 100_000)
    assert exact(field, "battle charge garrick --with pin") == summed


def test_typed_dice_are_taken_as_already_rolled():
    field = Field().engaged(band("Ysolde", "e5", "e"), enemy("Garrick", "f5", "w"))
    assert exact(field, "battle attack garrick --dice 6,6,6")["result"] == {"miss": 1}


def test_an_attack_that_cannot_be_answered_is_never_stopped():
    field = Field().begun(band("Odo", "b5", weapons=["bow"]), enemy("Hob", "g5", "w"), kind="ambush")
    field("battle reveal b5")
    assert set(exact(field, "battle attack hob")["result"]) == {"miss", "hit"}


def test_any_other_check_is_played_for_every_roll():
    field = Field().begun(band("Wren", "a5"), enemy("Hob", "i5"))
    assert exact(field, "battle hustle b5")["result"]["success"] == Fraction(1, 2)
