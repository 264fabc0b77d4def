"""Which stunts a character has at this moment, and the figures that they change."""

from collections.abc import Iterator

from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import (
    Changes,
    Gift,
    S,
    Special,
    Stat,
    Stunt,
    granted,
    known_stunts,
)
from warlog.domain.model.fate.checks import Effort


def held_by(referee: Referee, who: Character) -> list[Stunt]:
    """Those that can be used in this kind of fight, spells not yet cast among them."""
    book = referee.game.book
    lent = (grant.name for grant in granted(book, who.enchantments, Gift.STUNT))
    stunts = known_stunts(book, (*(who.form or who).stunts, *who.enchantments, *lent))
    return [each for each in stunts if not each.where or referee.fight.kind in each.where]


def in_force(referee: Referee, who: Character, shape: type[S]) -> Iterator[tuple[Stunt, S]]:
    for stunt in held_by(referee, who) if who.stunts or who.enchantments or who.form else ():
        if not stunt.lasts or stunt.id in who.enchantments:
            yield from ((stunt, effect) for effect in stunt.shaped(shape))


def special(referee: Referee, who: Character, key: str) -> Stunt | None:
    return next((stunt for stunt, each in in_force(referee, who, Special) if each.key == key), None)


def stat(
    referee: Referee,
    who: Character,
    which: Stat,
    usual: int,
    *,
    effort: Effort | None = None,
    unit: str = "",
) -> int:
    """A figure as the character's stunts leave it: for one check, or for one kind of unit."""
    changes = [
        each
        for _, each in in_force(referee, who, Changes)
        if each.stat is which
        and unit in (each.units or [unit])
        and (not effort or each.fits(effort))
    ]
    base = next((each.set for each in changes if each.set is not None), usual)
    return base + sum(each.add + (who.rank(each.rank) if each.rank else 0) for each in changes)


def initiative(referee: Referee, who: Character, skill: str) -> int:
    """Their rank in the skill that sets the turn order, as stunts leave it."""
    compared = Effort(side=who.side, rank=who.rank(skill), skill=skill)
    return stat(referee, who, Stat.TURN_ORDER, compared.rank, effort=compared)


def by_initiative(referee: Referee, skill: str) -> list[Character]:
    """Those still standing, in turn order. The skill may be empty. The heroes win a tie."""
    standing = referee.fight.standing()
    return sorted(standing, key=lambda each: (-initiative(referee, each, skill), not each.ours))
