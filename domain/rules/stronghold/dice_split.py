"""Splitting whole dice among several prices, exactly, wasting as little as can be.

A *hand* is how many dice of each face have been spent. The set of hands that can pay the first
few prices is one large integer with a bit for each hand, so that spending one more die from
every hand at once is a mask and a shift. The work grows with the pips asked for, and never with
how awkward the dice are.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from math import ceil
from operator import or_

_HIGHEST_FACE = 6
_ONLY_THE_EMPTY_HAND = 1


def cover(dice: Sequence[int], needs: Sequence[int]) -> list[tuple[int, ...]] | None:
    """A group of dice for each need: fewest pips in all, then fewest dice. None if none exists."""
    real_needs = [need for need in needs if need > 0]
    if sum(dice) < sum(needs) or len(dice) < len(real_needs):
        return None
    hands = _Hands(dice, needs)
    paying = _ONLY_THE_EMPTY_HAND
    steps = []
    for need in needs:
        steps.append((need, paying))
        paying = hands.after_paying(paying, need)
        if not paying:
            return None

    # Work back from the best hand, taking out groups that leave the earlier needs paid.
    spent = hands.cheapest(paying)
    groups = []
    for need, paying_earlier in reversed(steps):
        group = hands.group_leaving(paying_earlier, spent, need)
        spent -= Counter(group)
        groups.append(group)
    return groups[::-1]


def can_cover(dice: Sequence[int], needs: Sequence[int]) -> bool:
    """Most hands are settled by their sum or by a greedy try. The rest are worked out exactly."""
    if sum(dice) < sum(needs):
        return False
    if _covers_greedily(dice, needs):
        return True
    return bool(reduce(_Hands(dice, needs).after_paying, needs, _ONLY_THE_EMPTY_HAND))


def times_covered(dice: Sequence[int], need: int, most: int) -> int:
    """How many times over the dice can pay one need, up to `most`."""
    plain, left = _take_plain_payments(dice, need)
    needs = [need] * min(most - plain, sum(left) // need)
    if _covers_greedily(left, needs):
        return min(most, plain + len(needs))
    hands = _Hands(left, needs)
    paying = _ONLY_THE_EMPTY_HAND
    for paid in range(len(needs)):
        paying = hands.after_paying(paying, need)
        if not paying:
            return plain + paid
    return plain + len(needs)


def _take_plain_payments(dice: Sequence[int], need: int) -> tuple[int, list[int]]:
    """How many are made by one die or by an exact pair, and the dice that are left.

    Where all needs are the same, some best split has every such payment. Whatever else would have
    gone with one die of a pair is worth at least the other, so the two can change places.
    """
    left: list[int] = []
    payments = 0
    for die in dice:
        if die >= need:
            payments += 1
        elif need - die in left:
            left.remove(need - die)
            payments += 1
        else:
            left.append(die)
    return payments, left


def _covers_greedily(dice: Sequence[int], needs: Sequence[int]) -> bool:
    """The greatest need goes first, and takes the lowest die that ends it, or else the highest."""
    left = sorted(dice)
    for need in sorted(needs, reverse=True):
        while need > 0 and left:
            position = min(bisect_left(left, need), len(left) - 1)
            need -= left.pop(position)
        if need > 0:
            return False
    return True


class _Hands:
    """Sets of hands as integers. A hand's bit is a number with a digit for each face."""

    def __init__(self, dice: Sequence[int], needs: Sequence[int]) -> None:
        self._most: dict[int, int] = {}
        """How many dice of each face could be of use."""
        self._stride: dict[int, int] = {}
        """How far one more die of each face moves a hand's bit."""
        size = 1
        for face, count in sorted(Counter(dice).items()):
            useful = sum(ceil(need / face) for need in needs)
            self._most[face] = min(count, useful)
            self._stride[face] = size
            size *= self._most[face] + 1
        self._has_spare = {face: self._mask(face, size) for face in self._most}

    def group_leaving(self, hands: int, hand: Counter[int], need: int) -> tuple[int, ...]:
        """Dice from `hand` that pay the need, and leave it as one of `hands`."""
        groups = _groups(hand, need)
        return next(group for group in groups if self._is_among(hands, hand - Counter(group)))

    def after_paying(self, hands: int, need: int) -> int:
        """Every hand that comes of paying the need on top of one of `hands`."""
        by_pips = {0: hands}
        for paid in range(need):
            self._spend_one(by_pips, paid)
        return reduce(or_, by_pips.values(), 0)

    def cheapest(self, hands: int) -> Counter[int]:
        """The one with the fewest pips, and then the fewest dice."""
        by_pips = {0: _ONLY_THE_EMPTY_HAND}
        pips = 0
        while not by_pips.get(pips, 0) & hands:
            self._spend_one(by_pips, pips)
            pips += 1
        return min(self._each(by_pips[pips] & hands), key=Counter.total)

    def _is_among(self, hands: int, hand: Counter[int]) -> bool:
        bit = sum(self._stride[face] * count for face, count in hand.items())
        return bool((hands >> bit) & 1)

    def _spend_one(self, by_pips: dict[int, int], paid: int) -> None:
        """Move the hands that have paid so many pips on by one die, of each face in turn."""
        if hands := by_pips.pop(paid, 0):
            for face, spare in self._has_spare.items():
                spent = (hands & spare) << self._stride[face]
                by_pips[paid + face] = by_pips.get(paid + face, 0) | spent

    def _mask(self, face: int, size: int) -> int:
        """The set of hands that have a die of this face left to spend."""
        period = self._stride[face] * (self._most[face] + 1)
        mask = (1 << self._stride[face] * self._most[face]) - 1
        while period < size:
            mask |= mask << period
            period *= 2
        return mask

    def _each(self, hands: int) -> Iterator[Counter[int]]:
        lowest_bit_first = format(hands, "b")[::-1]
        bit = lowest_bit_first.find("1")
        while bit >= 0:
            yield self._hand_at(bit)
            bit = lowest_bit_first.find("1", bit + 1)

    def _hand_at(self, bit: int) -> Counter[int]:
        counts = {face: bit // self._stride[face] % (most + 1) for face, most in self._most.items()}
        return Counter(counts)


def _groups(hand: Counter[int], need: int, face: int = _HIGHEST_FACE) -> Iterator[tuple[int, ...]]:
    """Every group from the hand that pays the need with no die to spare, high dice first."""
    if need <= 0:
        yield ()
    elif face > 0:
        most = min(hand[face], ceil(need / face))
        for count in reversed(range(most + 1)):
            for rest in _groups(hand, need - count * face, face - 1):
                yield (face,) * count + rest
