"""A wish list for one upkeep, bought all at once."""

from collections.abc import Iterator, Sequence
from graphlib import TopologicalSorter
from typing import Annotated, NamedTuple

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Switch, Takes
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import match
from warlog.domain.core.values import whole_number
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.resources import Amounts, Pool
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.commands import GameCommand
from warlog.domain.rules.stronghold.build import Build, can_build, missing_for, sites_for
from warlog.domain.rules.stronghold.feeding import (
    Feed,
    Festival,
    Pay,
    festival_price,
    food_needed,
    require_food_is_free,
    still_hungry,
)
from warlog.domain.rules.stronghold.muster import Muster, is_unlocked
from warlog.domain.rules.stronghold.payment import cheapest

FEED, FESTIVAL = "feed", "festival"


class Wish(NamedTuple):
    id: str
    name: str
    price: Amounts
    most: int = 1


def everything_on_sale(game: Game) -> Iterator[Wish]:
    if still_hungry(game.world):
        yield _wish(game, FEED)
    if not game.world.treasury.festival:
        yield _wish(game, FESTIVAL)
    yield from (
        _wish(game, id) for id, each in game.book.all(Development).items() if can_build(game, each)
    )
    yield from (
        _wish(game, id)
        for id, u in game.book.all(UnitType).items()
        if u.price and is_unlocked(game, u)
    )


def read_wishes(game: Game, typed: Sequence[str], *, next_season: bool = False) -> list[Wish]:
    """One for each thing to be paid for, with feeding first and prerequisites before their uses."""
    ids = [id for each in typed for id in _ids(game, each)]
    limits.at_most(limits.COUNT, len(ids), "a wish list")

    needs: dict[str, list[str]] = {}
    for id in dict.fromkeys(ids):
        _require_on_sale(game, id, ids, next_season)
        needs[id] = [each for each in (*_needs(game, id), FEED) if each in ids and each != id]
    ordered = (id for id in TopologicalSorter(needs).static_order() for _ in range(ids.count(id)))
    wishes = [_wish(game, id, next_season) for id in ordered]
    if not (next_season or FEED in ids):
        require_food_is_free(game.world, any(wish.price.food for wish in wishes))
    return wishes


class PlanPurchases(GameCommand, words="plan", example="plan barracks infantry:2 feed"):
    """Say what the pool can buy; or which dice pay for a whole wish list, or what is short."""

    items: Annotated[
        tuple[str, ...], Argument(Takes.ITEM, "A development, a unit, UNIT:N, feed or festival.")
    ] = ()
    apply: Annotated[bool, Switch("Buy it all, as one entry.")] = False
    pay: Pay = None

    @property
    def is_question(self) -> bool:
        return not self.apply

    def run(self, game: Game) -> "PlanPurchases":
        wanted, pool = read_wishes(game, self.items), game.world.treasury.pool
        if not wanted:
            raise Unreadable("Name what to buy, as in: plan barracks infantry:2 feed --apply")
        pool.require(self.pay or Pool())
        payments = cheapest(self.pay or pool, [wish.price for wish in wanted])
        if payments is None:
            raise Refused(
                "The pool cannot pay for all of that.", instead=PlanPurchases(items=self.items)
            )
        for wish, paid in zip(wanted, payments, strict=True):
            if paid or wish.id != FEED:
                _purchase(game, wish.id, paid).run(game)
        return self.but(items=tuple(wish.id for wish in wanted), pay=sum(payments, Pool()) or None)


def _ids(game: Game, typed: str) -> list[str]:
    name, counted, count = typed.partition(":")
    for_sale = [*game.book.all(Development).values(), *game.book.all(UnitType).values()]
    spellings = [(each.id, name) for each in for_sale for name in (each.name, *each.aliases)]
    if not 1 <= (number := whole_number(count) if counted else 1) <= limits.COUNT:
        raise Unreadable(f"The count in {typed!r} is from 1 to {limits.COUNT}.")
    return [match(name, [*spellings, (FEED, FEED), (FESTIVAL, FESTIVAL)], "thing to buy")] * number


def _needs(game: Game, id: str) -> Sequence[str]:
    if development := game.book.all(Development).get(id):
        return development.needs
    unit = game.book.all(UnitType).get(id)
    return [unit.needs] if unit else []


def _require_on_sale(game: Game, id: str, ids: list[str], next_season: bool) -> None:
    wish, development = _wish(game, id), game.book.all(Development).get(id)
    unit = None if development else game.book.all(UnitType).get(id)
    most = wish.most + ids.count("keep") if id == "castle" else wish.most
    if id in game.stronghold.developments or (
        id == FESTIVAL and game.world.treasury.festival and not next_season
    ):
        raise Refused(f"{wish.name} is already paid for.")
    if development and (missing := missing_for(game, development, also=ids)):
        raise Refused(f"{wish.name} needs {listed(missing)}. Add that to the list.")
    if unit and unit.price is None:
        raise Refused(f"The Stronghold cannot muster {wish.name}.")
    if unit and not is_unlocked(game, unit) and unit.needs not in ids:
        raise Refused(
            f"{wish.name} need {game.book.all(Development)[unit.needs].name}. Add that to the list."
        )
    if ids.count(id) > most:
        raise Refused(f"There is room for {most} of {wish.name}, not {ids.count(id)}.")


def _wish(game: Game, id: str, next_season: bool = False) -> Wish:
    world = game.world
    if id == FEED:
        return Wish(
            id, "Feeding", Amounts(food=food_needed(world) if next_season else still_hungry(world))
        )
    if id == FESTIVAL:
        return Wish(id, "A festival", festival_price(world))
    if development := game.book.all(Development).get(id):
        most = len(sites_for(world, development.rampart)) if development.rampart else 1
        return Wish(id, development.name, development.price, most)
    unit = game.book.all(UnitType)[id]
    return Wish(id, unit.name, unit.price or Amounts(), limits.COUNT)


def _purchase(game: Game, id: str, paid: Pool) -> GameCommand:
    if id in (FEED, FESTIVAL):
        return Feed(pay=paid) if id == FEED else Festival(pay=paid)
    if development := game.book.all(Development).get(id):
        sites = sites_for(game.world, development.rampart) if development.rampart else []
        return Build(development=id, region=sites[0].id if sites else None, pay=paid)
    return Muster(unit=id, pay=paid)
