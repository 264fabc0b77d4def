"""The record of a roll, as an entry keeps it."""

from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Choice, Value


class RollKind(Choice):
    D6 = "d6"
    FATE = "fate"
    SYMBOLS = "symbols"
    """Fate dice or a card read for suns and moons, so that the total is neither good nor bad."""
    CARDS = "cards"
    SHUFFLE = "shuffle"


class Roll(Value):
    label: str
    kind: RollKind
    faces: str
    typed: bool = False
    secret: bool = False

    def __str__(self) -> str:
        return f"{self.label}={self.faces}"


class RollsWanted(Refused):
    """The table rolls its own dice and has not typed them all.

    A front end may ask for the first of `wanted`, and try again with that and `typed`.
    """

    def __init__(self, wanted: list[tuple[str, str]], typed: list[str]) -> None:
        asked = listed(f"{label} ({what})" for label, what in wanted)
        super().__init__(f'The table rolls the dice. Add --dice "LABEL=FACES ..." for {asked}.')
        self.wanted = wanted
        self.typed = typed
