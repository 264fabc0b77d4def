"""Raising units."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import model_validator

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Count
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.resources import Pool
from warlog.domain.model.stronghold.stronghold import UnitMustered
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.stronghold.build import stands
from warlog.domain.rules.stronghold.feeding import require_food_is_free, spendable
from warlog.domain.rules.stronghold.payment import Pay, payments

_COUNTED = (
    re.compile(r"(?P<count>\d+) (?P<unit>.+)"),
    re.compile(r"(?P<unit>.+)[ :](?P<count>\d+)"),
)


def is_unlocked(game: Game, unit: UnitType) -> bool:
    """Whether the development that it needs, if any, has been built."""
    return not unit.needs or stands(game, unit.needs)


class Muster(GameCommand, words="muster", example="muster militia --pay food=4"):
    """Raise units, each paid for with dice of its own."""

    open_to = Opening(Giver.ANY_PLAYER, "unit count pay")

    unit: Annotated[str, Argument(Takes.UNIT, "The kind of unit.")]
    count: Annotated[Count, Option(Takes.NUMBER, "How many. All are bought, or none.")] = 1
    pay: Pay = None

    @model_validator(mode="before")
    @classmethod
    def _count_beside_the_unit(cls, values: Any) -> Any:
        """`2 infantry`, `infantry 2` and `infantry:2` all mean `infantry --count 2`."""
        if isinstance(values, dict) and "count" not in values:
            for pattern in _COUNTED:
                if found := pattern.fullmatch(str(values.get("unit"))):
                    return values | found.groupdict()
        return values

    def run(self, game: Game) -> "Muster":
        unit = game.book.find(UnitType, self.unit)
        if unit.price is None:
            raise Refused(f"The Stronghold cannot muster {unit.name}.")
        if not is_unlocked(game, unit):
            needed = game.book.all(Development)[unit.needs]
            raise Refused(f"{unit.name} cannot be mustered until {needed.name} is built.")
        if unit.price.food:
            require_food_is_free(game.world)
        treasury = game.world.treasury
        cost = f"{unit.name} cost"
        split = payments(treasury.pool, unit.price, self.pay, cost=cost, by=self, count=self.count)
        paid = sum(split, Pool())
        treasury.spend(paid)
        for dice in split:
            game.stronghold.record(UnitMustered(unit=unit.id, name=unit.name, paid=dice))
        return self.but(unit=unit.id, pay=paid or None)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        pool = spendable(game.world)
        for unit in game.book.all(UnitType).values():
            if unit.price is not None and is_unlocked(game, unit) and pool.covers(unit.price):
                yield Offer(cls(unit=unit.id), f"Muster {unit.name}: {unit.price}")
