"""One Fate roll: four dice, their total alone, or a card of the Deck of Fate."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Self

from warlog.domain.core.english import signed
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Notation

_DRAW = re.compile(
    r"(?:(?P<faces>[-+0]{3,4})|(?P<total>[-+]?[0-4]))"
    r"(?P<card>:(?:(?P<eclipse>e)|(?:(?P<suns>[0-3])s)?(?:(?P<moons>[0-3])m)?))?"
)
_SYMBOLS = {"1s": 18, "1m": 18, "e": 3} | dict.fromkeys(
    ("2s", "3s", "2m", "3m", "1s1m", "2s1m", "1s2m"), 6
)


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
    def parse(cls, text: str) -> Self:
        return _parsed(text)  # type: ignore[return-value]

    def __str__(self) -> str:
        shown = self.faces or signed(self.value)
        if not self.card:
            return shown
        suns = f"{self.suns}s" if self.suns else ""
        moons = f"{self.moons}m" if self.moons else ""
        return f"{shown}:{'e' if self.eclipse else suns + moons}"


@cache
def _parsed(text: str) -> Draw:
    found = _DRAW.fullmatch(text.lower())
    if not found:
        raise Unreadable(
            f"{text!r} is not a Fate roll. Type faces (++0-), a total (+1) or a card (+1:2s1m)."
        )
    faces = found["faces"] or ""
    pluses, minuses = faces.count("+"), faces.count("-")
    value = pluses - minuses if faces else int(found["total"])
    if found["eclipse"]:
        return Draw(value, faces, 2, 2, card=True, eclipse=True)
    if found["card"]:
        return Draw(value, faces, int(found["suns"] or 0), int(found["moons"] or 0), card=True)
    return Draw(value, faces, pluses, minuses)


@cache
def deck() -> dict[str, Draw]:
    """The 81 cards by their faces. A stride spreads the symbols evenly over the values."""
    symbols = [each for each, count in _SYMBOLS.items() for _ in range(count)]
    faces = ("".join(four) for four in product("+0-", repeat=4))
    return {each: _parsed(f"{each}:{symbols[n * 31 % 81]}") for n, each in enumerate(faces)}
