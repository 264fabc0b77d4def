"""A check as it was rolled, and the bonuses and penalties that went into it."""

from typing import Self

from warlog.domain.core.values import Choice, Value, clamp
from warlog.domain.encounters.battle.pieces.figures import Score

MODIFIER = 2
"""What a bonus adds to a check's target, and what a penalty takes from it."""


class Modifiers(Value):
    """Bonuses and penalties, each by its reason."""

    bonuses: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()

    def with_bonus(self, reason: str) -> Self:
        return self.but(bonuses=(*self.bonuses, reason))

    def with_penalty(self, reason: str) -> Self:
        return self.but(penalties=(*self.penalties, reason))

    @property
    def net(self) -> int:
        """They do not pile up: all that matters is which kind is the more numerous."""
        return MODIFIER * clamp(len(self.bonuses) - len(self.penalties), -1, 1)


UNMODIFIED = Modifiers()


class Check(Value):
    """Three dice against a target, which is a score with its modifiers."""

    who: str
    score: Score
    base: int
    modifiers: Modifiers = UNMODIFIED
    target: int
    faces: tuple[int, ...]
    margin: int
    triumph: bool = False
    fumble: bool = False

    @property
    def success(self) -> bool:
        return self.margin >= 0


class Attempt(Choice):
    """What a check on one's own turn is for, when it is no attack."""

    HUSTLE = "hustle"
    WATCH = "watch"
    HIDE = "hide"
