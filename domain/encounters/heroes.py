"""Which of the campaign's heroes an encounter may field."""

from warlog.domain.characters.captivity import bar_to_going
from warlog.domain.characters.hero import Hero
from warlog.domain.world import World


def bar_to_fighting(world: World, hero: Hero) -> str | None:
    mission = world.mission
    if reason := bar_to_going(world, hero):
        return reason
    if mission and hero.id not in mission.seats:
        return f"{hero.name} is not on this mission."
    if mission and any(each.id == hero.id and each.out for each in mission.party):
        return f"{hero.name} was taken out earlier in this mission."
    return None


def heroes_at_hand(world: World) -> list[Hero]:
    """In a mission, those of its party who are still going. Otherwise, all who are free."""
    ids = world.mission.seats if world.mission else world.heroes
    return [world.heroes[id] for id in ids if not bar_to_fighting(world, world.heroes[id])]
