"""Paying prices in whole dice, one die never serving two purchases."""

from collections.abc import Sequence

from warlog.domain.core.errors import Refused
from warlog.domain.model.stronghold.resources import Amounts, Pool, Resource
from warlog.domain.rules.commands import Command
from warlog.domain.rules.stronghold.dice_split import cover


def cheapest(pool: Pool, prices: Sequence[Amounts]) -> list[Pool] | None:
    """A payment for each price that wastes the fewest pips, if the pool can pay them all."""
    payments = [Pool() for _ in prices]
    for resource in Resource:
        groups = cover(pool[resource], [price[resource] for price in prices])
        if groups is None:
            return None
        payments = [
            paid + Pool.of({resource: group}) for paid, group in zip(payments, groups, strict=True)
        ]
    return payments


def payments(
    pool: Pool, price: Amounts, named: Pool | None, *, cost: str, by: Command, count: int = 1
) -> list[Pool]:
    """The dice for `count` purchases: those `named`, or else the ones that waste least.

    `cost` opens a refusal, as in "Cavalry cost". `by` is the command to suggest with better dice.
    """
    prices = [price] * count
    if named is None:
        return cheapest(pool, prices) or _refuse(pool, pool, price, count, cost, None)
    pool.require(named)
    for resource, _ in named:
        if not price[resource]:
            raise Refused(f"{cost} {price}, and no resource stands in for another: {resource}.")
    if chosen := cheapest(named, prices):
        return [*chosen[:-1], named - sum(chosen[:-1], Pool())]
    better = cheapest(pool, prices)
    instead = by.but(pay=sum(better, Pool())) if better else None
    return _refuse(pool, named, price, count, cost, instead)


def _refuse(
    pool: Pool, offered: Pool, price: Amounts, count: int, cost: str, instead: Command | None
) -> list[Pool]:
    resource, pips = next(
        (resource, pips)
        for resource, pips in price.items()
        if cover(offered[resource], [pips] * count) is None
    )
    faces = offered[resource]
    added = "+".join(map(str, faces))
    if not faces:
        short = "and none was named" if pool[resource] else "and you have none"
    elif count > 1:
        short = f"each, and the dice {added} cannot be split to pay for {count}"
    else:
        short = f"and {added} is {sum(faces)}" if len(faces) > 1 else f"and the die is a {added}"
    gap = " " if short.startswith("each") else ", "
    held = f"\n{pool.describe(resource)}" if pool[resource] and offered is not pool else ""
    raise Refused(f"{cost} {resource.counted(pips)}{gap}{short}.{held}", instead=instead)
