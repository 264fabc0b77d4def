"""Giving up a luxury die to roll other dice again."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.errors import Refused
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.resources import Pips, Pool, Resource
from warlog.domain.model.stronghold.treasury import DiceRerolled
from warlog.domain.rules.commands import GameCommand, Offer, Rolling

BELOW_AVERAGE = 3
"""A die that shows this or less is worth rolling again."""


class Reroll(Rolling, GameCommand, words="reroll", example="reroll timber=2,1 --give 1"):
    """Give up one luxury die to roll any dice of one resource again."""

    open_to = Opening(Giver.ANY_PLAYER, "chosen give dice")

    chosen: Annotated[Pool, Argument(Takes.POOL_DICE, "The dice to roll again.")]
    give: Annotated[
        Pips | None, Option(Takes.VALUE, "The luxury die. The lowest by default.", metavar="DIE")
    ] = None

    def run(self, game: Game) -> "Reroll":
        treasury = game.world.treasury
        if len(self.chosen.dice) != 1:
            raise Refused("A luxury die rerolls dice of exactly one resource.")
        treasury.pool.require(self.chosen)
        others = treasury.pool - self.chosen
        spare = others[Resource.LUXURIES]
        if not spare:
            raise Refused("A reroll costs a luxury die, and there is none to give up.")
        given = self.give or Pips((min(spare),))
        if len(given.faces) != 1:
            raise Refused("A reroll costs exactly one luxury die.")
        others.require(Pool.of({Resource.LUXURIES: given.faces}))
        [(resource, faces)] = self.chosen
        rolled = game.dice.d6(resource, Purpose.POOL, len(faces), reason=f"{resource}, once more")
        after = Pool.of({resource: rolled})
        treasury.record(DiceRerolled(luxury=given.faces[0], before=self.chosen, after=after))
        return self.but(give=given)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field != "give":
            return None
        return {str(face): str(face) for face in game.world.treasury.pool[Resource.LUXURIES]}

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        pool = game.world.treasury.pool
        if not pool[Resource.LUXURIES]:
            return
        given_up = Pool.of({Resource.LUXURIES: [min(pool[Resource.LUXURIES])]})
        for resource, faces in pool - given_up:
            low = [face for face in faces if face <= BELOW_AVERAGE] or [min(faces)]
            summary = f"Give up a luxury die to reroll {resource}"
            yield Offer(cls(chosen=Pool.of({resource: low})), summary, asks=True)
