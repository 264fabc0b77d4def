"""Rolling a check: three dice, at or under a score."""

from collections import Counter
from itertools import product

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import possessive
from warlog.domain.encounters.battle.pieces.check import UNMODIFIED, Check, Modifiers
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual

CHECK_DICE = 3
HIGHEST_TRIUMPH = 4
LOWEST_FUMBLE = 17
WAYS_TO_ROLL = Counter(map(sum, product(range(1, 7), repeat=CHECK_DICE)))
"""For each total of a check."""


def roll_check(
    dice: Dice,
    who: Individual,
    score: Score,
    modifiers: Modifiers = UNMODIFIED,
    *,
    markers_due: int = 0,
) -> Check:
    """Any marker is a penalty, even one that has been earned and not yet given."""
    if who.markers or markers_due:
        modifiers = modifiers.with_penalty("injured")
    base = who.profile.score(score)
    target = base + modifiers.net
    reason = f"{possessive(who.name)} {score.label} check, against {target}"
    faces = dice.d6(who.id, Purpose.CHECK, CHECK_DICE, reason=reason)
    total = sum(faces)
    return Check(
        who=who.id,
        score=score,
        base=base,
        modifiers=modifiers,
        target=target,
        faces=faces,
        margin=margin_of(target, total),
        triumph=total <= HIGHEST_TRIUMPH,
        fumble=total >= LOWEST_FUMBLE,
    )


def margin_of(target: int, total: int) -> int:
    """A triumph succeeds and a fumble fails, whatever the target."""
    if total <= HIGHEST_TRIUMPH:
        return max(target - total, 0)
    if total >= LOWEST_FUMBLE:
        return min(target - total, -1)
    return target - total


def pooled_margin(*checks: Check) -> int:
    """Successes add their margins, and failures take nothing away."""
    return sum(check.margin for check in checks if check.success)
