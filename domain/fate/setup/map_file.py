"""What the set-up files of all fights on a map have in common."""

from collections.abc import Mapping, Sequence

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Name, Value
from warlog.domain.fate.zones import Zone, read_place

CLEAR = "."
OBSTRUCTED = "#"
START = "S"
SIGNS = (CLEAR, OBSTRUCTED, START)


class WrittenZone(Value):
    """A name and obstacles for one zone of a drawn map."""

    at: str
    name: Name | None = None
    obstacles: tuple[Name, ...] = ()

    def describe(self, zone: Zone) -> Zone:
        return zone.but(name=self.name or zone.name, obstacles=self.obstacles or zone.obstacles)


def described(grid: Mapping[Zone, str], notes: Sequence[WrittenZone]) -> dict[str, Zone]:
    """The zones of a drawing, with the names and obstacles that the file gives them."""
    zones = {
        zone.id: zone.but(obstacles=("Obstacle",)) if sign == OBSTRUCTED else zone
        for zone, sign in grid.items()
    }
    for note in notes:
        id = read_place(note.at).id
        if id not in zones:
            start = next(zone.id for zone, sign in grid.items() if sign == START)
            raise Unreadable(f"A zone is described at {id}, where the map has none. S is {start}.")
        zones[id] = note.describe(zones[id])
    return zones
