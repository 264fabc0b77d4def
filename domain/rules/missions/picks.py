"""The choices that a mission's result may ask of the table: loot, spoils, a host, or losses."""

from collections.abc import Sequence

from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose, match
from warlog.domain.core.values import Value
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.factions.faction import EMPIRE
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief, Mission
from warlog.domain.model.missions.quests import Quest
from warlog.domain.model.stronghold.developments import Quantity
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.threats.autarch import Plot
from warlog.domain.rules.regions.losing import exposed_regions
from warlog.domain.rules.threats.scheme_effects import regions_demanded, require_losable

SPOILS = 2
"""How many more of a minor faction's regions come with its capital."""


class Picks(Value):
    """The table's choices, under the names of the flags of `mission end`."""

    steal: tuple[Resource, ...] = ()
    spoils: tuple[str, ...] = ()
    host: str | None = None
    lose: tuple[str, ...] = ()


def suggested_picks(game: Game, mission: Mission, *, success: bool) -> Picks:
    """Legal picks for the result. Empty where the result asks for none."""
    if not success:
        poorest = exposed_regions(game.world)[: regions_demanded(plot_faced(game, mission))]
        return Picks(lose=tuple(region.id for region in poorest))
    return Picks(
        steal=tuple(stealable_in(game, mission.brief)[:1]),
        spoils=tuple(spoils_of(game, mission.brief)[:SPOILS]),
        host=next(iter(hosts_of(game, mission)), None),
    )


def needs_a_choice(game: Game, mission: Mission, *, success: bool) -> bool:
    """Whether the result must wait for the table, since it can be taken in several ways."""
    if not success:
        return 0 < regions_demanded(plot_faced(game, mission)) < len(exposed_regions(game.world))
    return (
        len(stealable_in(game, mission.brief)) > 1
        or len(spoils_of(game, mission.brief)) > SPOILS
        or len(hosts_of(game, mission)) > 1
    )


def read_picks(game: Game, mission: Mission, typed: Picks, *, success: bool) -> Picks:
    """Check what was typed, and fill in whatever leaves no choice."""
    stealable = stealable_in(game, mission.brief) if success else []
    spoils = spoils_of(game, mission.brief) if success else []
    hosts = hosts_of(game, mission) if success else []
    _require_if_open("--steal", typed.steal, stealable, wanted=1)
    _require_if_open("--spoils", typed.spoils, spoils, wanted=SPOILS)
    _require_if_open("--host", typed.host, hosts, wanted=1)
    require_losable(None if success else plot_faced(game, mission), typed.lose)
    return Picks(
        spoils=_read_spoils(game, typed.spoils, spoils),
        host=_read_host(game, typed.host, hosts),
        steal=_read_haul(game, typed.steal or tuple(stealable), stealable),
        lose=typed.lose,
    )


def _require_if_open(flag: str, given: object, among: Sequence[str], *, wanted: int) -> None:
    """A flag is needed where there is a choice, and refused where there is nothing to pick."""
    if given and not among:
        raise Refused(f"{flag} does not apply to this result.")
    if not given and len(among) > wanted:
        raise Refused(f"This result needs {flag}: {wanted} of {either(among)}.")


def _read_spoils(game: Game, typed: Sequence[str], spoils: list[str]) -> tuple[str, ...]:
    if not typed:
        return tuple(spoils)
    spellings = [(id, game.world.name_of(id)) for id in spoils]
    taken = dict.fromkeys(match(name, spellings, "region to take") for name in typed)
    count = min(SPOILS, len(spoils))
    if len(taken) != count:
        raise Refused(f"Name {counted(count, 'region')} of {either(spoils)}.")
    return tuple(taken)


def _read_host(game: Game, typed: str | None, hosts: list[str]) -> str | None:
    if not typed:
        return hosts[0] if hosts else None
    return match(typed, [(id, game.world.name_of(id)) for id in hosts], "hero of the party")


def _read_haul(
    game: Game, named: tuple[Resource, ...], stealable: list[Resource]
) -> tuple[Resource, ...]:
    """One resource named stands for every die of the heist."""
    dice = heist_dice(game)
    if len(named) not in (0, 1, dice):
        raise Refused(f"The heist brings {counted(dice, 'die', 'dice')}, not {len(named)}.")
    for resource in named:
        choose(resource, stealable, "resource to steal there")
    return named * dice if len(named) == 1 else named


def plot_faced(game: Game, mission: Mission) -> Plot | None:
    """The scheme that the mission is to foil, if it is afoot."""
    plot = game.world.autarch.plot
    return plot if plot and mission.brief.plan == plot.foiling else None


def heist_dice(game: Game) -> int:
    """How many a heist brings home."""
    return 1 + game.stronghold.bonus(Quantity.HEIST_DICE)


def stealable_in(game: Game, brief: Brief) -> list[Resource]:
    """What the regions of a heist's target yield. Luxuries go by the faction, not by its land."""
    if brief.plan.type is not MissionType.HEIST:
        return []
    target = game.world.factions[brief.enemy]
    regions = [each for each in game.world.regions.values() if each.owner == target.id]

    def can_steal(resource: Resource) -> bool:
        if resource is Resource.LUXURIES:
            return target.luxurious
        return any(region.yields[resource] for region in regions)

    return [resource for resource in Resource if can_steal(resource)]


def spoils_of(game: Game, brief: Brief) -> list[str]:
    """The other regions of a minor faction whose capital is the target, the richest first."""
    regions = game.world.regions
    if brief.plan.type is not MissionType.CONQUEST or brief.enemy in ("", EMPIRE):
        return []
    target = regions[brief.region]
    if not target.capital_of == target.owner == brief.enemy:
        return []
    others = [each for each in regions.values() if each.owner == brief.enemy and each is not target]
    others.sort(key=lambda region: region.yields.halved().total, reverse=True)
    return [region.id for region in others]


def hosts_of(game: Game, mission: Mission) -> list[str]:
    """The heroes who could carry what a quest wins, if it must be carried."""
    plan = mission.brief.plan
    hosted = plan.type is MissionType.QUEST and game.book.all(Quest)[plan.target].hosted
    return list(mission.seats) if hosted else []
