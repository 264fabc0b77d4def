"""Laying the battlefield: 15 zones from the strategic zone outward, and their obstacles."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.warfare.events import MapCompleted, ObstaclePut
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.scenarios import scenario_of
from warlog.domain.fate.setup.zones import MOST_OBSTACLES, free_places, lay_zone
from warlog.domain.fate.zones import Zone, find_zone, read_place
from warlog.domain.rules.commands import Offer

ZONES = 15
"""On the map, the strategic zone among them."""
GAUNTLET_WIDTH = 2

MADE_UP_OBSTACLES = ("Woods", "Marsh", "Ridge", "Ditches")
MADE_UP_DEPTH = 4
"""The last row of a made-up map, which is far enough out for the attacker to start in."""
MADE_UP_FLANK = 2
"""Its columns on each side of the strategic zone. Five in all fit a screen."""


def who_lays_next(war: Warfare) -> str:
    """The sides take turns, the defender first."""
    return "The defender" if len(war.zones) % 2 == 0 else "The attacker"


def places_in_front(war: Warfare) -> list[Zone]:
    """Where another zone could be laid, which is never behind the strategic zone."""
    return [place for place in free_places(war) if place.y >= 0]


def extend_battlefield(war: Warfare, zone: Zone) -> None:
    """Lay one zone, if it can go there. The fifteenth completes the map."""
    if not war.zones and zone.id != STRATEGIC_ZONE:
        raise Refused("The strategic zone comes first.", instead=Lay(at=STRATEGIC_ZONE))
    if zone.y < 0:
        raise Refused("No zone may lie behind the strategic zone, so y is never negative.")
    lay_zone(war, zone)
    if len(war.zones) == ZONES and not war.mapped:
        war.record(MapCompleted())


def lay_gauntlet(war: Warfare, length: int, bound: tuple[str, ...]) -> None:
    """A gauntlet is a bare strip, which the heroes that are `bound` must cross."""
    for y in range(length):
        for x in range(GAUNTLET_WIDTH):
            lay_zone(war, Zone(x=x, y=y))
    war.record(MapCompleted(gauntlet=True, bound=bound))


def make_up_a_map(referee: WarfareReferee, chance: Chance) -> None:
    """Lay all that is left, and put down the obstacles that the defender has not."""
    war = referee.fight
    while not war.mapped:
        extend_battlefield(war, _any_place(war, chance))
    outlying = [zone for zone in war.zones.values() if zone.id != STRATEGIC_ZONE]
    clear = chance.shuffled([zone for zone in outlying if not zone.obstacles])
    obstacles = _obstacles_to_hand(referee)[war.obstacles_put :]
    for zone, obstacle in zip(clear, obstacles, strict=False):
        war.record(ObstaclePut(zone=zone.with_obstacle(obstacle)))


def _any_place(war: Warfare, chance: Chance) -> Zone:
    """First a straight road, to keep the armies apart, and then whatever fits a screen."""
    places = places_in_front(war)
    within_depth = [place for place in places if place.y <= MADE_UP_DEPTH]
    on_road = [place for place in within_depth if place.x == 0]
    on_screen = [place for place in within_depth if abs(place.x) <= MADE_UP_FLANK]
    return chance.choice(on_road or on_screen or places)


def _obstacles_to_hand(referee: WarfareReferee) -> tuple[str, ...]:
    scenario = scenario_of(referee)
    if scenario and scenario.obstacle:
        return (scenario.obstacle,) * MOST_OBSTACLES
    return MADE_UP_OBSTACLES


def ground_is_fixed(war: Warfare) -> bool:
    """Whether it is too late to add a zone or an obstacle."""
    return war.gauntlet or any(war.zone_of(force) for force in war.afield())


def require_unfixed_ground(war: Warfare) -> None:
    if ground_is_fixed(war):
        raise Refused("The ground is fixed in a gauntlet, and once a force has been placed.")


class Lay(SettingUp[WarfareReferee], words="warfare lay", example="warfare lay 0,1 --name Ford"):
    """Lay the next of 15 zones, edge to edge. The first, at 0,0, is the strategic zone."""

    at: Annotated[
        str | None, Argument(Takes.PLACE, "Its place. Left out, the rest are made up.")
    ] = None
    name: Annotated[Name | None, Option(Takes.TEXT, "What to call it.")] = None

    def run(self, referee: WarfareReferee) -> None:
        if referee.fight.mapped:
            raise Refused("The map is complete. Burning an aspect adds a zone.")
        if self.at:
            extend_battlefield(referee.fight, read_place(self.at).but(name=self.name or ""))
        else:
            make_up_a_map(referee, referee.game.dice.shuffle())

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        war = referee.fight
        if war.mapped:
            return
        yield Offer(cls(), "Make up the rest of the map")
        for place in places_in_front(war)[-3:]:
            yield Offer(cls(at=place.id), f"{who_lays_next(war)} lays a zone")


class Obstruct(
    SettingUp[WarfareReferee],
    words="warfare obstacle",
    example='warfare obstacle ford "Deep Water"',
):
    """The defender puts an obstacle on a zone, four in all, before forces are placed."""

    zone: Annotated[str, Argument(Takes.ZONE, "Where.")]
    obstacle: Annotated[Name, Argument(Takes.TEXT, "What it is.")]

    def run(self, referee: WarfareReferee) -> Self:
        war = referee.fight
        require_unfixed_ground(war)
        if war.obstacles_put >= MOST_OBSTACLES:
            raise Refused(f"The defender has {MOST_OBSTACLES} obstacles, and all are down.")
        zone = find_zone(self.zone, war.zones)
        war.record(ObstaclePut(zone=zone.with_obstacle(self.obstacle)))
        return self.but(zone=zone.id)

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        war = referee.fight
        if war.zones and war.obstacles_put < MOST_OBSTACLES and not ground_is_fixed(war):
            command = cls(zone=list(war.zones)[-1], obstacle=MADE_UP_OBSTACLES[0])
            yield Offer(command, "The defender puts an obstacle", asks=True)
