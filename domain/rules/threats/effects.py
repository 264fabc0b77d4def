"""What threats and schemes do when they are ignored, failed or won."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.model.campaign.campaign import CapitalFell
from warlog.domain.model.characters.hero import Status, StatusChanged
from warlog.domain.model.factions.faction import EMPIRE
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import REBELS, Region
from warlog.domain.model.stronghold.treasury import Blocked
from warlog.domain.model.threats.autarch import (
    EffectTookHold,
    Ending,
    Plot,
    SchemeEnded,
    Threat,
    ThreatEnded,
    ThreatKind,
)
from warlog.domain.model.threats.scheme import LASTING, Blow, Shape
from warlog.domain.rules.regions.losing import exposed_regions, lose_region

FREE_INVOKES = 2
_TAKES_REGIONS = (Shape.REGIONS_TO_EMPIRE, Shape.REGIONS_TO_REBELS)

Lose = Annotated[
    tuple[str, ...],
    Option(
        Takes.REGION,
        "Regions to give up, if a scheme demands it. The poorest by default.",
        commas=True,
    ),
]

_OUTCOMES = {
    ThreatKind.REGION: {
        Ending.IGNORED: {Shape.BLOCK: 0, Shape.STABILITY: -1, Shape.ASPECT: 0},
        Ending.FAILED: {Shape.STABILITY: -1},
        Ending.WON: {Shape.STABILITY: +1},
    },
    ThreatKind.ALLY: {
        Ending.IGNORED: {Shape.BLOCK: 0, Shape.DISPOSITION: -1, Shape.ASPECT: 0},
        Ending.FAILED: {},
        Ending.WON: {Shape.DISPOSITION: +1},
    },
    ThreatKind.ENEMY: {
        Ending.IGNORED: {
            Shape.BLOCK: 0,
            Shape.DISPOSITION: -1,
            Shape.STABILITY: -1,
            Shape.ASPECT: 0,
        },
        Ending.FAILED: {Shape.DISPOSITION: -1},
        Ending.WON: {Shape.STABILITY: +1, Shape.DISPOSITION: -1},
    },
}


def blows_of(threat: Threat, ending: Ending) -> list[Blow]:
    return [Blow(shape=shape, n=n) for shape, n in _OUTCOMES[threat.kind][ending].items()]


def end_threat(game: Game, threat: Threat, ending: Ending, *, after_upkeep: bool = False) -> None:
    game.world.autarch.record(ThreatEnded(threat=threat, ending=ending))
    verb = {Ending.IGNORED: "Ignored", Ending.FAILED: "Failed against", Ending.WON: "Ended"}[ending]
    cause = f"{verb} the threat {threat.preposition} {game.world.name_of(threat.target)}"
    for blow in blows_of(threat, ending):
        if not (after_upkeep and blow.shape is Shape.BLOCK):
            _land(game, blow, threat.target, cause)


def regions_demanded(plot: Plot | None) -> int:
    """How many the Stronghold picks to give up, if a scheme lands that was aimed at none."""
    unaimed = plot.scheme.lands if plot and not plot.scheme.aim else ()
    return sum(blow.n for blow in unaimed if blow.shape in _TAKES_REGIONS)


def require_losable(plot: Plot | None, lose: Sequence[str]) -> None:
    if lose and not regions_demanded(plot):
        raise Refused("--lose does not apply: no scheme leaves you a choice of regions now.")


def end_plot(game: Game, plot: Plot, ending: Ending, lose: Sequence[str] = ()) -> tuple[str, ...]:
    """Returns the regions that the Stronghold picked to give up."""
    scheme, world = plot.scheme, game.world
    world.autarch.record(SchemeEnded(name=scheme.name, ending=ending))
    if ending is Ending.WON:
        world.aspects.grant(Side.STRONGHOLD, FREE_INVOKES, f"Foiled {scheme.name}")
        return ()
    if any(blow.shape in LASTING for blow in scheme.lands):
        world.autarch.record(EffectTookHold(scheme=scheme))
    picked: list[Region] = []
    for blow in scheme.lands:
        if blow.shape in _TAKES_REGIONS:
            exposed = exposed_regions(world)
            picked = [] if scheme.aim else _pick(exposed, lose, blow.n)
            for region in picked or [each for each in exposed if each.id == plot.target]:
                to = EMPIRE if blow.shape is Shape.REGIONS_TO_EMPIRE else REBELS
                lose_region(world, region, to, scheme.name)
        else:
            _land(game, blow, plot.target, scheme.name)
    return tuple(region.id for region in picked)


def _land(game: Game, blow: Blow, target: str, cause: str) -> None:
    world = game.world
    faction, hero = world.factions.get(target), world.heroes.get(target)
    match blow.shape:
        case Shape.STABILITY:
            world.stronghold.shift_stability(blow.n, cause)
        case Shape.DISPOSITION if faction and not faction.collapsed:
            faction.shift_disposition(blow.n, cause)
        case Shape.BLOCK if target not in world.treasury.blocked:
            world.treasury.record(Blocked(source=target, trade=faction is not None))
        case Shape.ASPECT:
            world.aspects.grant(Side.AUTARCH, FREE_INVOKES, cause)
        case Shape.KILL_HERO if hero and hero.status is not Status.DEAD:
            hero.record(StatusChanged(status=Status.DEAD, cause=cause))
        case Shape.DEFEAT:
            world.campaign.record(CapitalFell())


def _pick(exposed: list[Region], typed: Iterable[str], count: int) -> list[Region]:
    among = {region.id: region for region in exposed}
    named = {region.id: region for region in (find(n, among, "region to lose") for n in typed)}
    count = min(count, len(exposed))
    if named and len(named) != count:
        raise Refused(f"Name {counted(count, 'region')} with --lose, from {either(among)}.")
    return list(named.values()) or exposed[:count]
