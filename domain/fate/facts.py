"""What a stunt remembers for the rest of a fight."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from warlog.domain.core.values import Notation


class Predicate(StrEnum):
    WOUNDED = "wounded"
    CONCEALED = "is concealed"
    WOKE = "woke"
    """A power was asked for, and applies from then on whatever the option says."""
    USED = "used"
    """A stunt that needs a rest, and the exchange in which it was used."""


@dataclass(frozen=True)
class Fact(Notation):
    """It is stored as `mira wounded ogre` or `wren is concealed`."""

    who: str
    predicate: Predicate
    whom: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        who, _, rest = text.partition(" ")
        if rest == Predicate.CONCEALED:
            return cls(who, Predicate.CONCEALED)
        predicate, _, whom = rest.partition(" ")
        return cls(who, Predicate(predicate), whom)

    def __str__(self) -> str:
        return f"{self.who} {self.predicate} {self.whom}".rstrip()
