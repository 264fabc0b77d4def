"""Three dice at or under a score."""

from collections.abc import Iterable

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.values import Value, clamp
from warlog.domain.encounters.battle.figures import Score
from warlog.domain.encounters.battle.individual import Individual

DICE = 3
MODIFIER = 2
TRIUMPH, FUMBLE = 4, 17


class Modifiers(Value):
    """Each by its reason. Only which kind is more numerous matters."""

    bonuses: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()

    def bonus(self, reason: str, when: object = True) -> "Modifiers":
        return self.but(bonuses=(*self.bonuses, reason)) if when else self

    def penalty(self, reason: str, when: object = True) -> "Modifiers":
        return self.but(penalties=(*self.penalties, reason)) if when else self

    @property
    def net(self) -> int:
        return MODIFIER * clamp(len(self.bonuses) - len(self.penalties), -1, 1)


PLAIN = Modifiers()


class Check(Value):
    who: str
    score: Score
    base: int
    modifiers: Modifiers = PLAIN
    target: int
    faces: tuple[int, ...]
    margin: int
    triumph: bool = False
    fumble: bool = False

    @property
    def success(self) -> bool:
        return self.margin >= 0


def check(
    dice: Dice, who: Individual, score: Score, modifiers: Modifiers = PLAIN, *, marked: int = 0
) -> Check:
    """`marked` counts markers that the individual has earned and not yet been given."""
    modifiers = modifiers.penalty("injured", who.markers + marked)
    base, faces = who.profile.score(score), dice.d6(who.id, Purpose.CHECK, DICE)
    target, total = base + modifiers.net, sum(faces)
    return Check(
        who=who.id,
        score=score,
        base=base,
        modifiers=modifiers,
        target=target,
        faces=faces,
        margin=margin_of(target, total),
        triumph=total <= TRIUMPH,
        fumble=total >= FUMBLE,
    )


def margin_of(target: int, total: int) -> int:
    """A triumph succeeds and a fumble fails, whatever the target."""
    if total <= TRIUMPH:
        return max(target - total, 0)
    if total >= FUMBLE:
        return min(target - total, -1)
    return target - total


def pooled(checks: Iterable[Check]) -> int:
    """Successes add their margins, and failures take nothing away."""
    return sum(each.margin for each in checks if each.success)
