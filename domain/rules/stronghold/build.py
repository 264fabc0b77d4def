"""Building a development, or a keep or castle in a region."""

from collections.abc import Container, Iterator, Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.english import either, listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import RampartChanged, Region
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.ramparts import Rampart
from warlog.domain.model.stronghold.stronghold import DevelopmentBuilt
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.stronghold.feeding import require_food_is_free, spendable
from warlog.domain.rules.stronghold.payment import Pay, payments


def missing_for(game: Game, development: Development, also: Container[str] = ()) -> list[str]:
    """The names of the prerequisites that neither stand nor are among `also`."""
    known = game.book.all(Development)
    return [known[id].name for id in development.needs if not (id in also or stands(game, id))]


def stands(game: Game, development: str) -> bool:
    """A keep or castle counts wherever it is."""
    if rampart := game.book.all(Development)[development].rampart:
        return any(region.rampart in (rampart, Rampart.CASTLE) for region in game.world.held)
    return development in game.stronghold.developments


def sites_for(world: World, rampart: Rampart) -> list[Region]:
    """A keep needs a held region with no rampart, and a castle one with a keep."""
    replaces = Rampart.KEEP if rampart is Rampart.CASTLE else None
    return [region for region in world.held if region.rampart is replaces]


def first_site(world: World, development: Development) -> str | None:
    """The id of a region with room for a keep or castle. None for any other development."""
    sites = sites_for(world, development.rampart) if development.rampart else []
    return sites[0].id if sites else None


def can_build(game: Game, development: Development, also: Container[str] = ()) -> bool:
    """Whether only the price stands in the way, if those in `also` are built first."""
    if development.rampart and not sites_for(game.world, development.rampart):
        return False
    is_built = development.id in game.stronghold.developments
    return not is_built and not missing_for(game, development, also)


class Build(
    GameCommand, words="build", example="build barracks --pay food=6 --pay timber=4 --pay lux=3"
):
    """Build a development, paying its whole price at once."""

    open_to = Opening(Giver.ANY_PLAYER, "development region pay")

    development: Annotated[str, Argument(Takes.DEVELOPMENT, "What to build.")]
    region: Annotated[
        str | None, Option(Takes.REGION, "Where, for a keep or castle.", flag="in")
    ] = None
    pay: Pay = None

    def run(self, game: Game) -> "Build":
        development = game.book.find(Development, self.development)
        if development.id in game.stronghold.developments:
            raise Refused(f"{development.name} is already built.")
        if missing := missing_for(game, development):
            raise Refused(f"{development.name} needs {listed(missing)} first.")
        site = self._site(game, development)
        if development.price.food:
            require_food_is_free(game.world)
        treasury = game.world.treasury
        cost = f"{development.name} costs"
        [paid] = payments(treasury.pool, development.price, self.pay, cost=cost, by=self)
        treasury.spend(paid)
        if site:
            site.record(RampartChanged(rampart=development.rampart, paid=paid))
        else:
            game.stronghold.record(DevelopmentBuilt(development=development.boon, paid=paid))
        region = site.id if site else None
        return self.but(development=development.id, region=region, pay=paid or None)

    def _site(self, game: Game, development: Development) -> Region | None:
        if not development.rampart:
            if self.region:
                raise Refused(f"{development.name} belongs to no region. Leave out --in.")
            return None
        sites = sites_for(game.world, development.rampart)
        if not sites:
            raise Refused(f"No region of yours has room for a {development.name}.")
        choices = either(each.id for each in sites)
        if self.region is None:
            if len(sites) > 1:
                affordable = spendable(game.world).covers(development.price)
                instead = self.but(region=sites[0].id) if affordable else None
                raise Refused(f"Say where with --in: {choices}.", instead=instead)
            return sites[0]
        region = find(self.region, game.world.regions, "region")
        if region not in sites:
            raise Refused(f"A {development.name} cannot go in {region.name}, only in {choices}.")
        return region

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field != "region":
            return None
        development = game.book.all(Development).get(str(given.get("development")))
        if development is None or development.rampart is None:
            return {}
        return {region.id: region.name for region in sites_for(game.world, development.rampart)}

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        pool = spendable(game.world)
        for development in game.book.all(Development).values():
            if pool.covers(development.price) and can_build(game, development):
                site = first_site(game.world, development)
                summary = f"Build {development.name}: {development.price}"
                command = cls(development=development.id, region=site)
                yield Offer(command, summary, asks=site is not None)
