"""Closing upkeep: what hunger costs, and what a festival gains."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Giver, Opening, Switch
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.stronghold.treasury import UpkeepClosed
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.stronghold.feeding import (
    Feed,
    food_is_reserved,
    food_needed,
    require_food_is_free,
    still_hungry,
)


def hunger_cost(world: World) -> int:
    """In stability: 1 if the people had at least half of what they need, and otherwise 2."""
    if not still_hungry(world):
        return 0
    return 1 if world.treasury.fed >= food_needed(world) / 2 else 2


class EndUpkeep(GameCommand, words="upkeep end", example="upkeep end"):
    """Close upkeep: hunger bites, the festival cheers, and unspent dice are counted."""

    open_to = Opening(Giver.ANY_PLAYER, "hungry")

    hungry: Annotated[bool, Switch("Leave the people hungry though food lies unspent.")] = False

    def run(self, game: Game) -> None:
        world = game.world
        treasury = world.treasury
        if _withholds_food(world):
            require_food_is_free(world)
            if not self.hungry:
                raise Refused(
                    f"The people need {still_hungry(world)} more food, and food lies unspent. "
                    f"Add --hungry to lose {hunger_cost(world)} stability instead.",
                    instead=Feed(),
                )
        hunger = f"Hunger: {treasury.fed} food of the {food_needed(world)} needed"
        game.stronghold.shift_stability(-hunger_cost(world), hunger)
        if treasury.festival:
            game.stronghold.shift_stability(1, "Held a festival")
        treasury.record(UpkeepClosed(unspent=len(treasury.pool)))
        game.campaign.reach(Step.PREPARE)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        cost = hunger_cost(game.world)
        summary = f"Close upkeep, losing {cost} stability to hunger" if cost else "Close upkeep"
        if not _withholds_food(game.world):
            yield Offer(cls(), summary, asks=cost > 0)
        elif not food_is_reserved(game.world):
            yield Offer(cls(hungry=True), summary, asks=True)


def _withholds_food(world: World) -> bool:
    return bool(still_hungry(world) and world.treasury.pool[Resource.FOOD])
