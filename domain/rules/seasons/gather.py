"""Gathering: the threats that nobody answered strike, and the season's pool is rolled."""

from collections.abc import Iterator, Mapping
from typing import Any

from warlog.domain.core import limits
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Amounts, Pool, Resource
from warlog.domain.model.stronghold.treasury import PoolGathered, WindfallGained
from warlog.domain.model.threats.autarch import Ending, Plot, Threat, ThreatKind
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.threats.pending import is_planned
from warlog.domain.rules.threats.scheme_effects import (
    Lose,
    let_plot_land,
    losable,
)
from warlog.domain.rules.threats.threat_effects import end_threat


def unanswered_threats(world: World) -> list[Threat]:
    """In the order that they land: regions, then factions."""
    threats = (each for each in world.autarch.threats.values() if not is_planned(world, each))
    return sorted(threats, key=lambda threat: threat.kind is not ThreatKind.REGION)


def unanswered_plot(world: World) -> Plot | None:
    """The scheme that is afoot, unless foiling it is the planned mission."""
    plot = world.autarch.plot
    if plot and world.campaign.plan == plot.foiling:
        return None
    return plot


def silent_regions(world: World) -> list[str]:
    """The ids of whatever would give no dice, if the pool were gathered now."""
    threatened = [threat.target for threat in unanswered_threats(world)]
    return [*world.treasury.blocked, *threatened]


def next_pool(world: World, silent: list[str]) -> Amounts:
    """The dice of the next pool, without those of the `silent` regions."""
    yields = [region.yields for region in world.held if region.id not in silent]
    yields.append(world.treasury.windfall)
    dice = {resource: sum(each[resource] for each in yields) for resource in Resource}
    # Only corrections can bring a resource up to the limit.
    return Amounts.of({resource: min(count, limits.POOL_DICE) for resource, count in dice.items()})


class Gather(Rolling, GameCommand, words="gather", example='gather --dice "food=6,5,4 timber=2,1"'):
    """Let unanswered threats strike, then roll the season's resource dice."""

    lose: Lose = ()

    def run(self, game: Game) -> "Gather":
        world = game.world
        for threat in unanswered_threats(world):
            end_threat(game, threat, Ending.IGNORED)
        lost = let_plot_land(game, unanswered_plot(world), self.lose)
        _cash_in_loot(world)
        world.treasury.record(PoolGathered(pool=_roll_pool(game)))
        game.campaign.reach(Step.UPKEEP)
        return self.but(lose=lost)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return losable(game.world, unanswered_plot(game.world)) if field == "lose" else None

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        world = game.world
        threats = unanswered_threats(world)
        plot = unanswered_plot(world)
        summary = "Roll the pool"
        ignored = len(threats) + 1 if plot else len(threats)
        if ignored:
            summary += f", ignoring {counted(ignored, 'threat')}"
        # A scheme that lands may take regions, and loot is counted only as it is gathered.
        if not (plot or _loot(world)):
            summary += f": {next_pool(world, silent_regions(world))}"
        yield Offer(cls(), summary, asks=ignored > 0)


def _loot(world: World) -> list[Aspect]:
    return [aspect for aspect in world.aspects.in_slots if aspect.loot]


def _cash_in_loot(world: World) -> None:
    """A burglar's haul brings a luxury die for each of its free invokes."""
    for aspect in _loot(world):
        haul = Amounts(luxuries=min(aspect.invokes, limits.POOL_DICE))
        world.treasury.record(WindfallGained(dice=haul, cause=aspect.name))
        world.aspects.erase(aspect)


def _roll_pool(game: Game) -> Pool:
    dice = next_pool(game.world, game.world.treasury.blocked)
    try:
        faces = {
            each: game.dice.d6(each, Purpose.POOL, count, reason=f"{each} in the pool")
            for each, count in dice.items()
        }
    except Refused as error:
        raise Refused(f"{error.message} This season's dice are {dice}.") from None
    return Pool.of(faces)
