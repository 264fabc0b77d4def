"""What `list` prints for a program."""

from collections.abc import Iterable
from typing import Any

from warlog.domain.model.figures import Group
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.figures.groups.story import PEOPLE, THREADS
from warlog.domain.rules.story.threads import open_threads
from warlog.projections.sheets.stakes import outcomes
from warlog.projections.sheets.stronghold import reach_of_development, reach_of_unit
from warlog.projections.sheets.suited import best_suited

Rows = list[dict[str, Any]]


def developments(game: Game) -> Rows:
    """Every one, built or not."""
    return [
        {
            "id": development.id,
            "name": development.name,
            "tree": development.tree,
            "price": dict(development.price.items()),
            "needs": list(development.needs),
            "reach": reach_of_development(game, development),
        }
        for development in game.book.all(Development).values()
    ]


def units(game: Game) -> Rows:
    """Those that have a price."""
    return [
        {
            "id": unit.id,
            "name": unit.name,
            "price": dict(unit.price.items()),
            "needs": [unit.needs] if unit.needs else [],
            "reach": reach_of_unit(game, unit),
        }
        for unit in game.book.all(UnitType).values()
        if unit.price
    ]


def regions(game: Game) -> Rows:
    """Every one, whoever holds it."""
    return [
        {
            "id": region.id,
            "name": region.name,
            "owner": region.owner,
            "yields": dict(region.yields.items()),
        }
        for region in game.world.regions.values()
    ]


def missions(game: Game, briefs: Iterable[Brief]) -> Rows:
    """Each with what it wins and costs."""
    return [_mission(game, brief) for brief in briefs]


def _mission(game: Game, brief: Brief) -> dict[str, Any]:
    stakes = outcomes(game, brief)
    return {
        "type": brief.plan.type,
        "target": brief.plan.target or None,
        "title": brief.title,
        "conflict": brief.conflict,
        "difficulty": brief.difficulty,
        "enemy": brief.enemy or None,
        "reward": stakes.success,
        "failure": stakes.failure,
        "either_way": stakes.either_way or None,
        "suited": [hero.id for hero in best_suited(game, brief)],
    }


def people(game: Game) -> Rows:
    """Each with the figures that `set` takes."""
    return _with_their_figures(game, PEOPLE, game.world.people)


def threads(game: Game) -> Rows:
    """The open ones first, from the one that has lain longest."""
    still_open = [each.id for each in open_threads(game.world)]
    return _with_their_figures(game, THREADS, dict.fromkeys([*still_open, *game.world.threads]))


def _with_their_figures(game: Game, group: Group[Any], ids: Iterable[str]) -> Rows:
    subjects = group.subjects(game.world)
    return [
        {"id": id} | {figure.name: figure.read(subjects[id]) for figure in group.figures}
        for id in ids
    ]
