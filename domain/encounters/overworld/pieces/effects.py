"""What a narrative advantage does to a roll."""

import re
from dataclasses import dataclass
from typing import Self

from warlog.domain.core.english import listed, signed
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Notation, plain_dashes

# The edge that a roll has: the higher of two dice, one die, or the lower of two.
ADVANTAGE = 1
NO_EDGE = 0
DISADVANTAGE = -1

_EDGES = {"advantage": ADVANTAGE, "disadvantage": DISADVANTAGE}
_EDGE_WORDS = {edge: word for word, edge in _EDGES.items()}
_WRITTEN = re.compile(
    r"(?P<bonus>[-+]?[1-9][0-9]?)?(?:(?(bonus) and )(?P<edge>advantage|disadvantage))?"
)


@dataclass(frozen=True, slots=True)
class Effect(Notation):
    """Helpful, as `+2 and advantage`, or hostile, as `-2` or `disadvantage`."""

    bonus: int = 0
    edge: int = NO_EDGE

    @classmethod
    def parse(cls, text: str) -> Self:
        words = plain_dashes(text).casefold().split()
        found = _WRITTEN.fullmatch(" ".join(words))
        if not (words and found):
            raise Unreadable(
                f"{text!r} is not an effect. Write +2, advantage, -2, disadvantage, "
                "or a pair like '+2 and advantage'."
            )
        effect = cls(int(found["bonus"] or 0), _EDGES.get(found["edge"], NO_EDGE))
        if effect.helpful and effect.hostile:
            raise Unreadable(f"An effect helps or harms, and {text!r} does both.")
        return effect

    def __str__(self) -> str:
        parts = []
        if self.bonus:
            parts.append(signed(self.bonus))
        if self.edge:
            parts.append(_EDGE_WORDS[self.edge])
        return listed(parts)

    @property
    def helpful(self) -> bool:
        return self.bonus > 0 or self.edge == ADVANTAGE

    @property
    def hostile(self) -> bool:
        return self.bonus < 0 or self.edge == DISADVANTAGE

    def made_hostile(self) -> Self:
        """The same in size, turned against an enemy's roll."""
        return type(self)(-abs(self.bonus), -abs(self.edge))
