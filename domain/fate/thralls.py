"""The dead, and what a necromancer raises from them."""

from warlog.domain.core.names import new_id
from warlog.domain.core.tally import Tally
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.hero import Hero, Status
from warlog.domain.model.characters.stat_blocks import StatBlock, Tier
from warlog.domain.model.fate.terms import Skill, Slot
from warlog.domain.model.fate.toughness import stress_boxes_for
from warlog.domain.model.game import Game
from warlog.domain.model.world import World

THRALL_PENALTY = 2


def thrall_of(game: Game, caster: Character, dead: str) -> Character:
    """A dead hero, leader or person, raised to serve a caster, with every skill 2 lower."""
    person = game.world.people.get(dead)
    profile = person.profile if person and not person.listed else None
    living = game.world.heroes.get(dead) or profile or game.book.all(StatBlock)[dead]
    ranks = Tally.of(living.skills) if isinstance(living, Hero) else living.skills
    lowered = {skill: rank - THRALL_PENALTY for skill, rank in ranks if rank > THRALL_PENALTY}
    skills = Tally.of(lowered)
    name = f"Thrall of {living.name}"
    return Character(
        id=new_id(name),
        name=name,
        side=caster.side,
        tier=Tier.HERO,
        skills=skills,
        physical=stress_boxes_for(skills[Skill.PHYSIQUE]),
        mental=stress_boxes_for(skills[Skill.WILL]),
        slots=(Slot.MINOR,),
        aspects=("Raised from the Dead", "Bound to Another's Will"),
        player=caster.player,
        purse=caster.id,
        zone=caster.zone,
    )


def the_dead(world: World) -> list[str]:
    """The ids of the heroes and faction leaders who have died."""
    heroes = [id for id, hero in world.heroes.items() if hero.status is Status.DEAD]
    leaders = [id for faction in world.factions.values() for id in faction.dead_leaders]
    return heroes + leaders
