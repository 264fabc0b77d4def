"""When a named foe's power applies by itself, and who loses by the option being off."""

from warlog.domain.fate.events import Remembered, StuntUsed
from warlog.domain.fate.facts import Fact, Predicate
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.characters.stunts import Special, Stunt, known_stunts
from warlog.domain.model.game import Game
from warlog.domain.rules.campaign.powers import TURN_THEM_ON, powers_are_on

AFTER_SABOTAGE = "after-sabotage"
"""The key of a power that waits until the Stronghold has tried to sabotage the Empire."""


def is_dormant(referee: Referee, who: Character, stunt: Stunt) -> bool:
    """Whether it is a power that would apply by itself, and now does only if it is asked for."""
    if not (stunt.power and stunt.is_plain):
        return False
    if Fact(who.id, Predicate.WOKE, stunt.id) in referee.fight.remembered:
        return False
    waits = any(each.key == AFTER_SABOTAGE for each in stunt.shaped(Special))
    if waits and not referee.game.world.autarch.sabotaged:
        return True
    return not powers_are_on(referee.game)


def wake(referee: Referee, who: Character, stunt: Stunt) -> None:
    """Let a dormant power apply by itself for the rest of the fight."""
    referee.record(StuntUsed(who=who.id, stunt=stunt.id, name=stunt.name))
    referee.record(Remembered(fact=Fact(who.id, Predicate.WOKE, stunt.id)))
    lasting = f"{stunt.name} applies by itself for the rest of the fight."
    referee.game.campaign.record(Remarked(text=lasting))


def mention_powers(referee: Referee, newcomer: Character) -> None:
    """Once in a fight, as the first foe who would gain by the option is about to enter."""
    game = referee.game
    if powers_are_on(game) or not _gains_by_the_option(game, newcomer):
        return
    if not any(_gains_by_the_option(game, each) for each in referee.fight.characters.values()):
        off = f"Powers and printed tracks are off, so {newcomer.name} is not as in the book."
        game.campaign.record(Remarked(text=f"{off} {TURN_THEM_ON}"))


def faces_a_named_foe(game: Game) -> bool:
    """Whether someone with a power is standing in the running encounter."""
    fight = game.world.encounter
    return isinstance(fight, Fight) and any(has_a_power(game, each) for each in fight.standing())


def has_a_power(game: Game, who: Character) -> bool:
    return any(stunt.power for stunt in known_stunts(game.book, who.stunts))


def _gains_by_the_option(game: Game, who: Character) -> bool:
    block = game.book.all(StatBlock).get(who.block)
    return has_a_power(game, who) or bool(block and block.printed)
