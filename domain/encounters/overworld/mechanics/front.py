"""How far armies are from the enemy, and which way leads nearer."""

from collections import deque
from math import inf

from warlog.domain.encounters.overworld.mechanics.paths import destinations
from warlog.domain.encounters.overworld.pieces.hexes import Hex, around
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.units import Army
from warlog.domain.encounters.overworld.state import War


class Front:
    """How far each hex is from a side's enemies, for as long as they stand still."""

    def __init__(self, war: War, side: Side) -> None:
        self._war = war
        self._enemies = [army.hex for army in war.on_map(Army, side.other)]
        self._steps_by_movement: dict[int, dict[Hex, int]] = {}

    def gap(self, army: Army) -> float:
        """Its steps from the nearest enemy, which are infinite if it is walled off."""
        return self._steps_for(army).get(army.hex, inf)

    def approach(self, army: Army) -> Hex | None:
        """Its best move toward the enemy. None if it has a target, or can get no nearer."""
        war = self._war
        if war.targets(army):
            return None
        nearer = self.ways_nearer(army)
        safe = [hex for hex in nearer if hex not in war.perils]
        return next(iter(safe or nearer), None)

    def ways_nearer(self, army: Army) -> list[Hex]:
        """Each hex that it can move to and be nearer the enemy, the nearest first."""
        war = self._war
        steps = self._steps_for(army)
        gap = self.gap(army)
        reach = war.range(army)
        nearer = [hex for hex in destinations(war, army) if steps.get(hex, inf) < gap]
        # There is nothing to gain by coming closer than its range.
        return sorted(nearer, key=lambda hex: max(steps[hex], reach))

    def _steps_for(self, army: Army) -> dict[Hex, int]:
        movement = self._war.movement(army)
        if movement not in self._steps_by_movement:
            self._steps_by_movement[movement] = self._count_steps(movement)
        return self._steps_by_movement[movement]

    def _count_steps(self, movement: int) -> dict[Hex, int]:
        """Spread out from all the enemies at once, over ground that so much movement can enter.

        This covers the whole map and needs no routes, so `cheapest_routes` would only be slower.
        """
        map = self._war.map
        enterable = {hex for hex, cost in map.costs.items() if cost <= movement}
        steps = dict.fromkeys(self._enemies, 0)
        waiting = deque(self._enemies)
        while waiting:
            here = waiting.popleft()
            for hex in around(here, map.lowered):
                if hex in enterable and hex not in steps:
                    steps[hex] = steps[here] + 1
                    waiting.append(hex)
        return steps


def is_deadlocked(war: War) -> bool:
    """Whether no army can attack, or come any nearer to doing so."""
    fronts = {side: Front(war, side) for side in Side}
    for army in war.on_map(Army):
        if war.targets(army) or fronts[army.side].approach(army):
            return False
    return True
