"""An attack, from its check until it lands or is stopped."""

from warlog.domain.core.events import Part
from warlog.domain.core.values import Choice, Value
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.check import Check
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.zone import Ground


class SightLine(Value):
    """One of the three that are traced from an attacker's base to its target's."""

    to: Facing
    """The point on the rim of the target's base."""
    meets: Ground = Ground.OPEN
    """A wall blocks it, and cover obscures it."""
    at: Area | None = None


class DeclaredAttack(Value):
    """Who attacks whom with what, and how the two stand to each other."""

    attacker: str
    target: str
    weapon: str
    distance: int
    lines: tuple[SightLine, ...] = ()
    flanked: bool = False
    cover: bool = False
    surprise: bool = False
    ruled: bool = False
    defence: Score | None = None
    """What the target checks, if the table has ruled on that."""


class Answer(Choice):
    """A way to contest an attack. A counter is a form of parry."""

    PARRY = "parry"
    DODGE = "dodge"
    COUNTER = "counter"


class Means(Choice):
    """What an answer is paid with. A fend is a defence that is good only for a parry."""

    FEND = "fend"
    DEFENCE = "defence"
    GUARD = "guard"


class Contest(Value):
    """An answer that the defender has paid for and rolled."""

    answer: Answer
    paid: Means
    check: Check
    weapon: str = ""
    """What a counter strikes with."""
    free: bool = False
    """The table allowed it with nothing to pay, so `paid` is not spent."""


class Blow(Part):
    """An attack whose check has succeeded, and that is not yet settled."""

    attack: DeclaredAttack
    check: Check
    contests: list[Contest] = []
    answered: bool = False
    """Whether the defender has made all the checks that it will."""

    @property
    def counter(self) -> Contest | None:
        """The defender's counter, if it made one that succeeded."""
        for contest in self.contests:
            if contest.answer is Answer.COUNTER and contest.check.success:
                return contest
        return None

    @property
    def stopping_checks(self) -> list[Check]:
        """Those of its parries and dodges. A counter does nothing to stop it."""
        return [each.check for each in self.contests if each.answer is not Answer.COUNTER]

    @property
    def defence_spent(self) -> bool:
        """Whether a defence or a fend has gone to it, as only one may."""
        return any(each.paid is not Means.GUARD and not each.free for each in self.contests)


class Upshot(Choice):
    """How a blow is settled."""

    HIT = "hit"
    STOPPED = "stopped"
    CALLED_OFF = "called-off"


class Opening(Value):
    """A triumph that may trigger a stunt."""

    who: str
    against: str
