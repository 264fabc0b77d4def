"""Set-up: laying the battlefield, burning aspects, and placing the forces."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.warfare.events import ForceMoved, MapCompleted, ObstaclePut
from warlog.domain.encounters.warfare.forces import Force
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.aspects import burnable
from warlog.domain.fate.events import ZoneLaid
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.burning import BurnedObstacle, BurnedZone, Burning
from warlog.domain.fate.setup.scenarios import scenario_of
from warlog.domain.fate.setup.zones import add_obstacle, require_layable
from warlog.domain.fate.zones import (
    Zone,
    find_zone,
    open_places,
    read_place,
    routes,
)
from warlog.domain.rules.commands import Offer

ZONES, MOST_OBSTACLES = 15, 4
ATTACKERS_FROM, DEFENDERS_WITHIN = 4, 2
GROUND = ("Woods", "Marsh", "Ridge", "Ditches")


def whose_zone(war: Warfare) -> str:
    return "The attacker" if len(war.zones) % 2 else "The defender"


def free_places(war: Warfare) -> list[Zone]:
    return [zone for zone in map(read_place, open_places(war.zones)) if zone.y >= 0]


def lay(war: Warfare, zone: Zone) -> None:
    if not war.zones and zone.id != STRATEGIC_ZONE:
        raise Refused("The strategic zone comes first.", instead=Lay(at=STRATEGIC_ZONE))
    if zone.y < 0:
        raise Refused("No zone may lie behind the strategic zone, so y is never negative.")
    require_layable(war, zone)
    war.record(ZoneLaid(zone=zone))
    if len(war.zones) == ZONES and not war.mapped:
        war.record(MapCompleted())


def make_up_a_map(referee: Referee[Warfare], chance: Chance) -> None:
    """A road of four zones keeps the armies apart, and five columns fit a screen."""
    war, scenario = referee.fight, scenario_of(referee)
    while not war.mapped:
        places = free_places(war)
        road = [zone for zone in places if zone.x == 0 and zone.y <= ATTACKERS_FROM]
        near = [zone for zone in places if abs(zone.x) <= 2 and zone.y <= ATTACKERS_FROM]
        lay(war, chance.choice(road or near or places))
    ground = [scenario.obstacle] * MOST_OBSTACLES if scenario and scenario.obstacle else GROUND
    clear = [z for z in war.zones.values() if z.id != STRATEGIC_ZONE and not z.obstacles]
    for zone, obstacle in zip(chance.shuffled(clear), ground[war.obstacles_put :], strict=False):
        war.record(ObstaclePut(zone=zone.but(obstacles=(obstacle,))))


def ground_for(referee: Referee[Warfare], force: Force) -> list[str]:
    """Where it may start, the nearest to the strategic zone first."""
    war, scenario = referee.fight, scenario_of(referee)
    attacking = force.side is war.attacker
    if war.gauntlet:
        row = max(zone.y for zone in war.zones.values()) if attacking else 0
        return [zone.id for zone in war.zones.values() if zone.y == row]
    if scenario and scenario.holder and scenario.holder == war.leader(force).block:
        return [STRATEGIC_ZONE]
    far = {id: len(path) for id, path in routes(war.zones, STRATEGIC_ZONE).items()}
    if attacking:
        return [id for id in far if far[id] >= min(ATTACKERS_FROM, max(far.values()))]
    return [id for id in far if far[id] <= DEFENDERS_WITHIN]


def place(referee: Referee[Warfare], force: Force, typed: str, *, in_turn: bool = True) -> str:
    war = referee.fight
    if not war.mapped:
        raise Refused("The map is not complete.")
    attackers_wait = any(each.side is war.attacker for each in war.unplaced)
    if in_turn and attackers_wait and force.side is not war.attacker:
        raise Refused("The attacker's forces are placed first.")
    zone, ground = find_zone(typed, war.zones).id, ground_for(referee, force)
    if zone not in ground:
        raise Refused(f"{war.leader(force).name} may start in {either(ground)}.")
    war.record(ForceMoved(force=force.id, commander=force.commander, zone=zone, how="draws up in"))
    return zone


def place_the_rest(referee: Referee[Warfare]) -> None:
    """Each in the emptiest of its three zones nearest the strategic one."""
    war = referee.fight
    for force in war.unplaced:
        zones = ground_for(referee, force)[:3]
        place(referee, force, min(zones, key=lambda zone: len(war.forces_in(zone))))


def _is_open_ground(war: Warfare) -> bool:
    return not war.gauntlet and not any(war.zone_of(force) for force in war.afield())


def _require_open_ground(war: Warfare) -> None:
    if not _is_open_ground(war):
        raise Refused("The ground is fixed in a gauntlet, and once a force has been placed.")


class Lay(SettingUp[Referee[Warfare]], words="warfare lay", example="warfare lay 0,1 --name Ford"):
    """Lay the next of 15 zones, edge to edge. The first, at 0,0, is the strategic zone."""

    at: Annotated[
        str | None, Argument(Takes.PLACE, "Its place. Left out, the rest are made up.")
    ] = None
    name: Annotated[Name | None, Option(Takes.TEXT, "What to call it.")] = None

    def run(self, referee: Referee[Warfare]) -> None:
        if referee.fight.mapped:
            raise Refused("The map is complete. Burning an aspect adds a zone.")
        if self.at:
            lay(referee.fight, read_place(self.at).but(name=self.name or ""))
        else:
            make_up_a_map(referee, referee.game.dice.shuffle())

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        if not referee.fight.mapped:
            yield Offer(cls(), "Make up the rest of the map")
            for zone in free_places(referee.fight)[-3:]:
                yield Offer(cls(at=zone.id), f"{whose_zone(referee.fight)} lays a zone")


class Obstruct(
    SettingUp[Referee[Warfare]],
    words="warfare obstacle",
    example='warfare obstacle ford "Deep Water"',
):
    """The defender puts an obstacle on a zone, four in all, before forces are placed."""

    zone: Annotated[str, Argument(Takes.ZONE, "Where.")]
    obstacle: Annotated[Name, Argument(Takes.TEXT, "What it is.")]

    def run(self, referee: Referee[Warfare]) -> Self:
        war = referee.fight
        _require_open_ground(war)
        if war.obstacles_put >= MOST_OBSTACLES:
            raise Refused(f"The defender has {MOST_OBSTACLES} obstacles, and all are down.")
        zone = find_zone(self.zone, war.zones)
        war.record(ObstaclePut(zone=zone.but(obstacles=(*zone.obstacles, self.obstacle))))
        return self.but(zone=zone.id)

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        war = referee.fight
        if war.zones and war.obstacles_put < MOST_OBSTACLES and _is_open_ground(war):
            zone = list(war.zones)[-1]
            yield Offer(cls(zone=zone, obstacle=GROUND[0]), "The defender puts an obstacle")


class Burn(
    Burning[Referee[Warfare]],
    words="warfare burn",
    example="warfare burn scouted 0,1 --obstacle Stakes",
):
    """Burn a free invoke to add a zone or an obstacle, before any force is placed."""

    zone: BurnedZone
    obstacle: BurnedObstacle = None

    def run(self, referee: Referee[Warfare]) -> Self:
        war = referee.fight
        if not war.mapped:
            raise Refused("Aspects are burned once the map is complete.")
        _require_open_ground(war)
        burned = self.burn(referee)
        if self.obstacle:
            return burned.but(zone=add_obstacle(war, self.zone, self.obstacle))
        lay(war, read_place(self.zone))
        return burned

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        war = referee.fight
        for aspect in burnable(referee)[:1] if war.mapped and _is_open_ground(war) else ():
            yield Offer(cls(aspect=aspect.id, zone=free_places(war)[0].id), "Add a zone")
            last = list(war.zones)[-1]
            yield Offer(cls(aspect=aspect.id, zone=last, obstacle="Stakes"), "Add an obstacle")


class Place(SettingUp[Referee[Warfare]], words="warfare place", example="warfare place odile 0,4"):
    """Place a force: attackers 4 or more from the strategic zone, then defenders within 2."""

    who: Annotated[str | None, Argument(Takes.WHO, "Its commander. Left out, all are placed.")] = (
        None
    )
    zone: Annotated[str | None, Argument(Takes.ZONE, "By default, the nearest allowed.")] = None

    def run(self, referee: Referee[Warfare]) -> Self:
        war = referee.fight
        if not war.mapped:
            raise Refused("The map is not complete.", instead=Lay())
        if self.who is None:
            if not war.unplaced:
                raise Refused("No force is waiting to be placed.")
            place_the_rest(referee)
            return self
        who = referee.find(self.who)
        if not (force := war.led_by(who.id)):
            raise Refused(f"{who.name} leads no units.")
        zone = place(referee, force, self.zone or ground_for(referee, force)[0])
        return self.but(who=who.id, zone=zone)

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        war = referee.fight
        for force in war.unplaced[:1] if war.mapped else ():
            yield Offer(cls(), "Place every force")
            for zone in ground_for(referee, force)[:3]:
                yield Offer(cls(who=force.commander, zone=zone), f"Place {war.leader(force).name}")
