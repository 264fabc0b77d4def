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
from operator import or_

_HIGHEST_FACE = 6


def cover(dice: Sequence[int], needs: Sequence[int]) -> list[tuple[int, ...]] | None:
    """A group of dice for each need: fewest pips in all, then fewest dice. None if none exists."""
    if sum(dice) < sum(needs) or len(dice) < sum(need > 0 for need in needs):
        return None
    hands = _Hands(dice, needs)
    paying = [1]
    for need in needs:
        paying.append(hands.after_paying(paying[-1], need))
        if not paying[-1]:
            return None
    spent = hands.cheapest(paying[-1])
    groups = []
    for need, before in zip(reversed(needs), reversed(paying[:-1]), strict=True):
        group = next(g for g in _groups(spent, need) if before >> hands.bit(spent - Counter(g)) & 1)
        spent -= Counter(group)
        groups.append(group)
    return groups[::-1]


def can_cover(dice: Sequence[int], needs: Sequence[int]) -> bool:
    """Most hands are settled by their sum or by a greedy try. The rest are worked out exactly."""
    if sum(dice) < sum(needs):
        return False
    left = sorted(dice)
    for need in sorted(needs, reverse=True):
        while need > 0 and left:
            need -= left.pop(min(bisect_left(left, need), len(left) - 1))
        if need > 0:
            hands = _Hands(dice, needs)
            return bool(reduce(hands.after_paying, needs, 1))
    return True


class _Hands:
    def __init__(self, dice: Sequence[int], needs: Sequence[int]) -> None:
        self._most = {
            face: min(count, sum(-(-need // face) for need in needs))
            for face, count in sorted(Counter(dice).items())
        }
        self._stride: dict[int, int] = {}
        size = 1
        for face, most in self._most.items():
            self._stride[face] = size
            size *= most + 1
        self._has_spare = {face: self._mask(face, size) for face in self._most}

    def bit(self, hand: Counter[int]) -> int:
        return sum(self._stride[face] * count for face, count in hand.items())

    def after_paying(self, hands: int, need: int) -> int:
        by_pips = {0: hands}
        for paid in range(need):
            self._spend_one(by_pips, paid)
        return reduce(or_, by_pips.values(), 0)

    def cheapest(self, hands: int) -> Counter[int]:
        by_pips, pips = {0: 1}, 0
        while not (found := by_pips.get(pips, 0) & hands):
            self._spend_one(by_pips, pips)
            pips += 1
        return min(self._each(found), key=Counter.total)

    def _spend_one(self, by_pips: dict[int, int], paid: int) -> None:
        if hands := by_pips.pop(paid, 0):
            for face, spare in self._has_spare.items():
                spent = (hands & spare) << self._stride[face]
                by_pips[paid + face] = by_pips.get(paid + face, 0) | spent

    def _mask(self, face: int, size: int) -> int:
        period = self._stride[face] * (self._most[face] + 1)
        mask = (1 << self._stride[face] * self._most[face]) - 1
        while period < size:
            mask |= mask << period
            period *= 2
        return mask

    def _each(self, hands: int) -> Iterator[Counter[int]]:
        bits = format(hands, "b")[::-1]
        bit = -1
        while (bit := bits.find("1", bit + 1)) >= 0:
            yield +Counter({f: bit // self._stride[f] % (n + 1) for f, n in self._most.items()})


def _groups(hand: Counter[int], need: int, face: int = _HIGHEST_FACE) -> Iterator[tuple[int, ...]]:
    """Every group from the hand that pays the need with no die to spare, high dice first."""
    if need <= 0:
        yield ()
    elif face > 0:
        for count in range(min(hand[face], -(-need // face)), -1, -1):
            for rest in _groups(hand, need - count * face, face - 1):
                yield (face,) * count + rest
