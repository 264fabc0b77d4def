"""Which heroes are free this season: not dead, retired, in prison, or busy with something else."""

from warlog.domain.model.campaign.calendar import Date, Step
from warlog.domain.model.characters.hero import (
    Hero,
    SeasonsMarked,
    Status,
)
from warlog.domain.model.world import World


def occupy(hero: Hero, season: int, *, busy: bool = False, lost: bool = False) -> None:
    """A `busy` hero misses the season's mission. A `lost` season is not downtime."""
    marked = SeasonsMarked(
        last_mission=hero.last_mission,
        lost_seasons=(*hero.lost_seasons, season) if lost else tuple(hero.lost_seasons),
        busy_in=season if busy else hero.busy_in,
    )
    hero.record(marked)


def why_not_active(hero: Hero) -> str | None:
    """Why a hero is no longer played."""
    if hero.status is Status.DEAD:
        return f"{hero.name} is dead."
    if hero.retired:
        return f"{hero.name} has retired. `hero return {hero.id}` brings them back."
    return None


def why_not_go(world: World, hero: Hero) -> str | None:
    """Why a hero cannot go on a mission, a prison break or a binding this season."""
    if reason := why_not_active(hero):
        return reason
    if hero.status is Status.CAPTIVE:
        return f"{hero.name} is in prison."
    if hero.busy_in == world.campaign.date.number:
        return f"{hero.name} is spending this season on a prison break or a binding."
    return None


def available_heroes(world: World) -> list[Hero]:
    """Those who could go on this season's mission."""
    return [hero for hero in world.heroes.values() if not why_not_go(world, hero)]


def next_mission_date(world: World) -> Date:
    """The season that a plan is for. Once this one's mission is over, that is the next."""
    campaign = world.campaign
    return campaign.date.next() if campaign.step is Step.AFTERMATH else campaign.date


def heroes_for_next_mission(world: World) -> list[Hero]:
    """Those who could go in the season that a plan is for."""
    if next_mission_date(world) == world.campaign.date:
        return available_heroes(world)
    return [hero for hero in world.heroes.values() if hero.is_active and hero.status is Status.FREE]
