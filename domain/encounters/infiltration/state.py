"""An infiltration's own state."""

from typing import Self

from warlog.domain.encounters.infiltration.house import Card, Facing, Mood, Security
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side

ARRIVALS_AFTER_THE_ALARM = 2


class Infiltration(Fight, kind="infiltration"):
    zones_per_turn: int = 1
    """How many the Stronghold lays on each of its turns."""
    map_hall: str = ""
    """What lets the Stronghold say where the alarms go."""
    outside: str = ""
    cards: list[Card] = []
    """Those still to be laid. The first has been drawn, and the rest are in no order."""
    loose_alarms: int = 0
    """Alarms that the Stronghold has yet to place."""
    security: dict[str, Security] = {}
    alarms: list[str] = []
    sounded: bool = False
    guard_kinds: tuple[str, ...] = ()
    """What its guards are drawn from, in turn."""
    guard_cap: int | None = None
    facings: dict[str, Facing] = {}
    moods: dict[str, Mood] = {}
    arriving: int = 0
    """Guards who wait to be placed before the next exchange."""
    access: dict[str, list[str]] = {}
    """By hero, the zones where they belong."""
    scried: dict[str, str] = {}
    """By guard, the zone that they watch from afar. It is face down."""
    captured: list[str] = []
    excused: list[str] = []
    escaped: list[str] = []

    @property
    def house(self) -> dict[str, Zone]:
        return {id: zone for id, zone in self.zones.items() if id != self.outside}

    @property
    def heroes(self) -> list[Character]:
        return self.standing(Side.STRONGHOLD)

    @property
    def guards(self) -> list[Character]:
        return self.standing(Side.AUTARCH)

    @property
    def intruders(self) -> list[Character]:
        """A hero who comes back out has left the fight, so any other has never gone in."""
        return [each for each in self.heroes if each.zone != self.outside]

    @property
    def unplaced(self) -> list[Character]:
        return [each for each in self.guards if not each.zone]

    @property
    def built(self) -> bool:
        return not (self.cards or self.loose_alarms)

    @property
    def ready(self) -> bool:
        return self.built and not self.unplaced

    @property
    def blank_zones(self) -> list[str]:
        return [id for id in self.house if id not in self.security and id not in self.alarms]

    @property
    def unresolved(self) -> dict[str, Security]:
        return {zone: each for zone, each in self.security.items() if not each.done}

    @property
    def accomplished(self) -> bool:
        return bool(self.escaped) and not self.unresolved

    @property
    def reinforcements(self) -> int:
        """How many guards would come if the exchange ended now."""
        if self.sounded:
            return ARRIVALS_AFTER_THE_ALARM
        return int(len(self.guards) < len(self.heroes))

    def mood(self, guard: Character) -> Mood:
        return self.moods.get(guard.id, Mood.UNAWARE)

    def is_alerted(self, who: Character) -> bool:
        return self.mood(who) is Mood.ALERTED

    def is_patrolling(self, who: Character) -> bool:
        return not who.ours and self.mood(who) is Mood.UNAWARE

    def guards_in(self, zone: str) -> list[Character]:
        return self.in_zone(zone, Side.AUTARCH)

    def heroes_in(self, zone: str) -> list[Character]:
        return self.in_zone(zone, Side.STRONGHOLD)

    def has_access(self, hero: Character, zone: str) -> bool:
        return zone in self.access.get(hero.id, ())

    def has_moved(self, who: Character) -> bool:
        return bool(self.turn and self.turn.who == who.id and self.turn.moved)

    def face_up(self) -> Self:
        return super().face_up().model_copy(update={"scried": {}})
