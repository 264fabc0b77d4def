"""The Stronghold's figures. Their subject is the world, since they span several aggregates."""

from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import YEARS
from warlog.domain.model.figures import BY_HAND, Figure, Group, only
from warlog.domain.model.game import Game
from warlog.domain.model.missions.quests import SEVERING, Quest
from warlog.domain.model.regions.region import RegionDescribed
from warlog.domain.model.stronghold.developments import Boon, Development, Tree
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
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.model.world import World
from warlog.domain.rules.figures.groups.treasury import TREASURY_FIGURES
from warlog.domain.rules.figures.parsers import (
    among,
    held_region,
    listed_in,
    number,
    one_of,
    optional,
    several,
    short_text,
)


def _set_name(game: Game, world: World, name: str) -> None:
    world.stronghold.record(StrongholdDescribed(name=name, favoured=world.stronghold.favoured))


def _set_stability(game: Game, world: World, stability: int) -> None:
    world.stronghold.shift_stability(stability - world.stronghold.stability, BY_HAND)


def _set_units(game: Game, world: World, unit: str, count: int) -> None:
    world.stronghold.change_army(unit, count - world.stronghold.army.get(unit, 0), BY_HAND)


def _set_developments(game: Game, world: World, ids: list[str]) -> None:
    _strike_all_but(world, ids, world.stronghold.developments)
    for id in ids:
        development = game.book.all(Development)[id]
        if development.rampart:
            raise Refused(f"A {development.name} stands in a region. Set regions.NAME.rampart.")
        if id not in world.stronghold.developments:
            world.stronghold.record(DevelopmentBuilt(development=development.boon))


def _set_artifacts(game: Game, world: World, ids: list[str]) -> None:
    _strike_all_but(world, ids, world.stronghold.artifacts)
    for id in ids:
        quest = game.book.all(Quest)[id]
        if id in SEVERING:
            raise Refused(f"{quest.name} is a step of the Severing, and brings no artifact.")
        if id not in world.stronghold.artifacts:
            world.stronghold.record(ArtifactGained(artifact=quest.artifact))


def _strike_all_but(world: World, kept: list[str], held: dict[str, Boon]) -> None:
    for boon in list(held.values()):
        if boon.id not in kept:
            world.stronghold.record(BoonStruck(boon=boon.id, name=boon.name))


def _set_aspect(game: Game, world: World, theme: Theme, text: str | None) -> None:
    world.stronghold.record(ThemeWorded(theme=theme, text=text or ""))


def _set_favoured(game: Game, world: World, trees: list[Tree]) -> None:
    world.stronghold.record(StrongholdDescribed(name=world.stronghold.name, favoured=tuple(trees)))


def _capital(world: World) -> str | None:
    return next((id for id, each in world.regions.items() if each.capital_of == STRONGHOLD), None)


def _set_capital(game: Game, world: World, id: str) -> None:
    for region in world.regions.values():
        was_capital = region.capital_of == STRONGHOLD
        if region.id == id and not was_capital:
            region.record(RegionDescribed(name=region.name, capital_of=STRONGHOLD))
        elif region.id != id and was_capital:
            region.record(RegionDescribed(name=region.name, capital_of=""))


def _used_cancels(world: World) -> list[str]:
    """A development may have been struck off since it was used."""
    return [id for id in world.stronghold.used_cancels if id in world.stronghold.developments]


def _set_used_cancels(game: Game, world: World, ids: list[str]) -> None:
    world.stronghold.record(CancelsMarked(used=tuple(ids)))


def _set_refreshed_in(game: Game, world: World, year: int) -> None:
    world.stronghold.record(CancelsRefreshed(year=year))


THE_STRONGHOLD: Group[World] = Group(
    name=STRONGHOLD,
    subjects=only(lambda world: world),
    figures=(
        Figure(
            "name",
            parse=short_text,
            read=lambda world: world.stronghold.name,
            write=_set_name,
        ),
        Figure(
            "stability",
            parse=number(LOWEST_STABILITY, HIGHEST_STABILITY),
            read=lambda world: world.stronghold.stability,
            write=_set_stability,
        ),
        Figure(
            "units",
            key=listed_in(UnitType),
            parse=number(),
            read=lambda world: dict(world.stronghold.army),
            write=_set_units,
        ),
        Figure(
            "developments",
            parse=several(listed_in(Development)),
            read=lambda world: list(world.stronghold.developments),
            write=_set_developments,
        ),
        Figure(
            "artifacts",
            parse=several(listed_in(Quest)),
            read=lambda world: list(world.stronghold.artifacts),
            write=_set_artifacts,
        ),
        Figure(
            "aspects",
            key=one_of(Theme, "Stronghold aspect"),
            absent=None,
            parse=optional(short_text),
            read=lambda world: dict(world.stronghold.aspects),
            write=_set_aspect,
        ),
        Figure(
            "favoured",
            parse=several(one_of(Tree, "tree")),
            read=lambda world: list(world.stronghold.favoured),
            write=_set_favoured,
        ),
        Figure(
            "capital",
            parse=held_region,
            read=_capital,
            write=_set_capital,
        ),
        Figure(
            "used_cancels",
            parse=several(among(lambda world: world.stronghold.developments, "built development")),
            read=_used_cancels,
            write=_set_used_cancels,
        ),
        Figure(
            "refreshed_in",
            parse=number(0, YEARS),
            read=lambda world: world.stronghold.refreshed_in,
            write=_set_refreshed_in,
        ),
        *TREASURY_FIGURES,
    ),
)
