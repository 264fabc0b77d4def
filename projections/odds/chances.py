"""A probability, and the exact ways that dice can fall."""

from fractions import Fraction
from functools import cache
from math import comb, sqrt
from typing import NamedTuple

import icepool

from warlog.domain.core.dice.draws import FATE_DICE, FATE_VALUES
from warlog.domain.model.fate.checks import Outcome

D6_FACES = (1, 2, 3, 4, 5, 6)


class Probability(NamedTuple):
    """A chance, and whether it is exact."""

    value: Fraction
    samples: int = 0
    """0 if it is exact."""

    @property
    def sampled(self) -> bool:
        return self.samples > 0

    @property
    def percent(self) -> str:
        """Only an exact one earns a decimal."""
        return f"{float(self.value):.0%}" if self.sampled else f"{float(self.value):.1%}"

    @property
    def written(self) -> str:
        return str(self.value)


def margin_of_error(samples: int) -> float:
    """Two standard errors, at their widest."""
    return 1 / sqrt(samples)


def check(rank: int, against: int, *, active: bool) -> dict[Outcome, Fraction]:
    """The chance of each outcome of a Fate check. An `active` opposition rolls too."""
    roll = FATE_DICE @ icepool.Die(FATE_VALUES)
    luck = roll - roll if active else roll
    margin = luck + rank - against
    outcomes = margin.map(lambda each: Outcome.of(each).value)
    return {each: outcomes.probability(each.value) for each in Outcome}


@cache
def falls(count: int, faces: tuple[int, ...] = D6_FACES) -> list[tuple[tuple[int, ...], Fraction]]:
    """Every way that so many dice can fall, order aside, with its chance."""
    if not count:
        return [((), Fraction(1))]
    hands = icepool.Die(faces).pool(count).expand()
    return [(tuple(hand), Fraction(ways, hands.denominator())) for hand, ways in hands.items()]


def count_falls(count: int) -> int:
    """How many `falls` so many six-sided dice have, without listing them."""
    return comb(count + len(D6_FACES) - 1, count)
