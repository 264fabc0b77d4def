"""The chance that dice yet to be rolled will pay for a wish list."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb, prod
from typing import NamedTuple

import icepool

from warlog.domain.core.dice.chance import Chance
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Amounts, Pips, Pool, Resource
from warlog.domain.rules.commands import Command
from warlog.domain.rules.stronghold.dice_split import can_cover
from warlog.domain.rules.stronghold.reroll import Reroll
from warlog.domain.rules.stronghold.trade import Trade, open_rates
from warlog.projections.odds.chances import Probability, falls

MOST_FALLS, SAMPLES = 7000, 2000
MOST_FALLS_IN_A_HINT, SAMPLES_IN_A_HINT = 60, 60
MOST_REROLLED = 4


class Help(NamedTuple):
    command: Command
    resource: Resource
    chance: Probability


def next_pool_pays(yields: Amounts, prices: Sequence[Amounts]) -> dict[Resource, Probability]:
    """The resources are rolled apart, so the whole chance is the product of these."""
    needed = (resource for resource in Resource if _needs(prices, resource))
    return {
        each: _pays((), yields[each], _needs(prices, each), MOST_FALLS, SAMPLES) for each in needed
    }


def together(parts: Sequence[Probability]) -> Probability:
    return Probability(
        prod((each.value for each in parts), start=Fraction(1)),
        max((each.samples for each in parts), default=0),
    )


def shortfalls(pool: Pool, prices: Sequence[Amounts]) -> dict[Resource, int]:
    """How many more pips, in single pips, would pay for it all."""
    short = {}
    for resource in Resource:
        dice, needs = pool[resource], _needs(prices, resource)
        low, high = max(0, sum(needs) - sum(dice)), sum(needs)
        while low < high:
            middle = (low + high) // 2
            low, high = (
                (low, middle) if can_cover((*dice, *[1] * middle), needs) else (middle + 1, high)
            )
        short[resource] = low
    return {resource: pips for resource, pips in short.items() if pips}


def best_help(game: Game, prices: Sequence[Amounts]) -> Help | None:
    """The one trade or reroll most likely to cover a short resource without uncovering another."""
    pool = game.world.treasury.pool
    short = [each for each in Resource if not can_cover(pool[each], _needs(prices, each))]
    helps = []
    for command, resource, given, rolled in _ways_to_improve(game, short):
        left = pool - given
        if all(
            can_cover(left[each], _needs(prices, each)) for each, _ in given if each is not resource
        ):
            chance = _pays(
                left[resource],
                rolled,
                _needs(prices, resource),
                MOST_FALLS_IN_A_HINT,
                SAMPLES_IN_A_HINT,
            )
            helps.append(Help(command, resource, chance))
    return max(
        (each for each in helps if each.chance.value),
        key=lambda each: each.chance.value,
        default=None,
    )


def _ways_to_improve(
    game: Game, short: list[Resource]
) -> Iterator[tuple[Command, Resource, Pool, int]]:
    """Each with the resource that it brings, the dice that it takes, and how many it rolls."""
    pool = game.world.treasury.pool
    for faction in game.world.minor_factions:
        if (market := faction.trade) and market.gets in short:
            for rate in open_rates(game.world, faction):
                given = pool[market.pays][-rate.pay :]
                trade = Trade(faction=faction.id, rate=rate, give=Pips(given))
                yield trade, market.gets or market.pays, Pool.of({market.pays: given}), rate.get
    luxury = Pool.of({Resource.LUXURIES: pool[Resource.LUXURIES][-1:]})
    for resource in short if luxury else ():
        dice = (pool - luxury)[resource]
        counts = {
            *range(1, MOST_REROLLED + 1),
            *(sum(die <= face for die in dice) for face in range(1, 6)),
        }
        for count in sorted(each for each in counts if 0 < each <= len(dice)):
            chosen = Pool.of({resource: dice[-count:]})
            yield Reroll(chosen=chosen), resource, chosen + luxury, count


def _pays(
    held: Sequence[int], rolled: int, needs: Sequence[int], most: int, samples: int
) -> Probability:
    if sum(held) + 6 * rolled < sum(needs):
        return Probability(Fraction(0))
    if len(needs) == 1:
        return Probability((rolled @ icepool.d6).probability(">=", needs[0] - sum(held)))
    if comb(rolled + 5, 5) <= most:
        paying = (weight for dice, weight in falls(rolled) if can_cover((*held, *dice), needs))
        return Probability(sum(paying, Fraction(0)))
    chance = Chance("odds", *held, rolled, *needs)
    hands = ((*held, *(chance.below(6) + 1 for _ in range(rolled))) for _ in range(samples))
    return Probability(Fraction(sum(can_cover(hand, needs) for hand in hands), samples), samples)


def _needs(prices: Sequence[Amounts], resource: Resource) -> list[int]:
    return [price[resource] for price in prices if price[resource]]
