"""Figures of a battle as short phrases, the same wherever they appear."""

from collections.abc import Iterable, Iterator, Sized

from warlog.domain.core.english import counted, either, listed, signed
from warlog.domain.encounters.battle.pieces.check import Check
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Profile
from warlog.domain.encounters.battle.pieces.terms import Kind, Terms
from warlog.domain.encounters.battle.pieces.weapon import Weapon
from warlog.domain.encounters.battle.state import Battle, Fight
from warlog.projections.narration import Narrator

_POINTS = {"n": "north", "e": "east", "s": "south", "w": "west"}


def compass(facing: Facing) -> str:
    """Such as `north-east`."""
    return "-".join(_POINTS[letter] for letter in facing)


def names(narrator: Narrator[Battle], ids: Iterable[str]) -> str:
    return listed(narrator.name(id) for id in ids)


def agreeing(subjects: Sized, one: str, several: str) -> str:
    """The form of a verb that agrees with so many subjects."""
    return one if len(subjects) == 1 else several


def joined(numbers: Iterable[int], separator: str) -> str:
    return separator.join(map(str, numbers))


def arithmetic(narrator: Narrator[Battle], check: Check) -> str:
    """A sentence that shows all of a check's working."""
    if check.who in narrator.aliases:
        return f"{narrator.name(check.who)} rolls in secret."
    rolled = f"{joined(check.faces, '+')} = {sum(check.faces)}"
    return f"{narrator.name(check.who)} rolls {rolled} against {_target(check)}: {_result(check)}."


def weapons(carried: Iterable[Weapon]) -> str:
    """Each with its figures, such as `sword (reach 1, 4d 1/2/4)`."""
    return listed(_weapon(each) for each in carried)


def scores(profile: Profile) -> str:
    """The six scores, with speed and sight."""
    checked = ", ".join(f"{score} {profile.score(score)}" for score in Score)
    return f"{checked}, speed {profile.speed}, sight {profile.sight}"


def description(profile: Profile) -> str:
    """Its scores and its weapons. The last is unarmed, which goes without saying beside another."""
    carried = profile.weapons[:-1] or profile.weapons
    return f"{scores(profile)}; {weapons(carried)}"


def fight_sentences(fight: Fight) -> Iterator[str]:
    """Its terms, unless it has turned into an infiltration."""
    if fight.infiltration:
        yield f"It is an infiltration, and the {fight.quarry} must get out of the zone."
    else:
        yield from terms_sentences(fight.plan)


def terms_sentences(terms: Terms) -> Iterator[str]:
    """How a fight is to be played, in a sentence or a few."""
    stronger = f", and the {terms.stronger} is the stronger" if terms.stronger else ""
    by_kind = {
        Kind.CLASH: f"It is a clash, pressed by the {terms.aggressor}.",
        Kind.AMBUSH: f"It is an ambush, and the {terms.aggressor} lies hidden.",
        Kind.MASSACRE: f"It is a massacre, and the {terms.aggressor} lies hidden.",
        Kind.CHECK: f"It comes down to one check{stronger}.",
        Kind.COMPLICATION: f"It is a complication with a goal of {terms.goal}{stronger}.",
    }
    yield by_kind[terms.kind]
    if terms.kind.mapped and terms.advantaged is not terms.aggressor:
        yield f"The {terms.advantaged} has the advantage all the same."
    if terms.victims:
        way = f" by tile {either(terms.escape)}" if terms.escape else ""
        time = counted(terms.limit, "exchange")
        yield f"The {terms.victims} has {time} to get out{way}, or be {terms.doom}."


def _target(check: Check) -> str:
    modifiers = check.modifiers
    target = f"{check.score} {check.base}"
    if modifiers.net:
        target += f" {signed(modifiers.net)} = {check.target}"
    reasons = [f"bonus: {reason}" for reason in modifiers.bonuses]
    reasons += [f"penalty: {reason}" for reason in modifiers.penalties]
    if reasons:
        target += f" ({'; '.join(reasons)})"
    return target


def _result(check: Check) -> str:
    result = f"margin {check.margin}" if check.success else f"short by {-check.margin}"
    if check.triumph:
        return f"a triumph, {result}"
    if check.fumble:
        return f"a fumble, {result}"
    return result


def _weapon(weapon: Weapon) -> str:
    if weapon.range:
        keyword = f"range {weapon.range.free}/{weapon.range.furthest}"
    else:
        keyword = f"reach {weapon.reach}"
    return f"{weapon.name} ({keyword}, {weapon.dice}d {joined(weapon.damage, '/')})"
