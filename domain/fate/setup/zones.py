"""Laying zones, and putting obstacles and characters on them, as every mapped fight does."""

from warlog.domain.core.errors import Refused
from warlog.domain.fate.events import Moved, ZoneLaid
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import Zone, find_zone, open_places, read_place
from warlog.domain.model.characters.character import Character

MOST_OBSTACLES = 4
"""On a map as it is first laid. Burning an aspect can add more."""


def free_places(fight: Fight) -> list[Zone]:
    """A blank zone at each place where one could be laid."""
    return [read_place(place) for place in open_places(fight.zones)]


def require_layable(fight: Fight, zone: Zone) -> None:
    """Zones go edge to edge, and never on top of each other."""
    if zone.id in fight.zones:
        raise Refused(f"There is already a zone at {zone.id}.")
    if fight.zones and zone.id not in open_places(fight.zones):
        raise Refused(
            f"A new zone must share an edge with one that is down, and {zone.id} does not."
        )


def lay_zone(fight: Fight, zone: Zone) -> None:
    """Add a zone to the map, if it can go there."""
    require_layable(fight, zone)
    fight.record(ZoneLaid(zone=zone))


def add_obstacle(fight: Fight, typed: str, obstacle: str) -> str:
    """Add an obstacle to the zone that was typed, and return the zone's id."""
    zone = find_zone(typed, fight.zones)
    fight.record(ZoneLaid(zone=zone.with_obstacle(obstacle)))
    return zone.id


def place_character(fight: Fight, who: Character, zone: str) -> None:
    """Put someone on the map. That is no move, so nothing hinders or notices it."""
    fight.record(Moved(who=who.id, zone=zone, placed=True))
