"""The choices that a mission's result may ask of the table: loot, spoils, a host, or losses."""

from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose, match
from warlog.domain.core.values import Value
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.factions.faction import EMPIRE
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Mission
from warlog.domain.model.missions.quests import Quest
from warlog.domain.model.stronghold.developments import Quantity
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.threats.autarch import Plot
from warlog.domain.rules.regions.losing import exposed_regions
from warlog.domain.rules.threats.effects import regions_demanded, require_losable

SPOILS = 2


class Picks(Value):
    steal: tuple[Resource, ...] = ()
    spoils: tuple[str, ...] = ()
    host: str | None = None
    lose: tuple[str, ...] = ()


def suggested_picks(game: Game, mission: Mission, success: bool) -> Picks:
    """Legal picks for the result. Empty where the result asks for none."""
    if not success:
        poorest = exposed_regions(game.world)[: regions_demanded(_plot_faced(game, mission))]
        return Picks(lose=tuple(region.id for region in poorest))
    return Picks(
        steal=tuple(_stealable(game, mission)[:1]),
        spoils=tuple(_spoils(game, mission)[:SPOILS]),
        host=next(iter(_hosts(game, mission)), None),
    )


def needs_a_choice(game: Game, mission: Mission, success: bool) -> bool:
    if not success:
        return 0 < regions_demanded(_plot_faced(game, mission)) < len(exposed_regions(game.world))
    choices = (
        len(_stealable(game, mission)) > 1,
        len(_spoils(game, mission)) > SPOILS,
        len(_hosts(game, mission)) > 1,
    )
    return any(choices)


def read_picks(game: Game, mission: Mission, success: bool, typed: Picks) -> Picks:
    """Check what was typed, and fill in whatever leaves no choice."""
    world = game.world
    stealable = _stealable(game, mission) if success else []
    spoils = _spoils(game, mission) if success else []
    hosts = _hosts(game, mission) if success else []
    for flag, given, among, wanted in (
        ("--steal", typed.steal, stealable, 1),
        ("--spoils", typed.spoils, spoils, SPOILS),
        ("--host", typed.host, hosts, 1),
    ):
        if given and not among:
            raise Refused(f"{flag} does not apply to this result.")
        if not given and len(among) > wanted:
            raise Refused(f"This result needs {flag}: {wanted} of {either(among)}.")
    require_losable(None if success else _plot_faced(game, mission), typed.lose)
    named = [(id, world.name_of(id)) for id in (*spoils, *hosts)]
    taken = tuple(dict.fromkeys(match(each, named, "region to take") for each in typed.spoils))
    if taken and len(taken) != min(SPOILS, len(spoils)):
        raise Refused(f"Name {counted(min(SPOILS, len(spoils)), 'region')} of {either(spoils)}.")
    host = match(typed.host, named, "hero of the party") if typed.host else next(iter(hosts), None)
    steal = _haul(game, typed.steal or tuple(stealable), stealable)
    return Picks(steal=steal, spoils=taken or tuple(spoils), host=host, lose=typed.lose)


def _plot_faced(game: Game, mission: Mission) -> Plot | None:
    plot = game.world.autarch.plot
    return plot if plot and mission.brief.plan == plot.foiling else None


def _haul(
    game: Game, named: tuple[Resource, ...], stealable: list[Resource]
) -> tuple[Resource, ...]:
    """One resource named stands for every die of the heist."""
    dice = 1 + game.stronghold.bonus(Quantity.HEIST_DICE)
    if len(named) not in (0, 1, dice):
        raise Refused(f"The heist brings {counted(dice, 'die', 'dice')}, not {len(named)}.")
    for resource in named:
        choose(resource, stealable, "resource to steal there")
    return named * dice if len(named) == 1 else named


def _stealable(game: Game, mission: Mission) -> list[Resource]:
    if mission.brief.plan.type is not MissionType.HEIST:
        return []
    target = game.world.factions[mission.brief.enemy]
    regions = [each for each in game.world.regions.values() if each.owner == target.id]
    listed: list[Resource] = [
        r for r in Resource if r is not Resource.LUXURIES and any(e.yields[r] for e in regions)
    ]
    return [*listed, Resource.LUXURIES] if target.luxurious else listed


def _spoils(game: Game, mission: Mission) -> list[str]:
    """The other regions of a minor faction whose capital is the target, the richest first."""
    brief, regions = mission.brief, game.world.regions
    if brief.plan.type is not MissionType.CONQUEST or brief.enemy in ("", EMPIRE):
        return []
    target = regions[brief.region]
    if not target.capital_of == target.owner == brief.enemy:
        return []
    others = [r for r in regions.values() if r.owner == brief.enemy and r.id != brief.region]
    return [region.id for region in sorted(others, key=lambda r: -r.yields.halved().total)]


def _hosts(game: Game, mission: Mission) -> list[str]:
    plan = mission.brief.plan
    hosted = plan.type is MissionType.QUEST and game.book.all(Quest)[plan.target].hosted
    return list(mission.seats) if hosted else []
