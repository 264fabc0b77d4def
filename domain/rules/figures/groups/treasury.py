"""The figures of the season's pool and upkeep. They stand among the Stronghold's."""

from warlog.domain.core import limits
from warlog.domain.core.dice.cup import SIDES
from warlog.domain.model.figures import Figure
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Pool, Resource
from warlog.domain.model.stronghold.treasury import TreasuryRestated
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import among, any_faction, flag, number, one_of, several

_resource = one_of(Resource, "resource")


def _restate(world: World, **changes: object) -> None:
    fields = {name: getattr(world.treasury, name) for name in TreasuryRestated.model_fields}
    world.treasury.record(TreasuryRestated.model_validate(fields | changes))


def _set_pool(game: Game, world: World, resource: Resource, faces: list[int]) -> None:
    limits.at_most(limits.POOL_DICE, len(faces), f"{resource} dice in the pool")
    dice = dict(world.treasury.pool.dice) | {resource: faces}
    _restate(world, pool=Pool.of(dice))


def _set_windfall(game: Game, world: World, resource: Resource, dice: int) -> None:
    _restate(world, windfall=world.treasury.windfall.with_(resource, dice))


TREASURY_FIGURES: tuple[Figure[World], ...] = (
    Figure(
        "pool",
        key=_resource,
        parse=several(number(1, SIDES), repeats=True),
        read=lambda world: {resource: list(world.treasury.pool[resource]) for resource in Resource},
        write=_set_pool,
    ),
    Figure(
        "fed",
        parse=number(),
        read=lambda world: world.treasury.fed,
        write=lambda game, world, pips: _restate(world, fed=pips),
    ),
    Figure(
        "festival",
        parse=flag,
        read=lambda world: world.treasury.festival,
        write=lambda game, world, is_held: _restate(world, festival=is_held),
    ),
    Figure(
        "traded",
        parse=several(any_faction),
        read=lambda world: list(world.treasury.traded),
        write=lambda game, world, factions: _restate(world, traded=factions),
    ),
    Figure(
        "blocked",
        parse=several(among(lambda world: [*world.regions, *world.factions], "place")),
        read=lambda world: list(world.treasury.blocked),
        write=lambda game, world, sources: _restate(world, blocked=sources),
    ),
    Figure(
        "unspent",
        parse=number(),
        read=lambda world: world.treasury.unspent,
        write=lambda game, world, dice: _restate(world, unspent=dice),
    ),
    Figure(
        "windfall",
        key=_resource,
        parse=number(0, limits.POOL_DICE),
        read=lambda world: dict(world.treasury.windfall.items()),
        write=_set_windfall,
    ),
)
