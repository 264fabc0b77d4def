"""Which stunts a character has at this moment, and the figures that they change."""

from collections.abc import Container, Iterator

from warlog.domain.fate.powers import is_dormant
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import (
    Changes,
    Gift,
    Grant,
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
    own = (who.form or who).stunts
    lent = [grant.name for grant in granted(book, who.enchantments, Gift.STUNT)]
    stunts = known_stunts(book, (*own, *who.enchantments, *lent))
    return [each for each in stunts if not each.where or referee.fight.kind in each.where]


def in_force(
    referee: Referee, who: Character, shape: type[S], asked: Container[Stunt] = ()
) -> Iterator[tuple[Stunt, S]]:
    """Their effects of one shape, each with its stunt.

    A lasting spell counts once it is cast, and a dormant power if it is among those `asked` for.
    """
    if not (who.stunts or who.enchantments or who.form):
        return
    for stunt in held_by(referee, who):
        if is_dormant(referee, who, stunt) and stunt not in asked:
            continue
        if not stunt.lasts or stunt.id in who.enchantments:
            for effect in stunt.shaped(shape):
                yield stunt, effect


def special(referee: Referee, who: Character, key: str) -> Stunt | None:
    """Their stunt that has the special with this key, if they have one."""
    return next((stunt for stunt, each in in_force(referee, who, Special) if each.key == key), None)


def gifts(referee: Referee, who: Character, what: Gift) -> list[Grant]:
    """What their stunts grant of one kind."""
    return [grant for _, grant in in_force(referee, who, Grant) if grant.what is what]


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

    def applies(change: Changes) -> bool:
        fits_the_unit = not change.units or unit in change.units
        fits_the_check = effort is None or change.fits(effort)
        return change.stat is which and fits_the_unit and fits_the_check

    changes = [change for _, change in in_force(referee, who, Changes) if applies(change)]
    figure = next((change.set for change in changes if change.set is not None), usual)
    for change in changes:
        figure += change.add
        if change.rank:
            figure += who.rank(change.rank)
    return figure
