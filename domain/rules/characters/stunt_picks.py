"""The stunts that a hero has earned and not yet chosen."""

from typing import NamedTuple

from warlog.domain.model.characters.hero import HeldStunt, Hero, StuntLearned
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.developments import Teaches
from warlog.domain.model.world import World

WITHOUT_STUNTS = (Skill.PHYSIQUE, Skill.WILL)


class Pick(NamedTuple):
    source: str
    skill: Skill


def give_stunt(world: World, hero: Hero, stunt: Stunt) -> None:
    """One that fits an open pick uses it up. Any other is a gift."""
    if stunt.id not in (each.id for each in hero.stunts):
        picks = (each.source for each in open_picks(world, hero) if each.skill is stunt.skill)
        held = HeldStunt(id=stunt.id, name=stunt.name, source=next(picks, ""))
        hero.record(StuntLearned(stunt=held))


def open_picks(world: World, hero: Hero) -> list[Pick]:
    earned = [Pick("start", hero.peak)] if hero.peak else []
    earned += [Pick(f"{skill}-{rank}", skill) for skill, rank in hero.mastered]
    earned += [Pick(boon.id, each.skill) for boon, each in world.stronghold.effects(Teaches)]
    spent = {stunt.source for stunt in hero.stunts}
    return [
        pick for pick in earned if pick.source not in spent and pick.skill not in WITHOUT_STUNTS
    ]
