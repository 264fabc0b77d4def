"""What a narrative advantage does to a roll."""

import re
from dataclasses import dataclass
from typing import Self

from warlog.domain.core.english import listed
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Notation, plain_dashes

ADVANTAGE, DISADVANTAGE = 1, -1

_EDGES = {"": 0, "advantage": ADVANTAGE, "disadvantage": DISADVANTAGE}
_WRITTEN = re.compile(r"([-+]?[1-9][0-9]?)?(?:(?(1) and )((?:dis)?advantage))?")


@dataclass(frozen=True, slots=True)
class Effect(Notation):
    """Helpful, as `+2 and advantage`, or hostile, as `-2` or `disadvantage`."""

    bonus: int = 0
    edge: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _WRITTEN.fullmatch(" ".join(plain_dashes(text).casefold().split()))
        if not (found and found[0]):
            raise Unreadable(
                f"{text!r} is not an effect. Write +2, advantage, -2, disadvantage, "
                "or a pair like '+2 and advantage'."
            )
        effect = cls(int(found[1] or 0), _EDGES[found[2] or ""])
        if effect.bonus * effect.edge < 0:
            raise Unreadable(f"An effect helps or harms, and {text!r} does both.")
        return effect

    def __str__(self) -> str:
        edge = next(word for word, edge in _EDGES.items() if edge == self.edge)
        return listed(filter(None, (self.bonus and f"{self.bonus:+d}", edge)))

    @property
    def hostile(self) -> bool:
        return self.bonus + self.edge < 0

    def turned_on_the_enemy(self) -> Self:
        return type(self)(-abs(self.bonus), -abs(self.edge))
