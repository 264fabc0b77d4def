"""The first steps of a season: the spotlight, the new year, ignored threats and the pool."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core import limits
from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose
from warlog.domain.model.campaign.calendar import Season, Step
from warlog.domain.model.campaign.campaign import SpotlightGiven
from warlog.domain.model.characters.hero import Status
from warlog.domain.model.factions.faction import GrowthDrawn
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Amounts, Pool, Resource
from warlog.domain.model.stronghold.treasury import PoolGathered, WindfallGained
from warlog.domain.model.threats.autarch import Ending, Plot, SchemesCounted, Threat, ThreatKind
from warlog.domain.model.world import World
from warlog.domain.rules.characters.captivity import occupy
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.threats.cancel import refresh_cancels
from warlog.domain.rules.threats.draw import is_planned
from warlog.domain.rules.threats.effects import Lose, end_plot, end_threat, require_losable

GROWS_ON = 2


def unanswered_threats(world: World) -> list[Threat]:
    """In the order that they land: regions, then factions."""
    threats = (each for each in world.autarch.threats.values() if not is_planned(world, each))
    return sorted(threats, key=lambda threat: threat.kind is not ThreatKind.REGION)


def unanswered_plot(world: World) -> Plot | None:
    plot = world.autarch.plot
    return None if plot and world.campaign.plan == plot.foiling else plot


def yield_of(world: World, silent: list[str]) -> Amounts:
    """The dice of the next pool. Only corrections can bring a resource up to the limit."""
    yields = [region.yields for region in world.held if region.id not in silent]
    yields.append(world.treasury.windfall)
    dice = {resource: sum(each[resource] for each in yields) for resource in Resource}
    return Amounts.of({resource: min(n, limits.POOL_DICE) for resource, n in dice.items()})


class StartSeason(
    Rolling, GameCommand, words="season start", example="season start --spotlight Ana"
):
    """Open the season. In Spring the factions grow and used developments refresh."""

    spotlight: Annotated[
        str | None, Option(Takes.PLAYER, "By default, whoever has waited longest.")
    ] = None

    def run(self, game: Game) -> "StartSeason":
        campaign = game.campaign
        player = choose(self.spotlight or campaign.longest_waiting, campaign.players, "player")
        campaign.record(SpotlightGiven(player=player))
        if campaign.date.season is Season.SPRING:
            _new_year(game)
        for hero in game.world.heroes.values():
            if hero.status is Status.CAPTIVE:
                occupy(hero, campaign.date.number, lost=True)
        campaign.reach(Step.THREATS)
        return self.but(spotlight=player)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        campaign = game.campaign
        yield Offer(cls(), f"Open {campaign.date.label}; spotlight on {campaign.longest_waiting}")


def _new_year(game: Game) -> None:
    world = game.world
    for faction in (world.empire, *world.minor_factions):
        draw = game.dice.fate(faction.id, Purpose.GROWTH).value
        faction.record(GrowthDrawn(draw=draw, grew=draw >= GROWS_ON))
        faction.shift_stability(int(draw >= GROWS_ON), "The new year's growth")
    refresh_cancels(world)
    if world.autarch.declared_this_year:
        world.autarch.record(SchemesCounted(this_year=0))


class Gather(Rolling, GameCommand, words="gather", example='gather --dice "food=6,5,4 timber=2,1"'):
    """Let unanswered threats strike, then roll the season's resource dice."""

    lose: Lose = ()

    def run(self, game: Game) -> "Gather":
        world = game.world
        for threat in unanswered_threats(world):
            end_threat(game, threat, Ending.IGNORED)
        plot = unanswered_plot(world)
        require_losable(plot, self.lose)
        lost = end_plot(game, plot, Ending.IGNORED, self.lose) if plot else ()
        for aspect in [each for each in world.aspects.in_slots if each.loot]:
            haul = Amounts(luxuries=min(aspect.invokes, limits.POOL_DICE))
            world.treasury.record(WindfallGained(dice=haul, cause=aspect.name))
            world.aspects.erase(aspect)
        world.treasury.record(PoolGathered(pool=_rolled(game)))
        game.campaign.reach(Step.UPKEEP)
        return self.but(lose=lost)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        world = game.world
        threats, plot = unanswered_threats(world), unanswered_plot(world)
        ignored = len(threats) + bool(plot)
        cost = f", ignoring {counted(ignored, 'threat')}" if ignored else ""
        # A scheme that lands may take regions, and loot is counted only as it is gathered.
        unsure = plot or any(aspect.loot for aspect in world.aspects.in_slots)
        dice = yield_of(world, [*world.treasury.blocked, *(each.target for each in threats)])
        yield Offer(cls(), f"Roll the pool{cost}{'' if unsure else f': {dice}'}")


def _rolled(game: Game) -> Pool:
    dice = yield_of(game.world, game.world.treasury.blocked)
    try:
        return Pool.of(
            {resource: game.dice.d6(resource, Purpose.POOL, n) for resource, n in dice.items()}
        )
    except Refused as error:
        raise Refused(f"{error.message} This season's dice are {dice}.") from None
