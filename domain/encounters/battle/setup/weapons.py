"""Arming an individual with weapons from the rulebook, or from the battle's own file."""

from collections.abc import Iterable

from warlog.domain.core.english import spaced
from warlog.domain.core.names import choose, slug
from warlog.domain.core.rulebook import Rulebook
from warlog.domain.encounters.battle.pieces.figures import (
    UNARMED,
    Design,
    Range,
    RangeListing,
    Score,
    WeaponListing,
)
from warlog.domain.encounters.battle.pieces.weapon import Weapon
from warlog.domain.encounters.battle.setup.file import BattleFile

USUAL_REACH = 1


def weapons_named(names: Iterable[str], book: Rulebook, written: BattleFile) -> tuple[Weapon, ...]:
    """Each once, and always with unarmed."""
    weapons = [_weapon(name, book, written) for name in (*names, UNARMED)]
    return tuple(dict.fromkeys(weapons))


def _weapon(typed: str, book: Rulebook, written: BattleFile) -> Weapon:
    listings = book.all(WeaponListing)
    designs: dict[str, Design] = dict(listings)
    designs |= {slug(name): design for name, design in written.weapons.items()}
    id = choose(typed, designs, "weapon")
    design = designs[id]
    name = listings[id].name if id in listings else spaced(id)
    weapon = Weapon(id=id, name=name, dice=design.dice, damage=design.damage)
    if design.range:
        range = _range(design.range, book, written)
        return weapon.but(score=design.score or Score.OPERATE, range=range)
    return weapon.but(score=design.score or Score.FIGHT, reach=design.reach or USUAL_REACH)


def _range(typed: str, book: Rulebook, written: BattleFile) -> Range:
    keywords: dict[str, Range] = dict(book.all(RangeListing))
    keywords |= {slug(name): keyword for name, keyword in written.ranges.items()}
    keyword = keywords[choose(typed, keywords, "range keyword")]
    return Range(free=keyword.free, furthest=keyword.furthest)
