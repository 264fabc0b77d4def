"""What the talks are about, and the friendships that cross the table."""

from typing import Self

from warlog.domain.core.values import Choice, Value
from warlog.domain.model.fate.terms import Side

SUPPORT_TO_CLAIM = 5


class Source(Choice):
    """Where support came from."""

    ARGUMENT = "argument"
    BURNING = "burning"
    DJINN = "djinn"


class Issue(Value):
    """A worry or grievance. Each side has its own support on it, which the other's leaves alone."""

    id: str
    """Its number, from 1."""
    name: str
    faction: str = ""
    """Whose issue it is, where several factions are at the table."""
    ours: int = 0
    theirs: int = 0
    burned_for: bool = False
    """Whether a free invoke has been burned for support on it."""
    claimed_by: Side | None = None

    def support(self, side: Side) -> int:
        return self.ours if side is Side.STRONGHOLD else self.theirs

    def with_support(self, side: Side, support: int) -> Self:
        return self.but(ours=support) if side is Side.STRONGHOLD else self.but(theirs=support)


class Friendship(Value):
    """It keeps two on opposite sides from manipulating each other."""

    between: tuple[str, str]
    name: str
    aspect: str = ""
    """The aspect that it ends with, if that is one that can be removed."""
