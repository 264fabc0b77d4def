"""What upkeep can buy, each thing with the very dice that would pay for it."""

from typing import NamedTuple

from warlog.domain.core.english import capital, counted, signed
from warlog.domain.core.errors import WarlogError
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.resources import Amounts, Pool, Resource
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.stronghold.build import Build
from warlog.domain.rules.stronghold.feeding import enough_food
from warlog.domain.rules.stronghold.payment import can_pay, cheapest
from warlog.domain.rules.stronghold.purchase_plan import (
    FEED,
    FESTIVAL,
    Wish,
    everything_on_sale,
    purchase,
    read_wishes,
)
from warlog.projections import phrases
from warlog.projections.preview import is_accepted
from warlog.projections.sheets.stronghold import gives
from warlog.web.actions import Action
from warlog.web.screens.season.basket import Basket
from warlog.web.view import View


class Ware(NamedTuple):
    """A development, a unit, feeding or the festival."""

    wish: Wish
    does: str
    verb: str
    short: Amounts
    """The pips that the whole pool lacks."""
    paid: Pool | None
    buy: Action | None
    """It buys one at once. There is none while the basket is in use."""
    pick: str
    """What puts one more in the basket. Empty if that could not be paid for."""

    @property
    def is_in_reach(self) -> bool:
        """It goes by the whole pool, so that no pick moves a card."""
        return self.wish.id == FEED or not self.short.total


def wares(view: View, basket: Basket) -> list[Ware]:
    """Those that the basket's developments would unlock come last."""
    on_sale = [*everything_on_sale(view.game), *everything_on_sale(view.game, also=basket.ids)]
    return [_ware(view, wish, basket) for wish in dict.fromkeys(on_sale)]


def _ware(view: View, wish: Wish, basket: Basket) -> Ware:
    pool = view.world.treasury.pool
    short = Amounts.of({each: max(0, pips - pool.pips(each)) for each, pips in wish.price.items()})
    verb, deed, does = _wording(view.game, wish)
    paid = None if basket.items else _payment(view, wish, basket.dice)
    buy = None if paid is None else _buy(view, wish, deed, paid)
    fits = view.can_play and not short.total and _fits(view.game, wish, basket)
    pick = basket.next_pick(wish.id) if fits else ""
    return Ware(wish, does, verb, short, paid, buy, pick)


def _wording(game: Game, wish: Wish) -> tuple[str, str, str]:
    """The verb, the whole deed, and what comes of it."""
    if wish.id == FEED:
        return "Feed", "Feed the people", "Hunger costs stability"
    if wish.id == FESTIVAL:
        return "Hold", "Hold a festival", "+1 stability as upkeep closes"
    if development := game.book.all(Development).get(wish.id):
        return "Build", f"Build {wish.name}", capital(gives(game, development))
    unit = game.book.all(UnitType)[wish.id]
    held = counted(game.stronghold.army.get(unit.id, 0), "unit")
    does = f"Fighting {signed(unit.fighting)}, armor {signed(unit.armor)}. You have {held}"
    return "Muster", f"Muster {wish.name}", does


def _payment(view: View, wish: Wish, dice: Pool) -> Pool | None:
    """No more of the dice than it needs. The people can be fed in part."""
    if wish.id == FEED:
        return enough_food(view.world, dice) if dice[Resource.FOOD] else None
    payments = cheapest(dice, [wish.price]) if dice.covers(wish.price) else None
    return payments[0] if payments else None


def _buy(view: View, wish: Wish, deed: str, paid: Pool) -> Action | None:
    command = purchase(view.game, wish.id, paid)
    if not is_accepted(view.stage, command):
        return None
    label = f"{deed} for {phrases.payment(paid) or 'nothing'}"
    if isinstance(command, Build) and command.region:
        return view.form(Build, label, development=wish.id, region=command.region, pay=str(paid))
    return view.act(command, label)


def _fits(game: Game, wish: Wish, basket: Basket) -> bool:
    try:
        wishes = read_wishes(game, [*basket.ids, wish.id])
    except WarlogError:
        return False
    return can_pay(basket.dice, [each.price for each in wishes])
