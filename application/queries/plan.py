"""`plan` as a question: what the pool can buy, and what would help if it cannot."""

from bisect import bisect_left
from typing import Any

from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Pool
from warlog.domain.rules.stronghold import purchase_plan
from warlog.domain.rules.stronghold.dice_split import can_cover
from warlog.domain.rules.stronghold.feeding import spendable
from warlog.domain.rules.stronghold.payment import cheapest
from warlog.domain.rules.stronghold.purchase_plan import PlanPurchases
from warlog.projections.command_line import line_for
from warlog.projections.odds.pools import best_help, shortfalls
from warlog.projections.page import Bad, Block, Good, Page, Paragraph, Table
from warlog.projections.phrases import dice


def answer(plan: PlanPurchases, game: Game) -> Page:
    if game.campaign.step is not Step.UPKEEP:
        raise Refused(
            "There is no pool now. `odds plan ITEM...` gives the chances of the next one."
        )
    if not plan.items:
        return _within_reach(game)
    pool, wanted = game.world.treasury.pool, purchase_plan.read_wishes(game, plan.items)
    prices = [wish.price for wish in wanted]
    if (payments := cheapest(pool, prices)) is not None:
        left = pool - sum(payments, Pool())
        rows = [
            (w.name, str(w.price), dice(paid)) for w, paid in zip(wanted, payments, strict=True)
        ]
        closing = Good(f"The pool pays for it all, and leaves {dice(left)}. Add --apply to buy it.")
        bought = [
            {"item": w.id, "pay": _plain(paid)} for w, paid in zip(wanted, payments, strict=True)
        ]
        data = {"affordable": True, "purchases": bought, "left": _plain(left)}
        return Page([Table(("Buy", "Price", "With"), rows), Paragraph(closing)], lambda: data)
    short, help = shortfalls(pool, prices), best_help(game, prices)
    missing = listed(f"{pips} {resource}" for resource, pips in short.items())
    blocks: list[Block] = [Paragraph(Bad(f"In whole dice, the pool is short of {missing}."))]
    if help:
        mends = "it all is paid for" if len(short) == 1 else f"the {help.resource} is covered"
        about = "about " * help.chance.sampled
        blocks.append(
            Paragraph(
                f"Best help: `{line_for(help.command)}`, "
                f"with {about}a {help.chance.percent} chance that {mends}."
            )
        )
    else:
        blocks.append(Paragraph("No single trade or reroll can help."))
    hint = help and {"command": line_for(help.command), "chance": help.chance.written}
    return Page(blocks, lambda: {"affordable": False, "short": short, "help": hint})


def _within_reach(game: Game) -> Page:
    pool, rows = spendable(game.world), []
    for wish in purchase_plan.everything_on_sale(game):
        if most := _most(game.world.treasury.pool if wish.id == purchase_plan.FEED else pool, wish):
            rows.append((wish, most))
    table = Table(
        ("Item", "Price", "Up to"), [(w.id, str(w.price), str(n) * (n > 1)) for w, n in rows]
    )
    blocks: list[Block] = [Paragraph(f"The pool holds {dice(game.world.treasury.pool)}."), table]
    return Page(blocks, lambda: {"items": [{"item": wish.id, "most": most} for wish, most in rows]})


def _most(pool: Pool, wish: purchase_plan.Wish) -> int:
    def too_many(count: int) -> bool:
        return not all(can_cover(pool[kind], [pips] * count) for kind, pips in wish.price.items())

    return bisect_left(range(1, wish.most + 1), True, key=too_many)


def _plain(pool: Pool) -> dict[str, Any]:
    return {resource: list(faces) for resource, faces in pool}
