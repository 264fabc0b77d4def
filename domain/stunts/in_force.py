"""Which stunts a character has at this moment, and the figures that they change."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from warlog.domain.fate.character import Character
from warlog.domain.fate.checks import Effort
from warlog.domain.fate.referee import Referee
from warlog.domain.names import slug
from warlog.domain.rulebook import Rulebook
from warlog.domain.stunts.stunt import Changes, Gift, Grant, S, Special, Stat, Stunt


@lru_cache(maxsize=512)
def known_stunts(book: Rulebook, names: tuple[str, ...]) -> tuple[Stunt, ...]:
    """A name that is not listed is only a note, for the table to apply."""
    listed = book.all(Stunt)
    spelled = {slug(name): s for s in listed.values() for name in (s.id, s.name, *s.aliases)}
    held = [spelled[slug(name)] for name in names if slug(name) in spelled]
    held += [listed[id] for stunt in held for id in stunt.includes]
    replaced = {stunt.replaces for stunt in held}
    return tuple({stunt.id: stunt for stunt in held if stunt.id not in replaced}.values())


def granted(book: Rulebook, names: Iterable[str], what: Gift) -> list[Grant]:
    return [g for s in known_stunts(book, tuple(names)) for g in s.shaped(Grant) if g.what is what]


def held_by(referee: Referee[Any], who: Character) -> list[Stunt]:
    """Those that can be used in this kind of fight, spells not yet cast among them."""
    book = referee.game.book
    lent = (grant.name for grant in granted(book, who.enchantments, Gift.STUNT))
    stunts = known_stunts(book, (*(who.form or who).stunts, *who.enchantments, *lent))
    return [each for each in stunts if not each.where or referee.fight.kind in each.where]


def in_force(referee: Referee[Any], who: Character, shape: type[S]) -> Iterator[tuple[Stunt, S]]:
    for stunt in held_by(referee, who) if who.stunts or who.enchantments or who.form else ():
        if not stunt.lasts or stunt.id in who.enchantments:
            yield from ((stunt, effect) for effect in stunt.shaped(shape))


def special(referee: Referee[Any], who: Character, key: str) -> Stunt | None:
    return next((stunt for stunt, each in in_force(referee, who, Special) if each.key == key), None)


def stat(
    referee: Referee[Any],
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


def initiative(referee: Referee[Any], who: Character) -> int:
    skill = referee.order_by or ""
    compared = Effort(side=who.side, rank=who.rank(skill), skill=skill)
    return stat(referee, who, Stat.TURN_ORDER, compared.rank, effort=compared)
