"""Moving one unit to a hex that is named."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.actions.options import Apart, Via
from warlog.domain.encounters.overworld.events.movement import Manner
from warlog.domain.encounters.overworld.mechanics.arrival import board, travel
from warlog.domain.encounters.overworld.mechanics.orders import (
    ready_units,
    require_ready,
    spend_action,
)
from warlog.domain.encounters.overworld.mechanics.paths import destinations, path_to
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.units import Army, Rider, Unit
from warlog.domain.encounters.overworld.referee import end_if_routed
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand

_ARMIES_OFFERED = 3
_RIDERS_OFFERED = 1


class Move(
    Rolling, EncounterCommand[War], words="overworld move", example="overworld move 0404 --as pikes"
):
    """Move an army, a commander or an attaché by the cheapest legal way.

    A commander or attaché who meets a friendly army with room goes aboard.
    """

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "to unit via take apart dice")

    to: Annotated[Hex, Argument(Takes.HEX, "Where it ends.")]
    unit: Annotated[
        str | None, Option(Takes.WHO, "By name or hex. Default: the only one that can.", flag="as")
    ] = None
    via: Via = ()
    take: Annotated[
        tuple[str, ...], Option(Takes.WHO, "Whom an army takes aboard, of several.", commas=True)
    ] = ()
    apart: Apart = False

    def run(self, game: Game, war: War) -> Self:
        unit = war.find(self.unit, Unit) if self.unit else self._only_one_able(war)
        require_ready(war, unit)
        path = path_to(war, unit, self.to, self.via)
        chosen = self._chosen_riders(war, unit)

        spend_action(war, unit)
        travel(game, war, unit, path, Manner.MOVE)
        boarded = () if self.apart else board(war, unit.id, only=chosen)
        end_if_routed(game, war)

        resolved = self.but(unit=unit.id, via=path[:-1], take=chosen)
        has_arrived = war.units[unit.id].at == self.to
        if isinstance(unit, Army) and has_arrived and not chosen:
            return resolved.but(take=boarded)
        return resolved

    def _only_one_able(self, war: War) -> Unit:
        """One who is aboard an army leaves it only when named."""
        war.map.require_passable(self.to)
        unhosted = [unit for unit in ready_units(war, Unit) if not _is_aboard(unit)]
        able = [unit for unit in unhosted if self.to in destinations(war, unit)]
        if not able:
            raise Refused(f"Nobody who is ready can end a move in {self.to}. Name one with --as.")
        if len(able) > 1:
            raise Refused(
                f"Say who moves to {self.to}: {either(unit.id for unit in able)}.",
                instead=self.but(unit=able[0].id),
            )
        return able[0]

    def _chosen_riders(self, war: War, unit: Unit) -> tuple[str, ...]:
        """The ids of those who were named to be taken aboard."""
        riders = [war.find(name, Rider) for name in self.take]
        if not riders:
            return ()
        if self.apart or not isinstance(unit, Army):
            raise Refused("Only an army takes anyone aboard, and not with --apart.")
        of_each_kind = Counter(type(rider) for rider in riders)
        for rider in riders:
            if rider.at != self.to or rider.side is not unit.side:
                raise Refused(f"{rider.name} is not waiting for {unit.name} in {self.to}.")
            if not war.has_room(unit, rider) or of_each_kind[type(rider)] > 1:
                raise Refused("An army hosts at most one commander and one attaché.")
        return tuple(rider.id for rider in riders)

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        armies = ready_units(war, Army)
        riders = sorted(ready_units(war, Rider), key=_is_aboard)
        for unit in (*armies[:_ARMIES_OFFERED], *riders[:_RIDERS_OFFERED]):
            reachable = destinations(war, unit)
            if not reachable:
                continue
            purposes = purposes_of(war, unit)
            summary = f"Move {unit.name} from {unit.at}"
            if worthwhile := [hex for hex in reachable if hex in purposes]:
                to = worthwhile[0]
                yield Offer(cls(to=to, unit=unit.id), f"{summary} to {purposes[to]}")
            else:
                yield Offer(cls(to=max(reachable), unit=unit.id), summary)


def _is_aboard(unit: Unit) -> bool:
    return isinstance(unit, Rider) and bool(unit.host)


def purposes_of(war: War, unit: Unit) -> dict[Hex, str]:
    """The hexes that are worth its while, each with what it would go there for."""
    purposes = {hex: f"recover {cache.name}" for hex, cache in war.caches.items()}
    if isinstance(unit, Rider):
        for army in war.on_map(Army, unit.side):
            if war.has_room(army, unit):
                purposes[army.hex] = f"join {army.name}"
        return purposes
    for hex in war.objectives.get(unit.side, ()):
        purposes[hex] = "an objective"
    for rider in war.on_map(Rider):
        verb = "meet" if rider.side is unit.side else "capture"
        purposes[rider.hex] = f"{verb} {rider.name}"
    return purposes
