"""How likely a Fate check is to reach a margin."""

from functools import cache

_FATE_DICE = 4
_FACES = (-1, 0, 1)


def chance_to_reach(margin: int, *, lead: int, opposed: bool = False) -> float:
    """`lead` is the margin before any dice. The defender's dice fall just as four more would."""
    dice = 2 * _FATE_DICE if opposed else _FATE_DICE
    return _chance_of_at_least(margin - lead, dice)


@cache
def _chance_of_at_least(total: int, dice: int) -> float:
    if not dice:
        return 1 if total <= 0 else 0
    return sum(_chance_of_at_least(total - face, dice - 1) for face in _FACES) / len(_FACES)
