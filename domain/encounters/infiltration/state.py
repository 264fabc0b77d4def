"""What an infiltration holds beyond any Fate fight: the house, its guards, and who has left it."""

from warlog.domain.encounters.infiltration.pieces import Card, Facing, Mood, Security
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.terms import Side

ARRIVALS_BEFORE_THE_ALARM = 1
ARRIVALS_AFTER_THE_ALARM = 2


class Infiltration(Fight, kind="infiltration"):
    """Heroes in a guarded house."""

    zones_per_turn: int = 1
    """How many the Stronghold lays on each of its turns."""
    map_hall: str = ""
    """What lets the Stronghold say where the alarms go."""
    outside: str = ""
    """The place of Outside."""
    cards: list[Card] = []
    """Those still to be laid. The first has been drawn, and the rest are in no order."""
    loose_alarms: int = 0
    """Alarms that the Stronghold has yet to place."""
    security: dict[str, Security] = {}
    """By zone."""
    alarms: list[str] = []
    """The zones that have one."""
    sounded: bool = False
    guard_kinds: tuple[str, ...] = ()
    """What its guards are drawn from, in turn."""
    guard_cap: int | None = None
    """The rank that their top skill shifts to, if it shifts."""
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
    """The captured whose deed is blamed on others."""
    escaped: list[str] = []

    @property
    def house(self) -> dict[str, Zone]:
        """Every zone but Outside."""
        return {id: zone for id, zone in self.zones.items() if id != self.outside}

    @property
    def heroes(self) -> list[Character]:
        return self.standing(Side.STRONGHOLD)

    @property
    def guards(self) -> list[Character]:
        return self.standing(Side.AUTARCH)

    @property
    def intruders(self) -> list[Character]:
        """The heroes in the house. One who is Outside and still in the fight has never gone in."""
        return [each for each in self.heroes if each.zone != self.outside]

    @property
    def unplaced(self) -> list[Character]:
        """The guards who are still to be put in the house."""
        return [each for each in self.guards if not each.zone]

    @property
    def built(self) -> bool:
        """Whether every card is laid and every alarm placed."""
        return not (self.cards or self.loose_alarms)

    @property
    def ready(self) -> bool:
        return self.built and not self.unplaced

    @property
    def blank_zones(self) -> list[str]:
        return [id for id in self.house if id not in self.security and id not in self.alarms]

    @property
    def unresolved(self) -> dict[str, Security]:
        """The security challenges that are still to be beaten, by zone."""
        return {zone: each for zone, each in self.security.items() if not each.done}

    @property
    def accomplished(self) -> bool:
        """Success takes every challenge beaten and one hero escaped, in either order."""
        return bool(self.escaped) and not self.unresolved

    @property
    def reinforcements(self) -> int:
        """How many guards would come if the exchange ended now."""
        if self.sounded:
            return ARRIVALS_AFTER_THE_ALARM
        if len(self.guards) < len(self.heroes):
            return ARRIVALS_BEFORE_THE_ALARM
        return 0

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

    def scrying(self, zone: str) -> list[Character]:
        """The guards who watch it from afar."""
        return [each for each in self.guards if self.scried.get(each.id) == zone]

    def trap_in(self, zone: str) -> Aspect | None:
        """A trap is an aspect with the scope of a scene, which no other in a conflict has."""
        traps = [each for each in self.aspects.values() if each.scope is Scope.SCENE]
        return next((trap for trap in traps if trap.on == zone), None)

    def has_access(self, hero: Character, zone: str) -> bool:
        """Where a hero belongs they cannot be detected, and need not stop for guards."""
        return zone in self.access.get(hero.id, ())

    def has_moved(self, who: Character) -> bool:
        """Whether it is their turn, and they have made its move."""
        return bool(self.turn and self.turn.who == who.id and self.turn.moved)

    def forget_exit(self, id: str) -> None:
        super().forget_exit(id)
        self.captured = [each for each in self.captured if each != id]
        self.excused = [each for each in self.excused if each != id]
        self.escaped = [each for each in self.escaped if each != id]
