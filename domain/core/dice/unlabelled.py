"""Saying where dice without a label went, since a roll that nobody expected can take one."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.core.dice.rolls import Purpose, WantedRoll


class Placed(NamedTuple):
    """Faces that were typed without a label, and the roll that took them."""

    faces: str
    roll: WantedRoll


def where_they_went(placed: Sequence[Placed], asked: Sequence[WantedRoll]) -> str:
    """Empty if they made all the rolls, and those are one roll or the two sides of one check."""
    if not placed or (len(placed) == len(asked) and _is_plain(asked)):
        return ""
    places = "; ".join(f"{faces} for {roll.reason}" for faces, roll in placed)
    return f"Dice without a label went in order: {places}."


def _is_plain(asked: Sequence[WantedRoll]) -> bool:
    match asked:
        case [_]:
            return True
        case [first, second]:
            return first.label != second.label and first.purpose is second.purpose is Purpose.CHECK
    return False
