"""A wish list for one upkeep, bought all at once."""

from collections.abc import Container, Iterator, Mapping, Sequence
from graphlib import TopologicalSorter
from typing import Annotated, Any, NamedTuple

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Giver, Opening, Switch, Takes
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import match
from warlog.domain.core.values import whole_number
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.ramparts import Rampart
from warlog.domain.model.stronghold.resources import Amounts, Pool
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.commands import GameCommand
from warlog.domain.rules.stronghold.build import (
    Build,
    can_build,
    first_site,
    missing_for,
    sites_for,
)
from warlog.domain.rules.stronghold.feeding import (
    Feed,
    food_needed,
    require_food_is_free,
    still_hungry,
)
from warlog.domain.rules.stronghold.festival import Festival, festival_price
from warlog.domain.rules.stronghold.muster import Muster, is_unlocked
from warlog.domain.rules.stronghold.payment import Pay, cheapest

FEED = "feed"
FESTIVAL = "festival"


class Wish(NamedTuple):
    """One thing that upkeep can buy: a development, a unit, feeding or a festival."""

    id: str
    name: str
    price: Amounts
    most: int = 1
    """How many of it there is room for."""


def everything_on_sale(game: Game, also: Container[str] = ()) -> Iterator[Wish]:
    """All that only its price stands in the way of, if those in `also` are built first."""
    if still_hungry(game.world):
        yield _wish(game, FEED)
    if not game.world.treasury.festival:
        yield _wish(game, FESTIVAL)
    for development in game.book.all(Development).values():
        if can_build(game, development, also):
            yield _wish(game, development.id)
    for unit in game.book.all(UnitType).values():
        if unit.price and (is_unlocked(game, unit) or unit.needs in also):
            yield _wish(game, unit.id)


def read_wishes(game: Game, typed: Sequence[str], *, next_season: bool = False) -> list[Wish]:
    """One for each thing to be paid for, with feeding first and prerequisites before their uses."""
    ids = [id for each in typed for id in _ids(game, each)]
    limits.at_most(limits.COUNT, len(ids), "a wish list")

    comes_after: dict[str, list[str]] = {}
    for id in dict.fromkeys(ids):
        _require_on_sale(game, id, ids, next_season=next_season)
        _require_room(game, id, ids)
        comes_after[id] = [each for each in (*_needs(game, id), FEED) if each in ids and each != id]
    wishes = []
    for id in TopologicalSorter(comes_after).static_order():
        wishes += [_wish(game, id, next_season=next_season)] * ids.count(id)

    takes_food = any(wish.price.food for wish in wishes)
    if takes_food and FEED not in ids and not next_season:
        require_food_is_free(game.world)
    return wishes


class PlanPurchases(GameCommand, words="plan", example="plan barracks infantry:2 feed"):
    """Say what the pool can buy; or which dice pay for a whole wish list, or what is short."""

    open_to = Opening(Giver.ANY_PLAYER, "items apply pay")

    items: Annotated[
        tuple[str, ...],
        Argument(Takes.ITEM, "A development, a unit, feed or festival. UNIT:N is several."),
    ] = ()
    apply: Annotated[bool, Switch("Buy it all, as one entry.")] = False
    pay: Pay = None

    @property
    def is_question(self) -> bool:
        return not self.apply

    def run(self, game: Game) -> "PlanPurchases":
        wanted = read_wishes(game, self.items)
        pool = game.world.treasury.pool
        if not wanted:
            raise Unreadable("Name what to buy, as in: plan barracks infantry:2 feed --apply")
        pool.require(self.pay or Pool())
        payments = cheapest(self.pay or pool, [wish.price for wish in wanted])
        if payments is None:
            question = PlanPurchases(items=self.items)
            raise Refused("The pool cannot pay for all of that.", instead=question)
        for wish, paid in zip(wanted, payments, strict=True):
            is_already_fed = wish.id == FEED and not paid
            if not is_already_fed:
                purchase(game, wish.id, paid).run(game)
        return self.but(items=tuple(wish.id for wish in wanted), pay=sum(payments, Pool()) or None)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field != "items":
            return None
        on_sale = everything_on_sale(game, also=given.get("items", ()))
        return {wish.id: f"{wish.name} ({wish.price})" for wish in on_sale}


def _ids(game: Game, typed: str) -> list[str]:
    """`infantry:2` is that id twice."""
    name, has_count, typed_count = typed.partition(":")
    count = whole_number(typed_count) if has_count else 1
    if not 1 <= count <= limits.COUNT:
        raise Unreadable(f"The count in {typed!r} is from 1 to {limits.COUNT}.")
    spellings = []
    for listing in (*game.book.all(Development).values(), *game.book.all(UnitType).values()):
        spellings += listing.spellings
    spellings += [(FEED, FEED), (FESTIVAL, FESTIVAL)]
    return [match(name, spellings, "thing to buy")] * count


def _needs(game: Game, id: str) -> Sequence[str]:
    if development := game.book.all(Development).get(id):
        return development.needs
    unit = game.book.all(UnitType).get(id)
    return [unit.needs] if unit else []


def _require_on_sale(game: Game, id: str, ids: list[str], *, next_season: bool) -> None:
    """A prerequisite counts as built if it is among the `ids` of the same list."""
    name = _wish(game, id).name
    is_second_festival = id == FESTIVAL and game.world.treasury.festival and not next_season
    if is_second_festival or id in game.stronghold.developments:
        raise Refused(f"{name} is already paid for.")
    developments = game.book.all(Development)
    if id in developments:
        if missing := missing_for(game, developments[id], also=ids):
            raise Refused(f"{name} needs {listed(missing)}. Add that to the list.")
    elif unit := game.book.all(UnitType).get(id):
        if unit.price is None:
            raise Refused(f"The Stronghold cannot muster {name}.")
        if not is_unlocked(game, unit) and unit.needs not in ids:
            raise Refused(f"{name} need {developments[unit.needs].name}. Add that to the list.")


def _require_room(game: Game, id: str, ids: list[str]) -> None:
    """Each keep on the list makes room for one more castle."""
    wish = _wish(game, id)
    most = wish.most
    if id == Rampart.CASTLE:
        most += ids.count(Rampart.KEEP)
    if ids.count(id) > most:
        raise Refused(f"There is room for {most} of {wish.name}, not {ids.count(id)}.")


def _wish(game: Game, id: str, *, next_season: bool = False) -> Wish:
    world = game.world
    if id == FEED:
        food = food_needed(world) if next_season else still_hungry(world)
        return Wish(id, "Feeding", Amounts(food=food))
    if id == FESTIVAL:
        return Wish(id, "A festival", festival_price(world))
    if development := game.book.all(Development).get(id):
        most = len(sites_for(world, development.rampart)) if development.rampart else 1
        return Wish(id, development.name, development.price, most)
    unit = game.book.all(UnitType)[id]
    return Wish(id, unit.name, unit.price or Amounts(), limits.COUNT)


def purchase(game: Game, id: str, paid: Pool) -> GameCommand:
    """The command that buys one thing."""
    if id == FEED:
        return Feed(pay=paid)
    if id == FESTIVAL:
        return Festival(pay=paid)
    if development := game.book.all(Development).get(id):
        return Build(development=id, region=first_site(game.world, development), pay=paid)
    return Muster(unit=id, pay=paid)
