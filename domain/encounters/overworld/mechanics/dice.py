"""The one roll of the game: a die that may explode or fail, and what is added to it."""

from collections.abc import Iterable, Sequence

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.encounters.overworld.pieces.effects import DISADVANTAGE, NO_EDGE
from warlog.domain.encounters.overworld.pieces.throws import EXPLODES, THREATENS, Modifier, Throw
from warlog.domain.encounters.overworld.pieces.units import Army, Attribute, Commander, Unit
from warlog.domain.encounters.overworld.state import War

_CRITICAL_FAILURE = (THREATENS, THREATENS)


def throw(dice: Dice, who: str, modifiers: Sequence[Modifier], reason: str) -> Throw:
    """Only the die that is kept explodes, or threatens a critical failure."""

    def roll(count: int) -> tuple[int, ...]:
        return dice.d6(who, Purpose.CHECK, count, more=True, reason=reason)

    faces = roll(1 if _edge(modifiers) == NO_EDGE else 2)
    kept = keep(faces, modifiers)
    counted_dice = [kept]
    while counted_dice[-1] == EXPLODES:
        counted_dice += roll(1)
    check = roll(len(_CRITICAL_FAILURE)) if kept == THREATENS else ()
    total = sum(counted_dice) + total_bonus(modifiers)
    return Throw(
        who=who,
        faces=faces,
        kept=kept,
        further=(*counted_dice[1:], *check),
        modifiers=tuple(modifiers),
        total=None if check == _CRITICAL_FAILURE else total,
    )


def keep(faces: Iterable[int], modifiers: Iterable[Modifier]) -> int:
    """The die that counts: the lower at a disadvantage, and otherwise the higher."""
    return min(faces) if _edge(modifiers) == DISADVANTAGE else max(faces)


def total_bonus(modifiers: Iterable[Modifier]) -> int:
    return sum(each.bonus for each in modifiers)


def _edge(modifiers: Iterable[Modifier]) -> int:
    """Several sources count as one, and having both is having neither."""
    return sum({each.edge for each in modifiers})


def strength_modifier(army: Army) -> Modifier:
    """An army adds the value of its attribute."""
    return Modifier(source=army.attribute.label, bonus=army.value)


def rating_modifier(commander: Commander, attribute: Attribute) -> Modifier:
    """What a commander adds to a roll of their own."""
    return Modifier(source=attribute.label, bonus=commander.rating(attribute))


def footing(war: War, unit: Unit) -> list[Modifier]:
    """What the ground does to the rolls of whoever stands on it."""
    terrain = war.map.terrain[unit.hex]
    if not terrain.perilous:
        return []
    return [Modifier(source=f"{terrain.name} ground", edge=DISADVANTAGE)]
