"""Trading dice with the minor factions, and funding the Resistance."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import either, listed, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.model.factions.faction import Faction, Market, Rate
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Pips, Pool, Resource
from warlog.domain.model.stronghold.treasury import Traded
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.stronghold.feeding import require_food_is_free, spendable


def why_not_trade(world: World, faction: Faction) -> str | None:
    if faction.trade is None:
        return f"There is no trade with {faction.name}."
    if faction.collapsed:
        return f"Trade ended with the collapse of {faction.name}."
    if not faction.rates:
        return f"{faction.name} will not trade at disposition {signed(faction.disposition)}."
    if faction.id in world.treasury.blocked:
        return f"{faction.name} will not trade this season: the threat was ignored."
    if faction.id in world.treasury.traded:
        return f"There is one trade a season with {faction.name}, and it has been made."
    return None


def open_rates(world: World, faction: Faction) -> list[Rate]:
    """The rates that the pool can pay now, the best first."""
    if faction.trade is None or why_not_trade(world, faction):
        return []
    held = len(spendable(world)[faction.trade.pays])
    return [rate for rate in faction.rates if rate.pay <= held]


class Trade(Rolling, GameCommand, words="trade", example="trade sunriders --rate 2:3"):
    """Hand over dice, whatever they show, for new ones. Once a season with each faction.

    Trading with the Resistance costs the Empire stability instead.
    """

    open_to = Opening(Giver.ANY_PLAYER, "faction give dice")

    faction: Annotated[str, Argument(Takes.FACTION, "Who to trade with.")]
    rate: Annotated[
        Rate | None,
        Option(Takes.VALUE, "By default, the best that can be paid.", metavar="PAY:GET"),
    ] = None
    give: Annotated[
        Pips | None,
        Option(Takes.VALUE, "The dice to hand over. The lowest by default.", metavar="DICE"),
    ] = None

    def run(self, game: Game) -> "Trade":
        world = game.world
        faction = find(self.faction, world.factions, "faction")
        if reason := why_not_trade(world, faction):
            raise Refused(reason)
        assert faction.trade is not None
        pays = faction.trade.pays
        gets = faction.trade.gets
        if pays is Resource.FOOD:
            require_food_is_free(world)
        rate = self._rate(world, faction, pays)
        lowest_dice = world.treasury.pool[pays][-rate.pay :]
        given = self.give or Pips(lowest_dice)
        gave = Pool.of({pays: given.faces})
        world.treasury.pool.require(gave)
        got = Pool()
        if gets:
            reason = f"{gets} from {faction.name}"
            got = Pool.of({gets: game.dice.d6(gets, Purpose.POOL, rate.get, reason=reason)})
        world.treasury.record(Traded(faction=faction.id, gave=gave, got=got))
        if not gets:
            world.empire.shift_stability(-rate.get, f"{faction.name} was funded")
        return self.but(faction=faction.id, rate=rate, give=given)

    def _rate(self, world: World, faction: Faction, pays: Resource) -> Rate:
        """The best that fits what was typed, and that the pool can pay."""
        on_offer = f"Trade with {faction.name} is at {either(faction.rates)}"
        fitting = faction.rates
        if self.rate:
            fitting = [rate for rate in fitting if rate == self.rate]
        if self.give:
            fitting = [rate for rate in fitting if rate.pay == len(self.give.faces)]
        if not fitting:
            raise Refused(f"{on_offer}, at disposition {signed(faction.disposition)}.")
        if payable := [rate for rate in fitting if rate in open_rates(world, faction)]:
            return payable[0]
        least = pays.dice(min(rate.pay for rate in fitting))
        raise Refused(f"{on_offer}, and this takes {least}. {world.treasury.pool.describe(pays)}")

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        world = game.world
        if field == "faction":
            return {id: each.name for id, each in world.factions.items() if open_rates(world, each)}
        faction = world.factions.get(str(given.get("faction")))
        if faction is None or faction.trade is None:
            return {}
        rates = open_rates(world, faction)
        if field == "rate":
            return {str(rate): terms(faction.trade, rate) for rate in rates}
        dice = world.treasury.pool[faction.trade.pays]
        meant = [rate for rate in rates if given.get("rate") in (None, str(rate))]
        hands = (hand for rate in meant for hand in _hands(dice, rate.pay))
        return {str(Pips(hand)): listed(hand) for hand in hands}

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for faction in game.world.factions.values():
            rates = open_rates(game.world, faction)
            if faction.trade and rates:
                summary = f"Trade with {faction.name}: {terms(faction.trade, rates[0])}"
                yield Offer(cls(faction=faction.id), summary)


def _hands(dice: tuple[int, ...], size: int) -> Iterator[tuple[int, ...]]:
    """Each different way to take so many of the dice, the lowest first."""
    held = Counter(dice)
    hands = combinations_with_replacement(sorted(held), size)
    return (hand for hand in hands if Counter(hand) <= held)


def terms(market: Market, rate: Rate) -> str:
    """`2 food for 3 ore`, in dice."""
    paid = market.pays.counted(rate.pay)
    if market.gets is None:
        return f"{paid} for {rate.get} of the Empire's stability"
    return f"{paid} for {market.gets.counted(rate.get)}"
