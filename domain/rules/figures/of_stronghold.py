"""The Stronghold's figures, and those of the upkeep in hand."""

from typing import Any

from warlog.domain.core import limits
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import YEARS
from warlog.domain.model.game import Game
from warlog.domain.model.missions.quests import CALL_TO_ARMS, FOREST, GAUNTLET, Quest
from warlog.domain.model.regions.region import RegionDescribed
from warlog.domain.model.stronghold.developments import Boon, Development, Tree
from warlog.domain.model.stronghold.resources import Amounts, Pool, Resource
from warlog.domain.model.stronghold.stronghold import (
    HIGHEST_STABILITY,
    LOWEST_STABILITY,
    STRONGHOLD,
    ArtifactGained,
    BoonStruck,
    CancelsMarked,
    CancelsRefreshed,
    DevelopmentBuilt,
    StrongholdDescribed,
    Theme,
    ThemeWorded,
)
from warlog.domain.model.stronghold.treasury import TreasuryRestated
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.model.world import World
from warlog.domain.rules.figures.figure import (
    BY_HAND,
    Figure,
    Group,
    Parse,
    among,
    flag,
    listed_in,
    name,
    number,
    one_of,
    optional,
    several,
)


def _strike_others(world: World, held: dict[str, Boon], keep: list[str]) -> None:
    for boon in [each for each in held.values() if each.id not in keep]:
        world.stronghold.record(BoonStruck(boon=boon.id, name=boon.name))


def _developments(game: Game, world: World, ids: list[str]) -> None:
    _strike_others(world, world.stronghold.developments, ids)
    for development in (game.book.all(Development)[id] for id in ids):
        if development.rampart:
            raise Refused(f"A {development.name} stands in a region. Set regions.NAME.rampart.")
        if development.id not in world.stronghold.developments:
            world.stronghold.record(DevelopmentBuilt(development=development.boon))


def _artifacts(game: Game, world: World, ids: list[str]) -> None:
    _strike_others(world, world.stronghold.artifacts, ids)
    for quest in (game.book.all(Quest)[id] for id in ids):
        if quest.id in (CALL_TO_ARMS, GAUNTLET, FOREST):
            raise Refused(f"{quest.name} is a step of the Severing, and brings no artifact.")
        if quest.id not in world.stronghold.artifacts:
            world.stronghold.record(ArtifactGained(artifact=quest.artifact))


def _capital(_: Game, world: World, id: str) -> None:
    for region in world.regions.values():
        if (region.id == id) != (region.capital_of == STRONGHOLD):
            capital_of = STRONGHOLD if region.id == id else ""
            region.record(RegionDescribed(name=region.name, capital_of=capital_of))


def _restate(world: World, **changes: object) -> None:
    figures = {field: getattr(world.treasury, field) for field in TreasuryRestated.model_fields}
    world.treasury.record(TreasuryRestated.model_validate(figures | changes))


def _pool(_: Game, world: World, resource: Resource, faces: list[int]) -> None:
    limits.at_most(limits.POOL_DICE, len(faces), f"{resource} dice in the pool")
    _restate(world, pool=Pool.of(dict(world.treasury.pool.dice) | {resource: faces}))


def _upkeep_figure(field: str, parse: Parse) -> Figure[World]:
    def read(world: World) -> Any:
        value = getattr(world.treasury, field)
        return list(value) if isinstance(value, list) else value

    return Figure(field, parse, read, lambda _, world, value: _restate(world, **{field: value}))


STRONGHOLD_FIGURES: Group[World] = Group(
    "stronghold",
    lambda world: {"": world},
    (
        Figure(
            "name",
            name,
            lambda w: w.stronghold.name,
            lambda _, w, to: w.stronghold.record(
                StrongholdDescribed(name=to, favoured=w.stronghold.favoured)
            ),
        ),
        Figure(
            "stability",
            number(LOWEST_STABILITY, HIGHEST_STABILITY),
            lambda w: w.stronghold.stability,
            lambda _, w, to: w.stronghold.shift_stability(to - w.stronghold.stability, BY_HAND),
        ),
        Figure(
            "units",
            number(),
            lambda w: dict(w.stronghold.army),
            lambda _, w, unit, to: w.stronghold.change_army(
                unit, to - w.stronghold.army.get(unit, 0), BY_HAND
            ),
            key=listed_in(UnitType),
        ),
        Figure(
            "developments",
            several(listed_in(Development)),
            lambda w: list(w.stronghold.developments),
            _developments,
        ),
        Figure(
            "artifacts",
            several(listed_in(Quest)),
            lambda w: list(w.stronghold.artifacts),
            _artifacts,
        ),
        Figure(
            "aspects",
            optional(name),
            lambda w: dict(w.stronghold.aspects),
            lambda _, w, theme, text: w.stronghold.record(
                ThemeWorded(theme=theme, text=text or "")
            ),
            key=one_of(Theme, "Stronghold aspect"),
            absent=None,
        ),
        Figure(
            "favoured",
            several(one_of(Tree, "tree")),
            lambda w: list(w.stronghold.favoured),
            lambda _, w, trees: w.stronghold.record(
                StrongholdDescribed(name=w.stronghold.name, favoured=trees)
            ),
        ),
        Figure(
            "capital",
            among(lambda w: {each.id: each for each in w.held}, "held region"),
            lambda w: next((r.id for r in w.regions.values() if r.capital_of == STRONGHOLD), None),
            _capital,
        ),
        Figure(
            "used_cancels",
            several(among(lambda w: w.stronghold.developments, "built development")),
            lambda w: [d for d in w.stronghold.used_cancels if d in w.stronghold.developments],
            lambda _, w, used: w.stronghold.record(CancelsMarked(used=used)),
        ),
        Figure(
            "refreshed_in",
            number(0, YEARS),
            lambda w: w.stronghold.refreshed_in,
            lambda _, w, year: w.stronghold.record(CancelsRefreshed(year=year)),
        ),
        Figure(
            "pool",
            several(number(1, 6), repeats=True),
            lambda w: {resource: list(w.treasury.pool[resource]) for resource in Resource},
            _pool,
            key=one_of(Resource, "resource"),
        ),
        _upkeep_figure("fed", number()),
        _upkeep_figure("festival", flag),
        _upkeep_figure("traded", several(among(lambda w: w.factions, "faction"))),
        _upkeep_figure("blocked", several(among(lambda w: w.regions | w.factions, "place"))),
        _upkeep_figure("unspent", number()),
        Figure(
            "windfall",
            number(0, limits.POOL_DICE),
            lambda w: dict(w.treasury.windfall.items()),
            lambda _, w, resource, dice: _restate(
                w, windfall=Amounts.of(dict(w.treasury.windfall.items()) | {resource: dice})
            ),
            key=one_of(Resource, "resource"),
        ),
    ),
)
