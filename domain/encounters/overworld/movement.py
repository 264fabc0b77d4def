"""Moving one unit to a hex that is named."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.arrival import Manner, board, travel
from warlog.domain.encounters.overworld.capture import end_if_routed
from warlog.domain.encounters.overworld.hexes import Hex
from warlog.domain.encounters.overworld.paths import destinations, route_to
from warlog.domain.encounters.overworld.rounds import ready, require_ready, spend_action
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Rider, Unit
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.manifest import running

Via = Annotated[
    tuple[Hex, ...],
    Option(Takes.HEX, "Every hex on the way. Default: the cheapest way.", commas=True),
]
Apart = Annotated[bool, Switch("Nobody goes aboard on arrival.")]

_ARMIES_OFFERED = 3


class Move(Rolling, GameCommand, words="overworld move", example="overworld move 0404 --as pikes"):
    """Move an army, a commander or an attaché by the cheapest legal way.

    A commander or attaché who meets a friendly army with room goes aboard.
    """

    to: Annotated[Hex, Argument(Takes.HEX, "Where it ends.")]
    unit: Annotated[
        str | None, Option(Takes.WHO, "By name or hex. Default: the only one that can.", flag="as")
    ] = None
    via: Via = ()
    take: Annotated[
        tuple[str, ...], Option(Takes.WHO, "Whom an army takes aboard, of several.", commas=True)
    ] = ()
    apart: Apart = False

    def run(self, game: Game) -> "Move":
        war = running(game, War)
        unit = war.find(self.unit, Unit) if self.unit else self._only_one_able(war)
        require_ready(war, unit)
        path = route_to(war, unit, self.to, self.via).path
        chosen = self._chosen(war, unit)
        spend_action(war, unit)
        travel(game, war, unit, path, Manner.MOVE)
        boarded = () if self.apart else board(war, unit.id, chosen)
        end_if_routed(game, war)
        picked_up = boarded if isinstance(unit, Army) and war.units[unit.id].at == self.to else ()
        return self.but(unit=unit.id, via=path[:-1], take=chosen or picked_up)

    def _only_one_able(self, war: War) -> Unit:
        war.map.require_passable(self.to)
        able = [
            unit
            for unit in ready(war, Unit)
            if not (isinstance(unit, Rider) and unit.host) and self.to in destinations(war, unit)
        ]
        if not able:
            raise Refused(f"Nobody who is ready can end a move in {self.to}. Name one with --as.")
        if len(able) > 1:
            raise Refused(
                f"Say who moves to {self.to}: {either(unit.id for unit in able)}.",
                instead=self.but(unit=able[0].id),
            )
        return able[0]

    def _chosen(self, war: War, unit: Unit) -> tuple[str, ...]:
        riders = [war.find(name, Rider) for name in self.take]
        if riders and (self.apart or not isinstance(unit, Army)):
            raise Refused("Only an army takes anyone aboard, and not with --apart.")
        for rider in riders:
            assert isinstance(unit, Army)
            if rider.at != self.to or rider.side is not unit.side:
                raise Refused(f"{rider.name} is not waiting for {unit.name} in {self.to}.")
            if not war.has_room(unit, rider) or sum(type(r) is type(rider) for r in riders) > 1:
                raise Refused("An army hosts at most one commander and one attaché.")
        return tuple(rider.id for rider in riders)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        riders = sorted(ready(war, Rider), key=lambda rider: bool(rider.host))
        for unit in (*ready(war, Army)[:_ARMIES_OFFERED], *riders[:1]):
            reachable = destinations(war, unit)
            prizes = _prizes(war, unit)
            worthwhile = (hex for hex in reachable if hex in prizes)
            if to := next(worthwhile, max(reachable, default=None)):
                summary = f"Move {unit.name} from {unit.at}{prizes.get(to, '')}"
                yield Offer(cls(to=to, unit=unit.id), summary)


def _prizes(war: War, unit: Unit) -> dict[Hex, str]:
    """The hexes that are worth its while, each with the reason."""
    prizes = {hex: f" to recover {cache.name}" for hex, cache in war.caches.items()}
    if isinstance(unit, Rider):
        hosts = (army for army in war.on_map(Army, unit.side) if war.has_room(army, unit))
        return prizes | {army.hex: f" to join {army.name}" for army in hosts}
    prizes |= dict.fromkeys(war.objectives.get(unit.side, ()), " to an objective")
    return prizes | {
        rider.hex: f" to {'meet' if rider.side is unit.side else 'capture'} {rider.name}"
        for rider in war.on_map(Rider)
    }
