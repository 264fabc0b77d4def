"""The chance that dice yet to be rolled will pay for a wish list."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

import icepool

from warlog.domain.core.dice.chance import Chance
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Amounts, Pips, Pool, Resource
from warlog.domain.rules.commands import Command
from warlog.domain.rules.stronghold.dice_split import can_cover
from warlog.domain.rules.stronghold.reroll import Reroll
from warlog.domain.rules.stronghold.trade import Trade, open_rates
from warlog.projections.odds.chances import D6_FACES, Probability, count_falls, falls

_SIDES = len(D6_FACES)
_FEW_REROLLED = 4
"""Rerolling the lowest dice is tried for each count up to this."""


class _Precision(NamedTuple):
    most_falls: int
    """Dice that can fall in more ways are sampled."""
    samples: int


_FOR_AN_ANSWER = _Precision(most_falls=7000, samples=2000)
_FOR_A_HINT = _Precision(most_falls=60, samples=60)


class Help(NamedTuple):
    """A trade or a reroll, and its chance of covering a resource that is short."""

    command: Command
    resource: Resource
    chance: Probability


class _Gamble(NamedTuple):
    """Some dice given up, for new ones of one resource."""

    command: Command
    resource: Resource
    given: Pool
    rolled: int


def next_pool_pays(yields: Amounts, prices: Sequence[Amounts]) -> dict[Resource, Probability]:
    """The resources are rolled apart, so the whole chance is the product of these."""
    chances = {}
    for resource in Resource:
        if needs := _needs(prices, resource):
            chances[resource] = _pays((), yields[resource], needs, _FOR_AN_ANSWER)
    return chances


def together(parts: Sequence[Probability]) -> Probability:
    """The chance that all of them happen, if none bears on another."""
    return Probability(
        prod((each.value for each in parts), start=Fraction(1)),
        max((each.samples for each in parts), default=0),
    )


def shortfalls(pool: Pool, prices: Sequence[Amounts]) -> dict[Resource, int]:
    """How many more pips, in single pips, would pay for it all."""
    short = {each: _shortfall(pool[each], _needs(prices, each)) for each in Resource}
    return {resource: pips for resource, pips in short.items() if pips}


def best_help(game: Game, prices: Sequence[Amounts]) -> Help | None:
    """The one trade or reroll most likely to cover a short resource without uncovering another."""
    pool = game.world.treasury.pool
    short = [each for each in Resource if not _covers(pool, prices, each)]
    helps = []
    for command, resource, given, rolled in (*_trades(game, short), *_rerolls(pool, short)):
        left = pool - given
        others = [each for each, _ in given if each is not resource]
        if not all(_covers(left, prices, each) for each in others):
            continue
        chance = _pays(left[resource], rolled, _needs(prices, resource), _FOR_A_HINT)
        if chance.value:
            helps.append(Help(command, resource, chance))
    return max(helps, key=lambda each: each.chance.value, default=None)


def _shortfall(dice: Sequence[int], needs: Sequence[int]) -> int:
    def is_enough(pips: int) -> bool:
        ones = [1] * pips
        return can_cover((*dice, *ones), needs)

    fewest = max(0, sum(needs) - sum(dice))
    return fewest + bisect_left(range(fewest, sum(needs)), True, key=is_enough)


def _trades(game: Game, short: list[Resource]) -> Iterator[_Gamble]:
    """Each is paid for with the lowest dice."""
    pool = game.world.treasury.pool
    for faction in game.world.minor_factions:
        market = faction.trade
        if market is None or market.gets is None or market.gets not in short:
            continue
        for rate in open_rates(game.world, faction):
            given = pool[market.pays][-rate.pay :]
            trade = Trade(faction=faction.id, rate=rate, give=Pips(given))
            yield _Gamble(trade, market.gets, Pool.of({market.pays: given}), rate.get)


def _rerolls(pool: Pool, short: list[Resource]) -> Iterator[_Gamble]:
    """Of the lowest few dice, and of all those up to some face, for the lowest luxury."""
    luxury = Pool.of({Resource.LUXURIES: pool[Resource.LUXURIES][-1:]})
    if not luxury:
        return
    for resource in short:
        dice = (pool - luxury)[resource]
        counts = set(range(1, _FEW_REROLLED + 1))
        for face in D6_FACES[:-1]:
            counts.add(len([die for die in dice if die <= face]))
        for count in sorted(counts):
            if 0 < count <= len(dice):
                chosen = Pool.of({resource: dice[-count:]})
                yield _Gamble(Reroll(chosen=chosen), resource, chosen + luxury, count)


def _pays(
    held: Sequence[int], rolled: int, needs: Sequence[int], precision: _Precision
) -> Probability:
    """The chance that the dice held, and so many more, cover each of the needs."""
    if sum(held) + _SIDES * rolled < sum(needs):
        return Probability(Fraction(0))
    if len(needs) == 1:
        return Probability((rolled @ icepool.d6).probability(">=", needs[0] - sum(held)))
    if count_falls(rolled) > precision.most_falls:
        return _sampled(held, rolled, needs, precision.samples)
    paying = (chance for dice, chance in falls(rolled) if can_cover((*held, *dice), needs))
    return Probability(sum(paying, Fraction(0)))


def _sampled(held: Sequence[int], rolled: int, needs: Sequence[int], samples: int) -> Probability:
    chance = Chance("odds", *held, rolled, *needs)
    paid = 0
    for _ in range(samples):
        dice = [chance.below(_SIDES) + 1 for _ in range(rolled)]
        if can_cover((*held, *dice), needs):
            paid += 1
    return Probability(Fraction(paid, samples), samples)


def _covers(pool: Pool, prices: Sequence[Amounts], resource: Resource) -> bool:
    return can_cover(pool[resource], _needs(prices, resource))


def _needs(prices: Sequence[Amounts], resource: Resource) -> list[int]:
    return [price[resource] for price in prices if price[resource]]
