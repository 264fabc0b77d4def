"""An attack, from its check until it lands or is stopped."""

from warlog.domain.core.events import Part
from warlog.domain.core.values import Choice, Value
from warlog.domain.encounters.battle.checks import Check
from warlog.domain.encounters.battle.lines import Line


class Attack(Value):
    attacker: str
    target: str
    weapon: str
    distance: int
    lines: tuple[Line, ...] = ()
    flanked: bool = False
    cover: bool = False
    surprise: bool = False


class Answer(Choice):
    PARRY = "parry"
    DODGE = "dodge"
    COUNTER = "counter"


class Means(Choice):
    """What an answer is paid with. A fend is a defence that is good only for a parry."""

    FEND = "fend"
    DEFENCE = "defence"
    GUARD = "guard"


class Contest(Value):
    answer: Answer
    paid: Means
    check: Check
    weapon: str = ""
    """What a counter strikes with."""


class Blow(Part):
    attack: Attack
    check: Check
    contests: list[Contest] = []
    answered: bool = False
    """Whether the defender has made all the checks that it will."""

    @property
    def counter(self) -> Contest | None:
        """One that succeeded."""
        countering = (each for each in self.contests if each.answer is Answer.COUNTER)
        return next((each for each in countering if each.check.success), None)


class Opening(Value):
    """A triumph that may trigger a stunt."""

    who: str
    against: str
