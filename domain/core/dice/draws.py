"""One Fate roll: four dice, their total alone, or a card of the Deck of Fate."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from itertools import product

from warlog.domain.core.english import signed
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Notation

FATE_DICE = 4
FATE_FACES = "+0-"
FATE_VALUES = (-1, 0, 1)
"""What one die can add."""

_DRAW = re.compile(
    r"(?:(?P<faces>[-+0]{3,4})|(?P<total>[-+]?[0-4]))"
    r"(?P<card>:(?:(?P<eclipse>e)|(?:(?P<suns>[0-3])s)?(?:(?P<moons>[0-3])m)?))?"
)
_CARDS_WITH_SYMBOLS = {
    "1s": 18,
    "1m": 18,
    "e": 3,
    "2s": 6,
    "3s": 6,
    "2m": 6,
    "3m": 6,
    "1s1m": 6,
    "2s1m": 6,
    "1s2m": 6,
}
_STRIDE = 31
"""It shares no factor with the size of the deck, so it visits every symbol once."""


@dataclass(frozen=True, slots=True)
class Draw(Notation):
    """With dice, each `+` is a sun and each `-` a moon. An eclipse is two of each."""

    value: int
    faces: str = ""
    suns: int = 0
    moons: int = 0
    card: bool = False
    eclipse: bool = False

    @classmethod
    def parse(cls, text: str) -> "Draw":
        return _parsed(text)

    def __str__(self) -> str:
        shown = self.faces or signed(self.value)
        if not self.card:
            return shown
        if self.eclipse:
            return f"{shown}:e"
        suns = f"{self.suns}s" if self.suns else ""
        moons = f"{self.moons}m" if self.moons else ""
        return f"{shown}:{suns}{moons}"


@cache
def _parsed(text: str) -> Draw:
    found = _DRAW.fullmatch(text.lower())
    if not found:
        raise Unreadable(
            f"{text!r} is not a Fate roll. Type faces (++0-), a total (+1) or a card (+1:2s1m)."
        )
    faces = found["faces"] or ""
    pluses = faces.count("+")
    minuses = faces.count("-")
    value = pluses - minuses if faces else int(found["total"])
    if found["eclipse"]:
        return Draw(value, faces, suns=2, moons=2, card=True, eclipse=True)
    if found["card"]:
        suns = int(found["suns"] or 0)
        moons = int(found["moons"] or 0)
        return Draw(value, faces, suns, moons, card=True)
    return Draw(value, faces, suns=pluses, moons=minuses)


@cache
def deck() -> dict[str, Draw]:
    """The 81 cards by their faces. A stride spreads the symbols evenly over the values."""
    symbols = list(Counter(_CARDS_WITH_SYMBOLS).elements())
    cards = {}
    for position, dice in enumerate(product(FATE_FACES, repeat=FATE_DICE)):
        faces = "".join(dice)
        symbol = symbols[position * _STRIDE % len(symbols)]
        cards[faces] = _parsed(f"{faces}:{symbol}")
    return cards


def undrawn(discards: Container[str]) -> list[Draw]:
    """The cards that are left in the deck. A discard is known by its faces."""
    return [card for faces, card in deck().items() if faces not in discards]
