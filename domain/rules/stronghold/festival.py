"""The season's festival, paid for in luxuries."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.errors import Refused
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Amounts
from warlog.domain.model.stronghold.treasury import FestivalHeld
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.stronghold.payment import Pay, payments


class Festival(GameCommand, words="festival", example="festival --pay luxuries=4"):
    """Hold the season's festival, for +1 stability when upkeep closes."""

    open_to = Opening(Giver.ANY_PLAYER, "pay")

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
        treasury = game.world.treasury
        price = festival_price(game.world)
        if not treasury.festival and treasury.pool.covers(price):
            yield Offer(cls(), f"Hold a festival for {price}: +1 stability")


def festival_price(world: World) -> Amounts:
    """It is paid in luxuries, by the region."""
    return Amounts(luxuries=len(world.held) * world.campaign.options.festival_cost_per_region)
