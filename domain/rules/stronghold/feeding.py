"""Feeding the people, who at the lowest stability eat before anything else is bought."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.errors import Refused
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Amounts, Pool, Resource
from warlog.domain.model.stronghold.stronghold import LOWEST_STABILITY
from warlog.domain.model.stronghold.treasury import PeopleFed
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.stronghold.payment import Pay, cheapest

FOOD_PER_REGION = 2


def food_needed(world: World) -> int:
    """The pips that the people eat in a season."""
    return FOOD_PER_REGION * len(world.held)


def still_hungry(world: World) -> int:
    """The pips that they have yet to be given."""
    return max(0, food_needed(world) - world.treasury.fed)


def food_is_reserved(world: World) -> bool:
    """At the lowest stability nobody may be left hungry on purpose."""
    return world.stronghold.stability == LOWEST_STABILITY and still_hungry(world) > 0


def spendable(world: World) -> Pool:
    """The pool, without its food while that is reserved."""
    pool = world.treasury.pool
    if food_is_reserved(world):
        return pool - pool.only(Resource.FOOD)
    return pool


def require_food_is_free(world: World) -> None:
    """Refuse any other use of food while it is reserved."""
    if food_is_reserved(world):
        raise Refused(
            f"At stability {LOWEST_STABILITY} the people eat first, "
            f"and they need {still_hungry(world)} more food.",
            instead=Feed() if world.treasury.pool[Resource.FOOD] else None,
        )


class Feed(GameCommand, words="feed", example="feed --pay food=5,3"):
    """Give food to the people, who need 2 pips for each region."""

    open_to = Opening(Giver.ANY_PLAYER, "pay")

    pay: Pay = None

    def run(self, game: Game) -> "Feed":
        treasury = game.world.treasury
        paid = self.pay or enough_food(game.world, treasury.pool)
        if paid != paid.only(Resource.FOOD):
            raise Refused("The people eat only food dice.")
        treasury.pool.require(paid)
        fed = treasury.fed + paid.pips(Resource.FOOD)
        treasury.record(PeopleFed(paid=paid, fed=fed, need=food_needed(game.world)))
        return self.but(pay=paid)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        world = game.world
        if still_hungry(world) and world.treasury.pool[Resource.FOOD]:
            faces = "+".join(map(str, enough_food(world, world.treasury.pool)[Resource.FOOD]))
            yield Offer(cls(), f"Feed the people with {faces} food")


def enough_food(world: World, dice: Pool) -> Pool:
    """Those of the dice that feed everyone with least waste, or all the food if none do."""
    food = dice.only(Resource.FOOD)
    if not still_hungry(world):
        raise Refused("The people are already fed.")
    if not food:
        raise Refused("There are no food dice left to feed the people with.")
    enough = cheapest(food, [Amounts(food=still_hungry(world))])
    return enough[0] if enough else food
