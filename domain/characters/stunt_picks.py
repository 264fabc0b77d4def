"""The stunts that a hero has earned and not yet chosen."""

from typing import NamedTuple

from warlog.domain.characters.hero import Hero
from warlog.domain.fate.terms import Skill
from warlog.domain.stronghold.developments import Teaches
from warlog.domain.world import World

WITHOUT_STUNTS = (Skill.PHYSIQUE, Skill.WILL)


class Pick(NamedTuple):
    source: str
    skill: Skill


def open_picks(world: World, hero: Hero) -> list[Pick]:
    earned = [Pick("start", hero.peak)] if hero.peak else []
    earned += [Pick(f"{skill}-{rank}", skill) for skill, rank in hero.mastered]
    earned += [Pick(boon.id, each.skill) for boon, each in world.stronghold.effects(Teaches)]
    spent = {stunt.source for stunt in hero.stunts}
    return [
        pick for pick in earned if pick.source not in spent and pick.skill not in WITHOUT_STUNTS
    ]
