"""The rule options. There are no others."""

from typing import Annotated

from pydantic import Field, ValidationError

from warlog.domain.core.errors import Unreadable, complaints
from warlog.domain.core.names import choose
from warlog.domain.core.values import Choice, Number, Value


class CasualtyRule(Choice):
    QUARTER = "quarter"
    MILITIA = "militia"
    NONE = "none"


class Difficulty(Choice):
    STANDARD = "standard"
    HARD = "hard"
    CRUSHING = "crushing"
    TRAGEDY = "tragedy"

    def includes(self, other: "Difficulty") -> bool:
        return list(Difficulty).index(self) >= list(Difficulty).index(other)


class Randomizer(Choice):
    DICE = "dice"
    DECK = "deck"


class Roller(Choice):
    AUTO = "auto"
    TABLE = "table"


class Advantages(Choice):
    BOTH = "both"
    ADVANTAGES_ONLY = "advantages_only"
    FOCUS_ONLY = "focus_only"


class AllianceScale(Choice):
    GRADED = "graded"
    GENTLE = "gentle"
    HARSH = "harsh"


class Options(Value):
    casualties: CasualtyRule = CasualtyRule.QUARTER
    difficulty: Difficulty = Difficulty.STANDARD
    randomizer: Randomizer = Randomizer.DICE
    dice: Roller = Roller.AUTO
    festival_cost_per_region: Annotated[Number, Field(ge=1, le=2)] = 1
    conflict_advantages: Advantages = Advantages.BOTH
    alliance_result: AllianceScale = AllianceScale.GRADED

    @staticmethod
    def named(typed: str) -> str:
        return choose(typed, Options.model_fields, "option")

    def with_(self, option: str, value: object) -> "Options":
        try:
            return Options.model_validate(dict(self) | {self.named(option): value})
        except ValidationError as error:
            raise Unreadable(complaints(error)[0]) from None

    @property
    def threat_bonus(self) -> int:
        """Added to every threat, and to what a development can cancel."""
        return int(self.difficulty.includes(Difficulty.HARD))

    @property
    def threat_checks(self) -> int:
        return 2 if self.difficulty.includes(Difficulty.CRUSHING) else 1

    @property
    def empire_bonus(self) -> int:
        return int(self.difficulty.includes(Difficulty.TRAGEDY))
