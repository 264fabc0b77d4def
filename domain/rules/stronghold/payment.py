"""Paying prices in whole dice, one die never serving two purchases."""

from collections.abc import Sequence
from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.model.stronghold.resources import Amounts, Pool, Resource
from warlog.domain.rules.commands import Command
from warlog.domain.rules.stronghold.dice_split import can_cover, cover

Pay = Annotated[
    Pool | None,
    Option(Takes.POOL_DICE, "The dice to pay with. By default, those that waste least."),
]


def cheapest(pool: Pool, prices: Sequence[Amounts]) -> list[Pool] | None:
    """A payment for each price that wastes the fewest pips, if the pool can pay them all."""
    paid = [Pool() for _ in prices]
    for resource in Resource:
        groups = cover(pool[resource], [price[resource] for price in prices])
        if groups is None:
            return None
        for position, group in enumerate(groups):
            paid[position] += Pool.of({resource: group})
    return paid


def can_pay(pool: Pool, prices: Sequence[Amounts]) -> bool:
    """Whether the pool can pay them all, which is far quicker to learn than with which dice."""
    return all(can_cover(pool[each], [price[each] for price in prices]) for each in Resource)


def payments(
    pool: Pool, price: Amounts, named: Pool | None, *, cost: str, by: Command, count: int = 1
) -> list[Pool]:
    """The dice for `count` purchases: those `named`, or else the ones that waste least.

    `cost` opens a refusal, as in "Cavalry cost". `by` is the command to suggest with better dice.
    """
    prices = [price] * count
    if named is None:
        if chosen := cheapest(pool, prices):
            return chosen
        resource = _short_resource(pool, price, count)
        raise Refused(f"{cost} {_shortfall(pool, pool, resource, price, count)}.")
    pool.require(named)
    for resource, _ in named:
        if not price[resource]:
            raise Refused(f"{cost} {price}, and no resource stands in for another: {resource}.")
    if chosen := cheapest(named, prices):
        # Every die that was named is spent, so the last purchase takes the needless ones.
        earlier = chosen[:-1]
        return [*earlier, named - sum(earlier, Pool())]

    resource = _short_resource(named, price, count)
    message = f"{cost} {_shortfall(pool, named, resource, price, count)}."
    if pool[resource]:
        message += f"\n{pool.describe(resource)}"
    better = cheapest(pool, prices)
    instead = by.but(pay=sum(better, Pool())) if better else None
    raise Refused(message, instead=instead)


def _short_resource(offered: Pool, price: Amounts, count: int) -> Resource:
    """The first that the dice cannot pay, of a price that they are known not to cover."""
    needs = {resource: [pips] * count for resource, pips in price.items()}
    return next(each for each in needs if not can_cover(offered[each], needs[each]))


def _shortfall(pool: Pool, offered: Pool, resource: Resource, price: Amounts, count: int) -> str:
    """What follows the word "cost": `9 food, and 6+2 is 8`."""
    wanted = resource.counted(price[resource])
    faces = offered[resource]
    added = "+".join(map(str, faces))
    if not pool[resource]:
        return f"{wanted}, and you have none"
    if not faces:
        return f"{wanted}, and none was named"
    if count > 1:
        return f"{wanted} each, and the dice {added} cannot be split to pay for {count}"
    if len(faces) == 1:
        return f"{wanted}, and the die is a {added}"
    return f"{wanted}, and {added} is {sum(faces)}"
