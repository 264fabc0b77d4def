"""Ground that is made up on the spot, for a quick battle or for a sequel."""

from warlog.domain.core.dice.chance import Chance
from warlog.domain.encounters.battle.mechanics.paths import shortest_paths
from warlog.domain.encounters.battle.pieces.area import AREAS
from warlog.domain.encounters.battle.pieces.zone import Ground, Zone

WALLS = 3
"""Each is two areas long."""
COVER_AREAS = 10
INNER = range(3, 8)
"""The rows and columns in which a wall may begin."""


def make_up_a_zone(chance: Chance) -> Zone:
    """Some cover, and short walls well inside the border that shut no area off."""
    while True:
        zone = _scatter(chance)
        if len(shortest_paths(zone, AREAS[0])) == len(zone.floor):
            return zone


def _scatter(chance: Chance) -> Zone:
    inner = [area for area in AREAS if area.x in INNER and area.y in INNER]
    starts = chance.shuffled(inner)[:WALLS]
    ends = [chance.choice([start.shifted(1, 0), start.shifted(0, 1)]) for start in starts]
    cover = chance.shuffled(AREAS)[:COVER_AREAS]
    return Zone().with_ground(Ground.COVER, cover).with_ground(Ground.WALL, starts + ends)
