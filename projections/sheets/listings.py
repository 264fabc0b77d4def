"""What `list` prints for a program."""

from typing import Any

from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.missions.planning import plannable
from warlog.projections.sheets.stronghold import reach_of_development, reach_of_unit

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


def missions(game: Game) -> Rows:
    """Those that can be planned."""
    return [
        {
            "type": brief.plan.type,
            "target": brief.plan.target or None,
            "title": brief.title,
            "conflict": brief.conflict,
            "difficulty": brief.difficulty,
        }
        for brief in plannable(game)
    ]
