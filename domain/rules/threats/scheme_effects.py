"""What a scheme does when it lands or is foiled, and the regions that it may take."""

from collections.abc import Sequence
from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.model.factions.faction import EMPIRE
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import REBELS, Region
from warlog.domain.model.threats.autarch import (
    EffectTookHold,
    Ending,
    Plot,
    SchemeEnded,
)
from warlog.domain.model.threats.scheme import Blow, Shape
from warlog.domain.model.world import World
from warlog.domain.rules.regions.losing import exposed_regions, lose_region
from warlog.domain.rules.threats.threat_effects import FREE_INVOKES, land_blow

_NEW_OWNERS = {Shape.REGIONS_TO_EMPIRE: EMPIRE, Shape.REGIONS_TO_REBELS: REBELS}
"""Who gets the regions, for each blow that takes some."""


Lose = Annotated[
    tuple[str, ...],
    Option(
        Takes.REGION,
        "Regions to give up, if a scheme demands it. The poorest by default.",
        commas=True,
    ),
]


def regions_demanded(plot: Plot | None) -> int:
    """How many the Stronghold picks to give up, if a scheme lands that was aimed at none."""
    if plot is None or plot.scheme.aim:
        return 0
    return sum(blow.n for blow in plot.scheme.lands if blow.shape in _NEW_OWNERS)


def losable(world: World, plot: Plot | None) -> dict[str, str]:
    """The names of the regions to pick among, if a scheme that lands leaves the choice."""
    exposed = exposed_regions(world) if regions_demanded(plot) else []
    return {region.id: region.name for region in exposed}


def require_losable(plot: Plot | None, lose: Sequence[str]) -> None:
    """Regions are named with --lose only for a scheme that leaves the choice."""
    if lose and not regions_demanded(plot):
        raise Refused("--lose does not apply: no scheme leaves you a choice of regions now.")


def end_plot(game: Game, plot: Plot, ending: Ending, lose: Sequence[str] = ()) -> tuple[str, ...]:
    """Foil it, or let it land. Returns the regions that the Stronghold picked to give up."""
    world = game.world
    scheme = plot.scheme
    world.autarch.record(SchemeEnded(name=scheme.name, ending=ending))
    if ending is Ending.WON:
        world.aspects.grant(Side.STRONGHOLD, FREE_INVOKES, f"Foiled {scheme.name}")
        return ()
    if scheme.is_lasting:
        world.autarch.record(EffectTookHold(scheme=scheme))
    picked: tuple[str, ...] = ()
    for blow in scheme.lands:
        if blow.shape in _NEW_OWNERS:
            picked = _take_regions(game, plot, blow, lose)
        else:
            land_blow(game, blow, plot.target, scheme.name)
    return picked


def let_plot_land(game: Game, plot: Plot | None, lose: Sequence[str]) -> tuple[str, ...]:
    """End a scheme that nobody faced, if there is one. Returns the regions picked to give up."""
    require_losable(plot, lose)
    return end_plot(game, plot, Ending.IGNORED, lose) if plot else ()


def _take_regions(game: Game, plot: Plot, blow: Blow, lose: Sequence[str]) -> tuple[str, ...]:
    """Take the scheme's target, or else the Stronghold's picks, which are returned."""
    exposed = exposed_regions(game.world)
    picked = [] if plot.scheme.aim else _pick(exposed, lose, blow.n)
    aimed_at = [region for region in exposed if region.id == plot.target]
    for region in picked or aimed_at:
        lose_region(game.world, region, _NEW_OWNERS[blow.shape], plot.scheme.name)
    return tuple(region.id for region in picked)


def _pick(exposed: list[Region], typed: Sequence[str], demanded: int) -> list[Region]:
    count = min(demanded, len(exposed))
    if not typed:
        return exposed[:count]
    among = {region.id: region for region in exposed}
    named = dict.fromkeys(find(name, among, "region to lose").id for name in typed)
    if len(named) != count:
        raise Refused(f"Name {counted(count, 'region')} with --lose, from {either(among)}.")
    return [among[id] for id in named]
