from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.domain.encounters.battle.field import Field, band, enemy
from tests.domain.encounters.overworld.field import MAREN, duel
from warlog.projections.odds import actions

SUMS = Counter(map(sum, product(range(1, 7), repeat=3)))
NEGLIGIBLE = Fraction(1, 6**12)


def exact(table, line):
    answer = table.json(f"odds -- {line}")
    assert answer["exact"]
    odds = {name: {value: Fraction(chance) for value, chance in chances.items()} for name, chances in answer["odds"].items()}
    assert all(sum(chances.values()) == 1 for chances in odds.values())
    return odds


def totals(bonus, keep=None):
    """Counted out to fourteen explosions. A critical failure is below every total."""
    counted = Counter()
    for pair in product(range(1, 7), repeat=2):
        face, chance = keep(pair) if keep else pair[0], Fraction(1, 36)
        if face == 1:
            counted[-999] += chance / 36
            counted[1 + bonus] += chance * 35 / 36
        elif face < 6:
            counted[face + bonus] += chance
        else:
            for sixes, last in product(range(1, 15), range(1, 6)):
                counted[6 * sixes + last + bonus] += chance / 6**sixes
    return counted


def chance_of_beating(ours, theirs):
    return sum(ours[a] * theirs[b] for a, b in product(ours, theirs) if a > b)


@pytest.mark.parametrize(
    ("set_up", "options", "ours", "theirs"),
    [
        ((), "", totals(3), totals(2)),
        ((MAREN,), "--skill influence --tag never", totals(7), totals(2)),
        (("attache Odo --at 0405 --bonus 9 --advantage",), "", totals(3), totals(11, max)),
        (("terrain perilous 0305",), "", totals(3, min), totals(2)),
    ],
)
def test_an_armys_attack_has_exact_odds_though_sixes_explode(set_up, options, ours, theirs):
    result = exact(duel(*set_up).table, f"overworld attack riders {options}")["result"]
    assert 0 <= result["win"] - chance_of_beating(ours, theirs) < NEGLIGIBLE
    assert 0 <= result["loss"] - chance_of_beating(theirs, ours) < NEGLIGIBLE


def test_an_escape_has_exact_odds():
    field = duel(MAREN)
    field.attack("pikes=2 riders=5")
    escaped = exact(field.table, "overworld escape")["result"]["escaped"]
    assert 0 <= escaped - chance_of_beating(totals(3), totals(2)) < NEGLIGIBLE


def test_a_peril_has_exact_odds():
    table = duel("peril Pit --at 0304").table
    assert exact(table, "overworld move 0304 --as pikes")["damage_taken"]["1"] == Fraction(1, 2)


def test_a_strategy_has_exact_odds():
    table = duel(MAREN, phase="strategic").table
    assert exact(table, "overworld strategy Speech --as maren --skill influence")["result"] == {
        "failure": Fraction(1, 216),
        "success at a cost": Fraction(4, 6) - Fraction(1, 216),
        "modest success": Fraction(1, 6),
        "sound success": Fraction(4, 36),
        "great success": Fraction(1, 36) + Fraction(2, 216),
        "masterstroke": Fraction(4, 216),
    }


def margins(target):
    """Of the successes, for a target from 4 to 16."""
    return {target - total: Fraction(n, 216) for total, n in SUMS.items() if total <= target}


@pytest.mark.parametrize("defender_is_earlier", [False, True])
def test_a_blow_against_a_parry_and_a_dodge_has_exact_odds(defender_is_earlier):
    people = [
        band("Ysolde", "e5", "e", fight=13, weapons=["sword"]),
        enemy("Garrick", "f5", "w", fight=11, move=12, defences=1),
    ]
    field = Field().engaged(*(people[::-1] if defender_is_earlier else people)).until("ysolde")
    parry, dodge = ({**each, None: 1 - sum(each.values())} for each in (margins(11), margins(12)))
    stopped = sum(
        chance * parry[one] * dodge[other]
        for (margin, chance), one, other in product(margins(13).items(), parry, dodge)
        if (one, other) != (None, None) and (one or 0) + (other or 0) + defender_is_earlier > margin
    )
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
