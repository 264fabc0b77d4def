"""Feeding the people, holding a festival, and closing upkeep."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Amounts, Pool, Resource
from warlog.domain.model.stronghold.stronghold import LOWEST_STABILITY
from warlog.domain.model.stronghold.treasury import FestivalHeld, PeopleFed, UpkeepClosed
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.stronghold.payment import cheapest, payments

Pay = Annotated[
    Pool | None,
    Option(Takes.POOL_DICE, "The dice to pay with. By default, those that waste least."),
]


def food_needed(world: World) -> int:
    return 2 * len(world.held)


def still_hungry(world: World) -> int:
    return max(0, food_needed(world) - world.treasury.fed)


def hunger_cost(world: World) -> int:
    if not still_hungry(world):
        return 0
    return 1 if world.treasury.fed >= len(world.held) else 2


def food_is_reserved(world: World) -> bool:
    """At the lowest stability nobody may be left hungry on purpose."""
    return world.stronghold.stability == LOWEST_STABILITY and still_hungry(world) > 0


def spendable(world: World) -> Pool:
    pool = world.treasury.pool
    return pool - Pool.of({Resource.FOOD: pool[Resource.FOOD]}) if food_is_reserved(world) else pool


def require_food_is_free(world: World, wanted: bool) -> None:
    if wanted and food_is_reserved(world):
        raise Refused(
            f"At stability {LOWEST_STABILITY} the people eat first, "
            f"and they need {still_hungry(world)} more food.",
            instead=Feed() if world.treasury.pool[Resource.FOOD] else None,
        )


def festival_price(world: World) -> Amounts:
    return Amounts(luxuries=len(world.held) * world.campaign.options.festival_cost_per_region)


class Feed(GameCommand, words="feed", example="feed --pay food=5,3"):
    """Give food to the people, who need 2 pips for each region."""

    pay: Pay = None

    def run(self, game: Game) -> "Feed":
        treasury = game.world.treasury
        paid = self.pay or self._enough(game.world)
        if len(paid) != len(paid[Resource.FOOD]):
            raise Refused("The people eat only food dice.")
        treasury.pool.require(paid)
        fed = treasury.fed + paid.pips(Resource.FOOD)
        treasury.record(PeopleFed(paid=paid, fed=fed, need=food_needed(game.world)))
        return self.but(pay=paid)

    @staticmethod
    def _enough(world: World) -> Pool:
        food = Pool.of({Resource.FOOD: world.treasury.pool[Resource.FOOD]})
        if not still_hungry(world):
            raise Refused("The people are already fed.")
        if not food:
            raise Refused("There are no food dice left to feed the people with.")
        return (cheapest(food, [Amounts(food=still_hungry(world))]) or [food])[0]

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        if still_hungry(game.world) and game.world.treasury.pool[Resource.FOOD]:
            yield Offer(cls(), f"Feed the people, who need {still_hungry(game.world)} food")


class Festival(GameCommand, words="festival", example="festival --pay luxuries=4"):
    """Hold the season's festival, for +1 stability when upkeep closes."""

    pay: Pay = None

    def run(self, game: Game) -> "Festival":
        treasury = game.world.treasury
        if treasury.festival:
            raise Refused("There is one festival a season, and it has been held.")
        price = festival_price(game.world)
        [paid] = payments(treasury.pool, price, self.pay, cost="A festival costs", by=self)
        treasury.record(FestivalHeld(paid=paid))
        return self.but(pay=paid or None)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        treasury, price = game.world.treasury, festival_price(game.world)
        if not treasury.festival and treasury.pool.covers(price):
            yield Offer(cls(), f"Hold a festival for {price}: +1 stability")


class EndUpkeep(GameCommand, words="upkeep end", example="upkeep end"):
    """Close upkeep: hunger bites, the festival cheers, and unspent dice are counted."""

    hungry: Annotated[bool, Switch("Leave the people hungry though food lies unspent.")] = False

    def run(self, game: Game) -> None:
        world, treasury = game.world, game.world.treasury
        if _withholds_food(world):
            require_food_is_free(world, wanted=True)
            if not self.hungry:
                raise Refused(
                    f"The people need {still_hungry(world)} more food, and food lies unspent. "
                    f"Add --hungry to lose {hunger_cost(world)} stability instead.",
                    instead=Feed(),
                )
        hunger = f"Hunger: {treasury.fed} food of the {food_needed(world)} needed"
        game.stronghold.shift_stability(-hunger_cost(world), hunger)
        game.stronghold.shift_stability(int(treasury.festival), "Held a festival")
        treasury.record(UpkeepClosed(unspent=len(treasury.pool)))
        game.campaign.reach(Step.PREPARE)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        cost = hunger_cost(game.world)
        summary = f"Close upkeep, losing {cost} stability to hunger" if cost else "Close upkeep"
        if not _withholds_food(game.world):
            yield Offer(cls(), summary)
        elif not food_is_reserved(game.world):
            yield Offer(cls(hungry=True), summary)


def _withholds_food(world: World) -> bool:
    return bool(still_hungry(world) and world.treasury.pool[Resource.FOOD])
