"""Several purchases, gathered by picks, that `plan` pays for at once."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from warlog.domain.core.english import counted
from warlog.domain.core.errors import WarlogError
from warlog.domain.model.stronghold.resources import Pool
from warlog.domain.rules.stronghold.build import Build
from warlog.domain.rules.stronghold.payment import cheapest
from warlog.domain.rules.stronghold.purchase_plan import PlanPurchases, purchase, read_wishes
from warlog.projections import phrases
from warlog.web.actions import Action
from warlog.web.view import View


class Item(NamedTuple):
    """One thing in the basket."""

    pick: str
    """Its id and a number, since the same unit may be there twice: `militia.2`."""
    name: str
    paid: Pool = Pool()


class Basket(NamedTuple):
    """It is paid for out of `dice`: those that are picked, or else the whole pool."""

    dice: Pool
    items: Sequence[Item] = ()
    buy: Action | None = None
    refusal: str = ""

    @property
    def ids(self) -> list[str]:
        return [_id_in(item.pick) for item in self.items]

    def next_pick(self, id: str) -> str:
        """The one that would add one more of a thing."""
        taken = {item.pick for item in self.items}
        return next(f"{id}.{number}" for number in count(1) if f"{id}.{number}" not in taken)


def basket_in(view: View, dice: Pool) -> Basket:
    """What has been picked. If it cannot be bought, it is kept and says why."""
    picks = list(dict.fromkeys(view.query.getlist("buy")))
    if not picks:
        return Basket(dice)
    unpaid = [Item(pick, _id_in(pick).replace("-", " ").capitalize()) for pick in picks]
    try:
        wishes = read_wishes(view.game, [_id_in(pick) for pick in picks])
    except WarlogError as error:
        return Basket(dice, unpaid, refusal=error.message)
    ids = tuple(wish.id for wish in wishes)
    payments = cheapest(dice, [wish.price for wish in wishes])
    if payments is None or sorted(ids) != sorted(map(_id_in, picks)):
        return Basket(dice, unpaid, refusal="These dice cannot pay for all of that.")

    items = []
    for wish, paid in zip(wishes, payments, strict=True):
        pick = next(pick for pick in picks if _id_in(pick) == wish.id)
        picks.remove(pick)
        items.append(Item(pick, wish.name + _site(view, wish.id), paid))
    whole = sum(payments, Pool())
    command = PlanPurchases(items=ids, apply=True, pay=whole or None)
    if refusal := view.preview(command).refusal:
        return Basket(dice, items, refusal=refusal.message)
    label = f"Buy {counted(len(items), 'thing')} for {phrases.payment(whole) or 'nothing'}"
    return Basket(dice, items, view.act(command, label))


def _id_in(pick: str) -> str:
    return pick.rpartition(".")[0]


def _site(view: View, id: str) -> str:
    command = purchase(view.game, id, Pool())
    if isinstance(command, Build) and command.region:
        return f" in {view.world.name_of(command.region)}"
    return ""
