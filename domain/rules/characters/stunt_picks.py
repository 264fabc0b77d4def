"""The stunts that a hero has, and those that they have earned and not yet chosen."""

from typing import NamedTuple

from warlog.domain.model.characters.hero import HeldStunt, Hero, StuntLearned
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Teaches
from warlog.domain.model.world import World

WITHOUT_STUNTS = (Skill.PHYSIQUE, Skill.WILL)


class Pick(NamedTuple):
    """The right to one stunt of a skill."""

    source: str
    """What earned it. The stunt that it pays for keeps this, so that it is spent only once."""
    skill: Skill


def stunts_of(game: Game, hero: Hero) -> list[Stunt]:
    """The listings of the stunts on a hero's sheet."""
    known = game.book.all(Stunt)
    return [known[held.id] for held in hero.stunts if held.id in known]


def give_stunt(world: World, hero: Hero, stunt: Stunt) -> None:
    """One that fits an open pick uses it up. Any other is a gift."""
    if hero.has_stunt(stunt.id):
        return
    pick = pick_of(world, hero, stunt.skill)
    source = pick.source if pick else ""
    hero.record(StuntLearned(stunt=HeldStunt(id=stunt.id, name=stunt.name, source=source)))


def pick_of(world: World, hero: Hero, skill: Skill | None) -> Pick | None:
    """The hero's first open pick of this skill."""
    return next((pick for pick in open_picks(world, hero) if pick.skill is skill), None)


def open_picks(world: World, hero: Hero) -> list[Pick]:
    """The unspent picks: one for the peak skill, and one for each mastery and each teacher."""
    earned = [Pick("start", hero.peak)] if hero.peak else []
    earned += [Pick(f"{skill}-{rank}", skill) for skill, rank in hero.mastered]
    earned += [Pick(boon.id, each.skill) for boon, each in world.stronghold.effects(Teaches)]
    spent = {stunt.source for stunt in hero.stunts}
    usable = [pick for pick in earned if pick.skill not in WITHOUT_STUNTS]
    return [pick for pick in usable if pick.source not in spent]
