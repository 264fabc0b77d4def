"""`plan` as a question: what the pool can buy, and what would help if it cannot."""

from collections.abc import Sequence
from typing import Any

from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Amounts, Pool
from warlog.domain.rules.stronghold import purchase_plan
from warlog.domain.rules.stronghold.dice_split import times_covered
from warlog.domain.rules.stronghold.feeding import spendable
from warlog.domain.rules.stronghold.payment import cheapest
from warlog.domain.rules.stronghold.purchase_plan import PlanPurchases, Wish
from warlog.projections.command_line import line_for
from warlog.projections.odds.pools import best_help, shortfalls
from warlog.projections.page import Bad, Block, Good, Page, Paragraph, Table
from warlog.projections.phrases import dice


def answer(plan: PlanPurchases, game: Game) -> Page:
    """With nothing on the list, it tells what is within reach."""
    if game.campaign.step is not Step.UPKEEP:
        raise Refused(
            "There is no pool now. `odds plan ITEM...` gives the chances of the next one."
        )
    if not plan.items:
        return _within_reach(game)
    wishes = purchase_plan.read_wishes(game, plan.items)
    prices = [wish.price for wish in wishes]
    pool = game.world.treasury.pool
    payments = cheapest(pool, prices)
    if payments is None:
        return _unaffordable(game, prices)
    return _affordable(pool, wishes, payments)


def _affordable(pool: Pool, wishes: Sequence[Wish], payments: Sequence[Pool]) -> Page:
    left = pool - sum(payments, Pool())
    purchases = list(zip(wishes, payments, strict=True))
    rows = [(wish.name, str(wish.price), dice(paid)) for wish, paid in purchases]
    verdict = Good(f"The pool pays for it all, and leaves {dice(left)}. Add --apply to buy it.")
    data = {
        "affordable": True,
        "purchases": [{"item": wish.id, "pay": _pool_data(paid)} for wish, paid in purchases],
        "left": _pool_data(left),
    }
    return Page([Table(("Buy", "Price", "With"), rows), Paragraph(verdict)], lambda: data)


def _unaffordable(game: Game, prices: Sequence[Amounts]) -> Page:
    short = shortfalls(game.world.treasury.pool, prices)
    missing = listed(f"{pips} {resource}" for resource, pips in short.items())
    verdict = Bad(f"In whole dice, the pool is short of {missing}.")
    advice = "No single trade or reroll can help."
    data: dict[str, Any] = {"affordable": False, "short": short, "help": None}
    if help := best_help(game, prices):
        line = line_for(help.command)
        about = "about " if help.chance.sampled else ""
        mends = "it all is paid for" if len(short) == 1 else f"the {help.resource} is covered"
        advice = f"Best help: `{line}`, with {about}a {help.chance.percent} chance that {mends}."
        data["help"] = {"command": line, "chance": help.chance.written}
    return Page([Paragraph(verdict), Paragraph(advice)], lambda: data)


def _within_reach(game: Game) -> Page:
    """When the people must eat first, only feeding may use the food dice."""
    pool = game.world.treasury.pool
    to_spare = spendable(game.world)
    rows = []
    items = []
    for wish in purchase_plan.everything_on_sale(game):
        most = _most(pool if wish.id == purchase_plan.FEED else to_spare, wish)
        if most:
            rows.append((wish.id, str(wish.price), str(most) if most > 1 else ""))
            items.append({"item": wish.id, "most": most})
    table = Table(("Item", "Price", "Up to"), rows)
    blocks: list[Block] = [Paragraph(f"The pool holds {dice(pool)}."), table]
    return Page(blocks, lambda: {"items": items})


def _most(pool: Pool, wish: Wish) -> int:
    """How many of it the pool can pay for."""
    most = wish.most
    for resource, pips in wish.price.items():
        most = times_covered(pool[resource], pips, most)
    return most


def _pool_data(pool: Pool) -> dict[str, list[int]]:
    return {resource: list(faces) for resource, faces in pool}
