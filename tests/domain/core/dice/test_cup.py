"""Typed dice, the rolls of an earlier playing, and the Deck of Fate."""

from collections import Counter

import pytest

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.draws import deck
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.dice.typed import TypedDice
from warlog.domain.core.errors import WarlogError

NAMES = {"echo-lake": "Echo Lake", "mira": "Mira", "micus": "Micus"}


def dice(typed="", *, seed=1, **manner):
    return Dice(TypedDice([typed], lambda: NAMES), seed=seed, **manner)


def test_a_label_may_be_a_name_of_several_words_with_spaces_around_its_signs():
    cup = dice("Echo Lake = 6, 3 +1")
    assert cup.fate("mira", Purpose.CHECK).value == 1
    assert cup.d6("echo-lake", Purpose.POOL, 2) == (6, 3)


@pytest.mark.parametrize("typed", ["mira=high", "mira"])
def test_dice_that_have_no_faces_are_unreadable(typed):
    with pytest.raises(WarlogError, match="Cannot read the dice"):
        dice(typed)


def test_a_short_label_stands_for_only_one():
    cup = dice("mi=+1 mi=+2")
    cup.fate("mira", Purpose.CHECK)
    with pytest.raises(WarlogError, match="could be mira or micus"):
        cup.fate("micus", Purpose.CHECK)


def test_a_long_list_fills_the_next_rolls_of_its_label():
    cup = dice("mira=6,5,4")
    assert cup.d6("mira", Purpose.CHECK, 2, more=True) == (6, 5)
    assert cup.d6("mira", Purpose.CHECK, 1) == (4,)


def test_rolling_no_dice_is_no_roll():
    cup = dice()
    assert cup.d6("mira", Purpose.CHECK, 0) == ()
    assert cup.rolls == []


def test_dice_that_fit_no_roll_are_refused():
    cup = dice("micus=+1")
    cup.fate("mira", Purpose.CHECK)
    with pytest.raises(WarlogError, match="The rolls here are for mira"):
        cup.require_all_used()


@pytest.mark.parametrize(("typed", "needs"), [("+1", {"faces": True}), ("+1", {"symbols": True}), ("++0", {})])
def test_a_fate_roll_must_show_all_that_the_rule_reads(typed, needs):
    with pytest.raises(WarlogError, match="needs 4 faces"):
        dice(typed).fate("mira", Purpose.CHECK, **needs)


def test_a_card_shows_its_symbols_without_its_faces():
    assert dice("+1:2s1m").fate("mira", Purpose.CHECK, symbols=True).suns == 2


def test_a_fate_roll_of_six_sided_dice_is_unreadable():
    with pytest.raises(WarlogError, match="is not a Fate roll"):
        dice("6,3").fate("mira", Purpose.CHECK)


def test_a_hand_of_cards_holds_none_twice():
    assert dice("3,1").cards("mira", 2, 5, secret=False) == (3, 1)
    with pytest.raises(WarlogError, match="2 different numbers"):
        dice("3,3").cards("mira", 2, 5, secret=False)


def test_a_command_that_is_played_again_keeps_its_rolls_whatever_the_seed():
    def roll(cup):
        return cup.fate("mira", Purpose.CHECK), cup.d6("food", Purpose.POOL, 3), cup.shuffle().below(10**6)

    first = dice()
    rolled = roll(first)
    assert roll(dice(seed=2, earlier=first.rolls[::-1])) == rolled


def test_the_deck_deals_each_card_once_and_is_then_shuffled():
    cup = dice(discards=[])
    dealt = Counter(cup.fate("mira", Purpose.CHECK).faces for _ in deck())
    assert dealt == Counter(list(deck()))
    assert cup.discards == []
