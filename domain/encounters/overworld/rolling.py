"""The one roll of the game: a die that may explode or fail, and what is added to it."""

from collections.abc import Iterable

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.values import Value
from warlog.domain.encounters.overworld.effects import DISADVANTAGE
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Unit

EXPLODES, THREATENS = 6, 1


class Modifier(Value):
    source: str
    bonus: int = 0
    edge: int = 0


class Throw(Value):
    who: str
    faces: tuple[int, ...]
    """One die, or the pair of an advantage or a disadvantage."""
    kept: int
    further: tuple[int, ...] = ()
    """The dice that a 6 added, or the two that a 1 called for."""
    modifiers: tuple[Modifier, ...] = ()
    total: int | None
    """None for a critical failure."""

    def beats(self, other: "Throw") -> bool:
        return self.total is not None and (other.total is None or self.total > other.total)


def keep(faces: Iterable[int], modifiers: Iterable[Modifier]) -> int:
    return min(faces) if _edge(modifiers) == DISADVANTAGE else max(faces)


def _edge(modifiers: Iterable[Modifier]) -> int:
    """Several sources count as one, and having both is having neither."""
    return sum({each.edge for each in modifiers})


def throw(dice: Dice, who: str, modifiers: Iterable[Modifier]) -> Throw:
    counted = tuple(modifiers)
    faces = dice.d6(who, Purpose.CHECK, 2 if _edge(counted) else 1, more=True)
    kept = keep(faces, counted)
    chain = [kept]
    while chain[-1] == EXPLODES:
        chain += dice.d6(who, Purpose.CHECK, 1, more=True)
    check = dice.d6(who, Purpose.CHECK, 2, more=True) if kept == THREATENS else ()
    failed = check == (THREATENS, THREATENS)
    return Throw(
        who=who,
        faces=faces,
        kept=kept,
        further=(*chain[1:], *check),
        modifiers=counted,
        total=None if failed else sum(chain) + sum(each.bonus for each in counted),
    )


def footing(war: War, unit: Unit) -> list[Modifier]:
    """What the ground does to the rolls of whoever stands on it."""
    terrain = war.map.terrain[unit.hex]
    if not terrain.perilous:
        return []
    return [Modifier(source=f"{terrain.name} ground", edge=DISADVANTAGE)]
