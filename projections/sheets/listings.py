"""What `list` prints for a program."""

from typing import Any

from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.resources import Amounts
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.missions.planning import plannable
from warlog.projections.sheets.stronghold import reach_of, reach_of_unit

Rows = list[dict[str, Any]]


def developments(game: Game) -> Rows:
    return [
        {"id": each.id, "name": each.name, "tree": each.tree, "price": _amounts(each.price)}
        | {"needs": list(each.needs), "reach": reach_of(game, each)}
        for each in game.book.all(Development).values()
    ]


def units(game: Game) -> Rows:
    return [
        {"id": each.id, "name": each.name, "price": _amounts(each.price)}
        | {"needs": [each.needs] if each.needs else [], "reach": reach_of_unit(game, each)}
        for each in game.book.all(UnitType).values()
        if each.price
    ]


def regions(game: Game) -> Rows:
    return [
        {"id": each.id, "name": each.name, "owner": each.owner, "yields": _amounts(each.yields)}
        for each in game.world.regions.values()
    ]


def missions(game: Game) -> Rows:
    return [
        {"type": each.plan.type, "target": each.plan.target or None, "title": each.title}
        | {"conflict": each.conflict, "difficulty": each.difficulty}
        for each in plannable(game)
    ]


def _amounts(amounts: Amounts) -> dict[str, int]:
    return dict(amounts.items())
