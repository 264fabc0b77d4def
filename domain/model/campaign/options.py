"""The rule options. There are no others."""

from typing import Annotated

from pydantic import Field, ValidationError

from warlog.domain.core.errors import Unreadable, complaints
from warlog.domain.core.names import choose
from warlog.domain.core.values import Choice, Number, Value


class CasualtyRule(Choice):
    """What lost units cost in stability."""

    QUARTER = "quarter"
    MILITIA = "militia"
    NONE = "none"


class Difficulty(Choice):
    """Each setting keeps the hardships of those before it."""

    STANDARD = "standard"
    HARD = "hard"
    CRUSHING = "crushing"
    TRAGEDY = "tragedy"

    def includes(self, other: "Difficulty") -> bool:
        return list(Difficulty).index(self) >= list(Difficulty).index(other)


class Randomizer(Choice):
    """Whether Fate rolls come from dice or from the Deck of Fate."""

    DICE = "dice"
    DECK = "deck"


class Roller(Choice):
    """Who makes a roll that was not typed: the program, or the table when asked."""

    AUTO = "auto"
    TABLE = "table"


class Advantages(Choice):
    """Which ways of gaining an edge a conflict allows."""

    BOTH = "both"
    ADVANTAGES_ONLY = "advantages_only"
    FOCUS_ONLY = "focus_only"


class AllianceScale(Choice):
    """How far the issues won in an alliance move a faction's disposition."""

    GRADED = "graded"
    GENTLE = "gentle"
    HARSH = "harsh"


class Powers(Choice):
    """Whether what named foes have by themselves applies: bonuses, printed tracks, best attacks.

    It is off unless chosen, so that a script written without it plays as it did.
    """

    OFF = "off"
    ON = "on"


class Pace(Choice):
    """Whether a Fate fight waits at every check and hit, or only where there is a choice."""

    CAREFUL = "careful"
    QUICK = "quick"


class Options(Value):
    """The table's choice for each rule that can be played in several ways."""

    casualties: CasualtyRule = CasualtyRule.QUARTER
    difficulty: Difficulty = Difficulty.STANDARD
    randomizer: Randomizer = Randomizer.DICE
    dice: Roller = Roller.AUTO
    festival_cost_per_region: Annotated[Number, Field(ge=1, le=2)] = 1
    conflict_advantages: Advantages = Advantages.BOTH
    alliance_result: AllianceScale = AllianceScale.GRADED
    powers: Powers = Powers.OFF
    pace: Pace = Pace.CAREFUL

    @staticmethod
    def named(typed: str) -> str:
        """The option that a person means."""
        return choose(typed, Options.model_fields, "option")

    def with_(self, option: str, value: object) -> "Options":
        """A copy with one option changed, both given as they were typed."""
        try:
            return Options.model_validate(dict(self) | {self.named(option): value})
        except ValidationError as error:
            raise Unreadable(complaints(error)[0]) from None

    @property
    def is_quick(self) -> bool:
        return self.pace is Pace.QUICK

    @property
    def threat_bonus(self) -> int:
        """Added to every threat, and to what a development can cancel."""
        return 1 if self.difficulty.includes(Difficulty.HARD) else 0

    @property
    def threat_checks(self) -> int:
        """How many times a season each region and faction is drawn for."""
        return 2 if self.difficulty.includes(Difficulty.CRUSHING) else 1

    @property
    def empire_bonus(self) -> int:
        """Added to the Empire's ratings, and to every fixed difficulty against it."""
        return 1 if self.difficulty.includes(Difficulty.TRAGEDY) else 0
