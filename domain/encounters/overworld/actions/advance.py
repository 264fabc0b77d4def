"""Marching armies on the nearest enemy, which spares naming a hex for each."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.actions.move import Move
from warlog.domain.encounters.overworld.mechanics.front import Front
from warlog.domain.encounters.overworld.mechanics.orders import (
    ready_units,
    require_ready,
    why_not_act,
)
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.units import Army
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Advance(
    Rolling, EncounterCommand[War], words="overworld advance", example="overworld advance"
):
    """Move armies toward the nearest enemy, each until it has one in range.

    They go round perils where they can. The march halts if a commander is cornered.
    """

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "armies dice")

    armies: Annotated[
        tuple[str, ...],
        Argument(Takes.WHO, "Which, in order. Default: all that can, nearest first."),
    ] = ()

    def run(self, game: Game, war: War) -> Self:
        front = Front(war, war.side)
        moved = []
        for army in self._marching_order(war, front):
            if to := self._destination(war, front, army):
                Move(to=to, unit=army.id).run(game, war)
                moved.append(army.id)
            if war.over or war.cornered:
                break
        if not moved:
            raise Refused("No army that is ready has any ground to gain on the enemy.")
        return self.but(armies=tuple(moved))

    def _marching_order(self, war: War, front: Front) -> list[Army]:
        if not self.armies:
            return sorted(ready_units(war, Army), key=front.gap)
        named = [war.find(name, Army) for name in self.armies]
        return list(dict.fromkeys(named))

    def _destination(self, war: War, front: Front, army: Army) -> Hex | None:
        """An army that cannot advance is passed over, unless it was named."""
        if not self.armies:
            return None if why_not_act(war, army) else front.approach(army)
        require_ready(war, army)
        if to := front.approach(army):
            return to
        raise Refused(f"{army.name} have an enemy in range, or can get no nearer to one.")

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        front = Front(war, war.side)
        if any(front.approach(army) for army in ready_units(war, Army)):
            yield Offer(cls(), "Every army that can closes on the nearest enemy")
