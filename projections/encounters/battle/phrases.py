"""Figures of a battle as short phrases, the same wherever they appear."""

from collections.abc import Iterable, Iterator, Sized
from typing import Any

from warlog.domain.core.english import counted, either, listed, signed
from warlog.domain.encounters.battle.checks import Check
from warlog.domain.encounters.battle.individual import Profile, Weapon
from warlog.domain.encounters.battle.plan import Kind, Plan
from warlog.domain.encounters.battle.zone import Facing
from warlog.projections.narration import Narrator, Sentence, detail

_POINTS = {"n": "north", "e": "east", "s": "south", "w": "west"}


def compass(facing: Facing) -> str:
    return "-".join(_POINTS[letter] for letter in facing)


def names(narrator: Narrator[Any], ids: Iterable[str]) -> str:
    return listed(narrator.name(id) for id in ids)


def agreeing(subjects: Sized, one: str, several: str) -> str:
    return one if len(subjects) == 1 else several


def arithmetic(narrator: Narrator[Any], check: Check) -> Sentence:
    modifiers, target = check.modifiers, f"{check.score} {check.base}"
    reasons = [f"bonus: {each}" for each in modifiers.bonuses]
    reasons += [f"penalty: {each}" for each in modifiers.penalties]
    if modifiers.net:
        target += f" {signed(modifiers.net)} = {check.target}"
    if reasons:
        target += f" ({'; '.join(reasons)})"
    flair = "a triumph, " if check.triumph else "a fumble, " if check.fumble else ""
    result = f"margin {check.margin}" if check.success else f"short by {-check.margin}"
    rolled = f"{'+'.join(map(str, check.faces))} = {sum(check.faces)}"
    return detail(f"{narrator.name(check.who)} rolls {rolled} against {target}: {flair}{result}.")


def weapon(weapon: Weapon) -> str:
    span = weapon.range
    keyword = f"range {span.free}/{span.furthest}" if span else f"reach {weapon.reach}"
    return f"{weapon.name} ({keyword}, {weapon.dice}d {'/'.join(map(str, weapon.damage))})"


def scores(profile: Profile) -> str:
    shown = ("fight", "operate", "move", "strength", "sneak", "study", "speed", "sight")
    return ", ".join(f"{name} {getattr(profile, name)}" for name in shown)


def terms(plan: Plan) -> Iterator[str]:
    """A sentence for each."""
    stronger = f", and the {plan.stronger} is the stronger" if plan.stronger else ""
    yield {
        Kind.CLASH: f"It is a clash, pressed by the {plan.aggressor}.",
        Kind.AMBUSH: f"It is an ambush, and the {plan.aggressor} lies hidden.",
        Kind.MASSACRE: f"It is a massacre, and the {plan.aggressor} lies hidden.",
        Kind.CHECK: f"It comes down to one check{stronger}.",
        Kind.COMPLICATION: f"It is a complication with a goal of {plan.goal}{stronger}.",
    }[plan.kind]
    if plan.kind.mapped and plan.advantaged is not plan.aggressor:
        yield f"The {plan.advantaged} has the advantage all the same."
    if plan.victims:
        way = f" by tile {either(plan.escape)}" if plan.escape else ""
        time = counted(plan.limit, "exchange")
        yield f"The {plan.victims} has {time} to get out{way}, or be {plan.doom}."
