"""Finding other dice for a purchase, when history has been mended before it."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile

from warlog.domain.core.errors import Refused
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.resources import Amounts, Pool
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.commands import Command
from warlog.domain.rules.stronghold.build import Build
from warlog.domain.rules.stronghold.feeding import Feed, still_hungry
from warlog.domain.rules.stronghold.festival import Festival, festival_price
from warlog.domain.rules.stronghold.muster import Muster
from warlog.domain.rules.stronghold.payment import cheapest
from warlog.domain.rules.stronghold.purchase_plan import PlanPurchases, read_wishes
from warlog.domain.rules.stronghold.reroll import Reroll
from warlog.domain.rules.stronghold.trade import Trade

Purchase = Build | Muster | Feed | Festival | PlanPurchases


def paid_with(command: Command) -> str:
    """The dice that a command names for its price. Empty if it names none."""
    if isinstance(command, Trade | Reroll):
        return str(command.give or "")
    if isinstance(command, Purchase):
        return str(command.pay or "")
    return ""


def paid_afresh(game: Game, command: Command, later: Iterable[Command]) -> Command:
    """The command with dice from the pool as it is, leaving enough for the season's `later` ones.

    If the pool cannot pay for them all, the command is left to choose its own.
    """
    if isinstance(command, Trade | Reroll):
        return command.but(give=None)
    if not isinstance(command, Purchase):
        return command
    from_this_pool = takewhile(lambda each: not isinstance(each, Trade | Reroll), later)
    rivals = [each for each in from_this_pool if isinstance(each, Purchase)]
    pool = game.world.treasury.pool
    unclaimed = pool - sum((each.pay or Pool() for each in rivals), Pool())
    own = _prices(game, command)
    theirs = [price for each in rivals for price in _prices(game, each)]
    payments = cheapest(unclaimed, own) or cheapest(pool, [*own, *theirs]) or []
    return command.but(pay=sum(payments[: len(own)], Pool()) or None)


def _prices(game: Game, purchase: Purchase) -> list[Amounts]:
    """One for each thing that it buys. A purchase that cannot be made has none."""
    with suppress(Refused):
        match purchase:
            case Build():
                return [game.book.find(Development, purchase.development).price]
            case Muster():
                price = game.book.find(UnitType, purchase.unit).price
                return [price] * purchase.count if price else []
            case Feed():
                return [Amounts(food=still_hungry(game.world))]
            case Festival():
                return [festival_price(game.world)]
            case PlanPurchases():
                return [wish.price for wish in read_wishes(game, purchase.items)]
    return []
