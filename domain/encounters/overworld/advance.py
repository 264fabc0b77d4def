"""Marching armies on the nearest enemy, which spares naming a hex for each."""

from collections import deque
from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.hexes import Hex, around
from warlog.domain.encounters.overworld.movement import Move
from warlog.domain.encounters.overworld.paths import destinations
from warlog.domain.encounters.overworld.rounds import ready, require_ready, why_not_acting
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Side
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.manifest import running

_UNREACHABLE = float("inf")


class Front:
    """How far each hex is from a side's enemies, for as long as they stand still."""

    def __init__(self, war: War, side: Side) -> None:
        self._war = war
        self._enemies = [army.hex for army in war.on_map(Army, side.other)]
        self._steps: dict[int, dict[Hex, int]] = {}

    def gap(self, army: Army) -> float:
        return self._steps_for(army).get(army.hex, _UNREACHABLE)

    def approach(self, army: Army) -> Hex | None:
        """Its best move toward the enemy. None if it has a target, or can get no nearer."""
        war = self._war
        if war.targets(army):
            return None
        steps, gap, range = self._steps_for(army), self.gap(army), war.range(army)
        nearer = (hex for hex in destinations(war, army) if steps.get(hex, _UNREACHABLE) < gap)
        return min(nearer, key=lambda h: (h in war.perils, max(steps[h], range)), default=None)

    def _steps_for(self, army: Army) -> dict[Hex, int]:
        movement = self._war.movement(army)
        if movement not in self._steps:
            self._steps[movement] = self._spread(movement)
        return self._steps[movement]

    def _spread(self, movement: int) -> dict[Hex, int]:
        costs, lowered = self._war.map.costs, self._war.map.lowered
        steps, edge = dict.fromkeys(self._enemies, 0), deque(self._enemies)
        while edge:
            here = edge.popleft()
            for hex in around(here, lowered):
                if hex not in steps and costs.get(hex, _UNREACHABLE) <= movement:
                    steps[hex] = steps[here] + 1
                    edge.append(hex)
        return steps


def is_deadlocked(war: War) -> bool:
    """Whether no army can attack, or come any nearer to doing so."""
    fronts = {side: Front(war, side) for side in Side}
    return not any(war.targets(a) or fronts[a.side].approach(a) for a in war.on_map(Army))


class Advance(Rolling, GameCommand, words="overworld advance", example="overworld advance"):
    """Move armies toward the nearest enemy, each until it has one in range.

    They go round perils where they can. The march halts if a commander is cornered.
    """

    armies: Annotated[
        tuple[str, ...],
        Argument(Takes.WHO, "Which, in order. Default: all that can, nearest first."),
    ] = ()

    def run(self, game: Game) -> "Advance":
        war = running(game, War)
        front = Front(war, war.side)
        named = [war.find(name, Army).id for name in self.armies]
        moved = []
        for id in dict.fromkeys(named) or [a.id for a in sorted(ready(war, Army), key=front.gap)]:
            army = war.unit(id, Army)
            if named:
                require_ready(war, army)
            if not why_not_acting(war, army) and (to := front.approach(army)):
                Move(to=to, unit=id).run(game)
                moved.append(id)
            elif named:
                raise Refused(f"{army.name} have an enemy in range, or can get no nearer to one.")
            if war.over or war.cornered:
                break
        if not moved:
            raise Refused("No army that is ready has any ground to gain on the enemy.")
        return self.but(armies=tuple(moved))

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        if any(map(Front(war, war.side).approach, ready(war, Army))):
            yield Offer(cls(), "Every army that can closes on the nearest enemy")
