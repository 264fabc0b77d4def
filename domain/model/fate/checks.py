"""A check: two efforts, and the margin between them."""

from warlog.domain.core.values import Choice, Value
from warlog.domain.model.fate.terms import Side, Track

STYLE = 3
"""The margin of a success with style."""


class Action(Choice):
    """The four actions of Fate."""

    ATTACK = "attack"
    DEFEND = "defend"
    OVERCOME = "overcome"
    CREATE = "create"


class Outcome(Choice):
    """How a check went for its actor."""

    FAIL = "fail"
    TIE = "tie"
    SUCCESS = "success"
    STYLE = "style"

    @classmethod
    def of(cls, margin: int) -> "Outcome":
        if margin < 0:
            return cls.FAIL
        if margin == 0:
            return cls.TIE
        return cls.STYLE if margin >= STYLE else cls.SUCCESS


class Casting(Value):
    """Mana put into one stunt or spell. A backlash check follows it."""

    who: str
    stunt: str
    mana: int


class Effort(Value):
    """One side of a check. Passive opposition has no one behind it and no roll."""

    side: Side
    rank: int
    who: str = ""
    """Whose fate points, boosts and stress it draws on."""
    by: str = ""
    """What makes the effort, if that is not `who` in person: `2 cavalry`."""
    action: Action = Action.DEFEND
    skill: str = ""
    tags: tuple[str, ...] = ()
    """Facts about the check that stunts may ask for."""
    faces: str = ""
    roll: int = 0
    suns: int = 0
    passed_over: tuple[str, ...] = ()
    """Other rolls of a best-of-several."""
    drawn_by: str = ""
    """What gave it several rolls or a redraw."""
    may_redraw: bool = False
    modifiers: tuple[tuple[str, int], ...] = ()
    hindered: bool = False
    paid_for: tuple[str, ...] = ()
    """Aspects invoked with a fate point."""
    stunts: tuple[str, ...] = ()
    pushed: int = 0
    cards: int = 0
    """Stress cards that it will cost, besides those for pushing."""
    castings: tuple[Casting, ...] = ()
    cap_lifted: int = 0
    fixed: bool = False
    """Whether it is one roll against many, and has already been used on the first."""

    @property
    def total(self) -> int:
        return self.rank + self.roll + sum(amount for _, amount in self.modifiers)

    @property
    def cap(self) -> int:
        """The most stress that it can deal."""
        return max(0, self.rank + self.cap_lifted)

    def plus(self, name: str, amount: int) -> "Effort":
        """A copy with one more modifier."""
        return self.but(modifiers=(*self.modifiers, (name, amount)))


class Defence(Value):
    """How one target chooses to meet an attack."""

    who: str
    skill: str
    stunt: str = ""
    mana: int = 0


class Check(Value):
    """An actor's effort against its opposition, and what it is for."""

    purpose: str
    """Names the rule that will apply its outcome."""
    doing: str
    """In words, after the actor's name: `attacks Troll`."""
    actor: Effort
    opposition: Effort
    about: tuple[str, ...] = ()
    """Whatever that rule needs to remember: a target, an aspect's wording, a scene."""
    track: Track = Track.PHYSICAL
    others: tuple[str, ...] = ()
    """Further targets of the same action, each of whom will defend in turn."""
    chosen: tuple[Defence, ...] = ()
    """The defences that they have declared ahead of their turn, the latest last."""

    @property
    def margin(self) -> int:
        return self.actor.total - self.opposition.total

    @property
    def outcome(self) -> Outcome:
        return Outcome.of(self.margin)

    def with_effort(self, effort: Effort) -> "Check":
        """A copy with this in place of the effort of the same side of the check."""
        if effort.action is Action.DEFEND:
            return self.but(opposition=effort)
        return self.but(actor=effort)
