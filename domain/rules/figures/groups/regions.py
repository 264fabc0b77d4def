"""The figures of a region."""

from warlog.domain.core import limits
from warlog.domain.model.figures import BY_HAND, Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import (
    NEUTRAL,
    REBELS,
    RampartChanged,
    Region,
    RegionDescribed,
)
from warlog.domain.model.stronghold.ramparts import Rampart
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.threats.autarch import Ending
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import among, number, one_of, optional, short_text
from warlog.domain.rules.regions.losing import lose_region
from warlog.domain.rules.threats.pending import is_being_faced, strike_threat


def _set_name(game: Game, region: Region, name: str) -> None:
    region.record(RegionDescribed(name=name, capital_of=region.capital_of))


def _possible_owners(world: World) -> list[str]:
    return [*world.powers, STRONGHOLD, NEUTRAL, REBELS]


def _set_owner(game: Game, region: Region, owner: str) -> None:
    """A region that is given away takes its threats along, but for one that heroes are facing."""
    world = game.world
    if owner == region.owner:
        return
    lose_region(world, region, owner, BY_HAND)
    if owner == STRONGHOLD:
        return
    for threat in world.autarch.threats_to(region.id):
        if not is_being_faced(world, threat):
            strike_threat(world, threat, Ending.STRUCK)


def _set_rampart(game: Game, region: Region, rampart: Rampart | None) -> None:
    region.record(RampartChanged(rampart=rampart))


def _set_yield(game: Game, region: Region, resource: Resource, dice: int) -> None:
    region.change_yield(region.yields.with_(resource, dice), BY_HAND)


REGIONS: Group[Region] = Group(
    name="regions",
    noun="region",
    subjects=lambda world: world.regions,
    figures=(
        Figure(
            "name",
            parse=short_text,
            read=lambda region: region.name,
            write=_set_name,
        ),
        Figure(
            "owner",
            parse=among(_possible_owners, "owner"),
            read=lambda region: region.owner,
            write=_set_owner,
        ),
        Figure(
            "rampart",
            parse=optional(one_of(Rampart, "rampart")),
            read=lambda region: region.rampart,
            write=_set_rampart,
        ),
        Figure(
            "yields",
            key=one_of(Resource, "resource"),
            parse=number(0, limits.POOL_DICE),
            read=lambda region: {resource: region.yields[resource] for resource in Resource},
            write=_set_yield,
        ),
    ),
)
