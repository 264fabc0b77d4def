"""Rolls: those that an entry keeps, and those that the table is asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

from warlog.domain.core.declarations import Declaration
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Recorded
from warlog.domain.core.values import Choice, Value


class RollKind(Choice):
    """What is rolled or drawn."""

    D6 = "d6"
    FATE = "fate"
    SYMBOLS = "symbols"
    """Fate dice or a card read for suns and moons, so that the total is neither good nor bad."""
    CARDS = "cards"
    SHUFFLE = "shuffle"


class Purpose(Choice):
    """What a roll decides. It helps whoever is asked for the roll, and is not stored."""

    POOL = "pool"
    """Resource dice: gathered, traded for or rolled again."""
    THREAT = "threat"
    GROWTH = "growth"
    """Whether a faction grows in the new year."""
    CHECK = "check"
    """Whether someone succeeds, in any of the three games."""
    FORTUNE = "fortune"
    STRESS = "stress"
    DAMAGE = "damage"
    DIFFICULTY = "difficulty"
    """How hard a scene or a security challenge is, and what comes with it."""
    TURN_ORDER = "turn-order"


class Roll(Value):
    """One roll that was made. The label says whose it is, and is what `--dice` names."""

    label: str
    kind: RollKind
    faces: str
    typed: bool = False
    secret: bool = False

    def __str__(self) -> str:
        return f"{self.label}={self.faces}"


@dataclass(frozen=True, slots=True)
class WantedRoll:
    """A roll that a rule asks for, as whoever makes it needs to know it."""

    label: str
    kind: RollKind
    purpose: Purpose
    what: str
    """What to pick up, in words: "4 Fate dice"."""
    reason: str = ""
    """Whose roll it is and what it decides: "Mira's attack on Troll"."""
    count: int = 1
    """How many dice or cards."""

    def __str__(self) -> str:
        return f"{self.label} ({self.what})"

    def faces_from(self, answer: str) -> str:
        """Faces as `--dice` takes them, from an answer with spaces or commas between them."""
        separator = "" if self.kind in (RollKind.FATE, RollKind.SYMBOLS) else ","
        return separator.join(answer.replace(",", " ").split())


class RollsWanted(Refused):
    """The table rolls its own dice and has not typed them all.

    A front end may ask for the first of `wanted`, and try again with that and `typed`.
    """

    def __init__(
        self,
        wanted: list[WantedRoll],
        typed: list[str],
        events: Sequence[Recorded] = (),
        unlabelled: str = "",
    ) -> None:
        asked = listed(map(str, wanted))
        message = f'The table rolls the dice. Add --dice "LABEL=FACES ..." for {asked}.'
        reasons = [f"{roll.label}: {roll.reason}" for roll in wanted]
        super().__init__("\n  ".join([message, *reasons]))
        self.wanted = wanted
        self.typed = typed
        self.events = events
        """What happened before the first of them."""
        self.so_far: list[str] = []
        """Those events in words, for a person who is to be asked."""
        self.unlabelled = unlabelled
        """Where dice without a label went, if that is not obvious."""

    @property
    def question(self) -> str:
        """What to ask a person, for the first of them."""
        roll = self.wanted[0]
        return f"Roll for {roll.reason} ({roll.what})"

    def answered(self, command: Declaration, dice: tuple[str, ...]) -> Declaration:
        """The command that was refused, with these as its typed dice."""
        return command.but(dice=dice)
