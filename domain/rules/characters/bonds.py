"""The bond between a caster and the region that gives them mana."""

from collections.abc import Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.model.characters.hero import (
    BondChanged,
    Hero,
)
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import Region
from warlog.domain.model.world import World
from warlog.domain.rules.characters.availability import occupy, why_not_go
from warlog.domain.rules.characters.roster import (
    HeroCommand,
    HeroName,
    active_hero,
    names_of,
)


class Bind(HeroCommand, words="hero bind", example="hero bind isolde obsidian-wood"):
    """Bind a caster to a region. For any but a new hero, it takes the whole season."""

    open_to = Opening(Giver.THE_HEROS_PLAYER, "hero region")

    hero: HeroName
    region: Annotated[str, Argument(Takes.REGION, "One that the Stronghold holds.")]

    def run(self, game: Game) -> "Bind":
        hero = active_hero(game, self.hero)
        region = region_to_bind(game.world, self.region)
        if hero.bound_to == region.id:
            raise Refused(f"{hero.name} is already bound to {region.name}.")
        is_new_hero = not (hero.last_mission or hero.bound_to)
        if not is_new_hero:
            _spend_the_season(game.world, hero)
        hero.record(BondChanged(region=region.id))
        return self.but(hero=hero.id, region=region.id)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field == "region":
            return names_of(game.world.held)
        return super().choices(field, game, given)


def region_to_bind(world: World, typed: str | None) -> Region:
    """The held region that was typed, or else the richest in mana."""
    held = {region.id: region for region in world.held}
    if typed or not held:
        return find(typed or "", held, "region of the Stronghold")
    return max(held.values(), key=lambda region: region.yields.mana)


def _spend_the_season(world: World, hero: Hero) -> None:
    season = world.campaign.date.number
    if reason := why_not_go(world, hero):
        raise Refused(reason)
    if hero.last_mission == season:
        raise Refused(f"Binding takes a whole season, and {hero.name} went on this one's mission.")
    occupy(hero, season, busy=True, lost=True)
