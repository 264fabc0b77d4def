"""Which of the campaign's heroes an encounter may field."""

from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.world import World
from warlog.domain.rules.characters.availability import why_not_go


def why_not_fight(world: World, hero: Hero) -> str | None:
    """In a mission, only those of its party who are still standing may fight."""
    mission = world.mission
    if reason := why_not_go(world, hero):
        return reason
    if mission and hero.id not in mission.seats:
        return f"{hero.name} is not on this mission."
    if mission and any(each.id == hero.id and each.out for each in mission.party):
        return f"{hero.name} was taken out earlier in this mission."
    return None


def heroes_at_hand(world: World) -> list[Hero]:
    """In a mission, those of its party who are still going. Otherwise, all who are free."""
    ids = world.mission.seats if world.mission else world.heroes
    return [world.heroes[id] for id in ids if not why_not_fight(world, world.heroes[id])]
