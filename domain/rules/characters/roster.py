"""Finding the hero whom a command names."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, spelling
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import Region
from warlog.domain.model.world import World
from warlog.domain.rules.characters.availability import why_not_active
from warlog.domain.rules.commands import GameCommand

HeroName = Annotated[str, Argument(Takes.HERO, "The hero.")]


class HeroCommand(GameCommand):
    """A command that changes the sheet of its `hero`."""

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return names_of(active_heroes(game.world)) if field == "hero" else None


def names_of(things: Iterable[Hero | Region]) -> dict[str, str]:
    """By id, as a command lists its choices."""
    return {each.id: each.name for each in things}


def hero_given(game: Game, given: Mapping[str, Any]) -> Hero | None:
    """The one whom a half-filled command names, if it names one yet."""
    return game.world.heroes.get(str(given.get("hero")))


def heroes_called(world: World, name: str) -> list[Hero]:
    """Those who have this whole name, whatever its case and punctuation."""
    return [hero for hero in world.heroes.values() if spelling(hero.name) == spelling(name)]


def active_heroes(world: World) -> list[Hero]:
    """Those who are neither dead nor retired."""
    return [hero for hero in world.heroes.values() if hero.is_active]


def active_hero(game: Game, typed: str) -> Hero:
    """One who is dead or retired is refused."""
    hero = find(typed, game.world.heroes, "hero")
    if reason := why_not_active(hero):
        raise Refused(reason)
    return hero


def heroes_at_home(world: World) -> list[Hero]:
    """The active heroes who have not set out on a mission, and so may train and recover."""
    return [hero for hero in active_heroes(world) if not _is_away(world, hero)]


def hero_at_home(game: Game, typed: str) -> Hero:
    """One who is dead, has retired or has set out is refused."""
    hero = active_hero(game, typed)
    if _is_away(game.world, hero):
        raise Refused(f"{hero.name} is on the mission. Training and recovery wait for its end.")
    return hero


def _is_away(world: World, hero: Hero) -> bool:
    is_picked = world.mission is not None and hero.id in world.mission.seats
    return is_picked and world.campaign.step is Step.MISSION
