from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.domain.encounters.overworld.field import MAREN, duel
from tests.projections.encounters.exact_odds import exact

NEGLIGIBLE = Fraction(1, 6**12)


def totals(bonus, keep=None):
    """Counted out to fourteen explosions. A critical failure is below every total."""
    counted = Counter()
    for pair in product(range(1, 7), repeat=2):
        face = keep(pair) if keep else pair[0]
        chance = Fraction(1, 36)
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
