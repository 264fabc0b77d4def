"""Deep Cover: the hero's capture is blamed on another faction."""

from warlog.domain.core.english import possessive
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.model.characters.character import Character

DEEP_COVER = "deep-cover"


def is_excused(referee: Referee, hero: Character) -> bool:
    """Whether their capture costs the Stronghold no disposition."""
    return special(referee, hero, DEEP_COVER) is not None


def shift_the_blame(referee: Referee, hero: Character) -> None:
    """The capture of one with the stunt earns the Stronghold a campaign aspect."""
    if stunt := special(referee, hero, DEEP_COVER):
        pay(referee, hero.id, stunt)
        blame = f"Another faction is blamed for {possessive(hero.name)} deed"
        referee.game.world.aspects.grant(hero.side, 1, blame)
