"""Pushback: the force that lost a clash is driven into an empty zone next door."""

from collections.abc import Iterable

from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.events import ForceMoved
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.handlers import Target, Use
from warlog.domain.fate.zones import find_zone, neighbours


def push_back(referee: WarfareReferee, use: Use) -> None:
    """Into the zone that is named, or else the first that is vacant."""
    war = referee.fight
    vacant = _vacant_zones(war, use.about)
    typed = " ".join(use.target)
    zone = find_zone(typed, war.zones).id if typed else next(iter(vacant), "")
    if zone not in vacant:
        choices = either(vacant) or "no zone"
        raise Refused(f"The enemy can be pushed back to {choices}.")
    force = war.forces[use.about]
    how = "is driven back to"
    war.record(ForceMoved(force=force.id, commander=force.commander, zone=zone, how=how))


def targets(referee: WarfareReferee, use: Use) -> Iterable[Target]:
    return [(zone,) for zone in _vacant_zones(referee.fight, use.about)]


def _vacant_zones(war: Warfare, loser: str) -> list[str]:
    force = war.forces.get(loser)
    if force is None or force not in war.afield():
        return []
    empty = [zone for zone in neighbours(war.zones, war.zone_of(force)) if not war.forces_in(zone)]
    return [zone for zone in empty if not war.rampart_against(force.side, zone)]
