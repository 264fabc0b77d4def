"""Where the forces start: the attacker's far from the strategic zone, then the defender's near."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.events import ForceMoved
from warlog.domain.encounters.warfare.pieces import Force
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.setup.zones import Lay
from warlog.domain.encounters.warfare.state import FAR_END, STRATEGIC_ZONE, Warfare
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.scenarios import scenario_of
from warlog.domain.fate.zones import find_zone, routes
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer

ATTACKERS_FROM = 4
DEFENDERS_WITHIN = 2
"""Both are distances from the strategic zone."""
LIKELY_ZONES = 3
"""How many of a force's nearest starting zones are offered, or chosen from by default."""


def place_force(referee: WarfareReferee, force: Force, typed: str) -> str:
    """Start a force in the zone that was typed, and return its id."""
    war = referee.fight
    zone = find_zone(typed, war.zones).id
    allowed = _starting_zones(referee, force)
    if zone not in allowed:
        raise Refused(f"{war.commander_of(force).name} may start in {either(allowed)}.")
    war.record(ForceMoved(force=force.id, commander=force.commander, zone=zone, how="draws up in"))
    return zone


def place_the_rest(referee: WarfareReferee) -> None:
    """Each waiting force starts in the emptiest of its likely zones."""
    war = referee.fight
    for force in war.unplaced:
        zones = _starting_zones(referee, force)[:LIKELY_ZONES]
        place_force(referee, force, min(zones, key=lambda zone: len(war.forces_in(zone))))


def _starting_zones(referee: WarfareReferee, force: Force) -> list[str]:
    """Where it may start, the nearest to the strategic zone first."""
    war = referee.fight
    if war.gauntlet:
        return _end_of_gauntlet(war, force.side)
    scenario = scenario_of(referee)
    if scenario and scenario.holder and scenario.holder == war.commander_of(force).block:
        return [STRATEGIC_ZONE]
    distances = {zone: len(path) for zone, path in routes(war.zones, STRATEGIC_ZONE).items()}
    if force.side is war.defender:
        return [zone for zone, distance in distances.items() if distance <= DEFENDERS_WITHIN]
    # On a map that is too shallow, attackers start in the farthest zones there are.
    nearest = min(ATTACKERS_FROM, max(distances.values()))
    return [zone for zone, distance in distances.items() if distance >= nearest]


def _end_of_gauntlet(war: Warfare, side: Side) -> list[str]:
    near_end = max(zone.y for zone in war.zones.values())
    row = near_end if side is war.attacker else FAR_END
    return [zone.id for zone in war.zones.values() if zone.y == row]


class Place(SettingUp[WarfareReferee], words="warfare place", example="warfare place odile 0,4"):
    """Place a force: attackers 4 or more from the strategic zone, then defenders within 2."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who zone")

    who: Annotated[
        str | None,
        Argument(Takes.WHO, "Its commander. Left out, all are placed."),
    ] = None
    zone: Annotated[str | None, Argument(Takes.ZONE, "By default, the nearest allowed.")] = None

    def run(self, referee: WarfareReferee) -> Self:
        war = referee.fight
        if not war.mapped:
            raise Refused("The map is not complete.", instead=Lay())
        if self.who is None:
            if not war.unplaced:
                raise Refused("No force is waiting to be placed.")
            place_the_rest(referee)
            return self
        who = referee.find(self.who)
        force = war.led_by(who.id)
        if force is None or force not in war.afield():
            raise Refused(f"{who.name} leads no units.")
        attackers_wait = any(each.side is war.attacker for each in war.unplaced)
        if attackers_wait and force.side is war.defender:
            raise Refused("The attacker's forces are placed first.")
        zone = self.zone or _starting_zones(referee, force)[0]
        return self.but(who=who.id, zone=place_force(referee, force, zone))

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        war = referee.fight
        if not (war.mapped and war.unplaced):
            return
        yield Offer(cls(), "Place every force")
        force = war.unplaced[0]
        commander = war.commander_of(force)
        for zone in _starting_zones(referee, force)[:LIKELY_ZONES]:
            yield Offer(cls(who=commander.id, zone=zone), f"Place {commander.name}")
