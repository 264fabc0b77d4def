"""The figures of regions and factions."""

from warlog.domain.core import limits
from warlog.domain.core.errors import Refused
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.factions.faction import (
    HIGHEST_STABILITY,
    LOWEST_STABILITY,
    RESISTANCE,
    Faction,
    FactionCollapsed,
    IssuesLeft,
    LeaderDied,
    LeaderRestored,
    RatingChanged,
    Role,
)
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import (
    NEUTRAL,
    REBELS,
    RampartChanged,
    Region,
    RegionDescribed,
)
from warlog.domain.model.stronghold.ramparts import Rampart
from warlog.domain.model.stronghold.resources import Amounts, Resource
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.model.threats.autarch import Ending
from warlog.domain.model.world import World
from warlog.domain.rules.figures.figure import (
    BY_HAND,
    Figure,
    Group,
    among,
    flag,
    listed_in,
    name,
    number,
    one_of,
    optional,
    several,
)
from warlog.domain.rules.regions.losing import lose_region
from warlog.domain.rules.threats.draw import strike_threat


def _powers(world: World) -> dict[str, Faction]:
    return {id: each for id, each in world.factions.items() if id != RESISTANCE}


def _owner(game: Game, region: Region, owner: str) -> None:
    if owner != region.owner:
        lose_region(game.world, region, owner, BY_HAND)
        faced = game.world.mission and game.world.mission.brief.plan
        for threat in list(game.world.autarch.threats.values()):
            if threat.target == region.id and owner != STRONGHOLD and threat.facing != faced:
                strike_threat(game.world, threat, Ending.STRUCK)


def _disposition(game: Game, faction: Faction, typed: object) -> None:
    if faction.role is Role.EMPIRE:
        raise Refused("The Empire has no disposition. The Resistance has one of its own.")
    to = number(*faction.role.dispositions)(game, typed)
    faction.shift_disposition(to - faction.disposition, BY_HAND)


def _collapse(_: Game, faction: Faction, collapsed: bool) -> None:
    if faction.role is not Role.MINOR:
        raise Refused("Only a minor faction can collapse.")
    faction.record(FactionCollapsed(collapsed=collapsed))


def _dead_leaders(game: Game, faction: Faction, ids: list[str]) -> None:
    for id in [each for each in faction.dead_leaders if each not in ids]:
        faction.record(LeaderRestored(leader=id))
    for leader in (game.book.all(StatBlock)[id] for id in ids if id not in faction.dead_leaders):
        if leader.faction != faction.id:
            raise Refused(f"{leader.name} is no leader of {faction.name}.")
        faction.record(LeaderDied(leader=leader.id, name=leader.name))


_DISPOSITION: Figure[Faction] = Figure(
    "disposition",
    number(-limits.NUMBER),
    lambda faction: None if faction.role is Role.EMPIRE else faction.disposition,
    _disposition,
)

REGIONS: Group[Region] = Group(
    "regions",
    lambda world: world.regions,
    (
        Figure(
            "name",
            name,
            lambda region: region.name,
            lambda _, r, to: r.record(RegionDescribed(name=to, capital_of=r.capital_of)),
        ),
        Figure(
            "owner", among(_powers, "owner", STRONGHOLD, NEUTRAL, REBELS), lambda r: r.owner, _owner
        ),
        Figure(
            "rampart",
            optional(one_of(Rampart, "rampart")),
            lambda region: region.rampart,
            lambda _, region, rampart: region.record(RampartChanged(rampart=rampart)),
        ),
        Figure(
            "yields",
            number(0, limits.POOL_DICE),
            lambda region: {resource: region.yields[resource] for resource in Resource},
            lambda _, region, resource, dice: region.change_yield(
                Amounts.of(dict(region.yields.items()) | {resource: dice}), BY_HAND
            ),
            key=one_of(Resource, "resource"),
        ),
    ),
    noun="region",
)

FACTIONS: Group[Faction] = Group(
    "factions",
    _powers,
    (
        _DISPOSITION,
        Figure(
            "stability",
            number(LOWEST_STABILITY, HIGHEST_STABILITY),
            lambda faction: faction.stability,
            lambda _, faction, to: faction.shift_stability(to - faction.stability, BY_HAND),
        ),
        Figure(
            "ratings",
            number(),
            lambda faction: dict(faction.ratings),
            lambda _, f, conflict, to: f.record(RatingChanged(conflict=conflict, rating=to)),
            key=one_of(Conflict, "conflict"),
        ),
        Figure(
            "units",
            number(),
            lambda faction: dict(faction.army),
            lambda _, f, unit, to: f.change_army(unit, to - f.army.get(unit, 0), BY_HAND),
            key=listed_in(UnitType),
        ),
        Figure("collapsed", flag, lambda faction: faction.collapsed, _collapse),
        Figure(
            "dead_leaders",
            several(listed_in(StatBlock)),
            lambda f: [*f.dead_leaders],
            _dead_leaders,
        ),
        Figure(
            "unresolved",
            several(name),
            lambda faction: list(faction.unresolved),
            lambda _, faction, issues: faction.record(IssuesLeft(issues=issues)),
        ),
    ),
    noun="faction",
)

THE_RESISTANCE: Group[Faction] = Group(
    RESISTANCE, lambda world: {"": world.factions[RESISTANCE]}, (_DISPOSITION,)
)
