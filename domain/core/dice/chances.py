"""The ways that Fate dice can fall, and how likely a check is to reach a margin."""

from collections import Counter
from functools import cache
from itertools import product

from warlog.domain.core.dice.draws import FATE_DICE, FATE_VALUES


@cache
def ways_to_roll(dice: int) -> Counter[int]:
    """For each total of so many. A die is symmetrical, so eight also give a roll less a roll."""
    return Counter(map(sum, product(FATE_VALUES, repeat=dice)))


def chance_to_reach(margin: int, *, lead: int, opposed: bool = False) -> float:
    """`lead` is the margin before any dice. The defender's dice fall just as four more would."""
    dice = 2 * FATE_DICE if opposed else FATE_DICE
    return _chance_of_at_least(margin - lead, dice)


@cache
def _chance_of_at_least(total: int, dice: int) -> float:
    if not dice:
        return 1 if total <= 0 else 0
    chances = [_chance_of_at_least(total - value, dice - 1) for value in FATE_VALUES]
    return sum(chances) / len(FATE_VALUES)
