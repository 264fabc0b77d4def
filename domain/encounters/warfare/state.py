"""A battle's own state."""

from warlog.domain.encounters.warfare.forces import Assault, Decision, Force, Unit
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.stronghold.units import UnitType

STRATEGIC_ZONE = "0,0"


class Warfare(Fight, kind="warfare"):
    gauntlet: bool = False
    """Whether the attacker must cross the map, which then has no strategic zone."""
    bound: tuple[str, ...] = ()
    """The heroes who must get across. With none named, any will do."""
    mapped: bool = False
    obstacles_put: int = 0
    """By the defender. Those bought by burning do not count."""
    rampart_id: str = ""
    kinds: dict[str, UnitType] = {}
    units: dict[str, Unit] = {}
    forces: dict[str, Force] = {}
    champions: dict[str, str] = {}
    """The force that each is attached to."""
    assault: Assault | None = None
    """The latest."""
    toll: list[str] = []
    """The force of each unit lost to the latest assault and its outflanking."""
    decisions: tuple[Decision, ...] = ()

    @property
    def attacker(self) -> Side:
        return Side.STRONGHOLD if self.stakes.attacking else Side.AUTARCH

    @property
    def rampart(self) -> Character | None:
        """While it stands."""
        rampart = self.characters.get(self.rampart_id)
        return None if rampart is None or rampart.out else rampart

    @property
    def unassigned(self) -> list[Character]:
        """Those who are neither commanders nor champions yet."""
        return [each for each in self.people() if not self.force_with(each.id)]

    @property
    def unplaced(self) -> list[Force]:
        """The attacker's first."""
        waiting = (force for force in self.afield() if not self.zone_of(force))
        return sorted(waiting, key=lambda force: force.side is not self.attacker)

    @property
    def ready(self) -> bool:
        armed = all(self.afield(side) for side in Side)
        return self.mapped and armed and not (self.unassigned or self.unplaced)

    @property
    def seized(self) -> bool:
        """Whether the attacker alone has units in the strategic zone."""
        sides = {force.side for force in self.forces_in(STRATEGIC_ZONE)}
        return sides == {self.attacker} and not self.gauntlet

    def people(self, side: Side | None = None) -> list[Character]:
        """A rampart takes harm as a character does, but is none."""
        return [each for each in self.standing(side) if each.id != self.rampart_id]

    def units_of(self, force: Force) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.force == force.id and not unit.lost]

    def afield(self, side: Side | None = None) -> list[Force]:
        """The forces that have units and have not marched off."""
        manned = {unit.force for unit in self.units.values() if not unit.lost}
        return [
            force
            for force in self.forces.values()
            if force.id in manned and not force.left_by and side in (None, force.side)
        ]

    def forces_in(self, zone: str, side: Side | None = None) -> list[Force]:
        return [force for force in self.afield(side) if self.zone_of(force) == zone]

    def zone_of(self, force: Force) -> str:
        return self.characters[force.commander].zone

    def leader(self, force: Force) -> Character:
        return self.characters[force.commander]

    def led_by(self, who: str) -> Force | None:
        if who in self.champions:
            return None
        return next((force for force in self.forces.values() if force.commander == who), None)

    def force_with(self, who: str) -> Force | None:
        """The one that they lead or are attached to."""
        return self.forces[self.champions[who]] if who in self.champions else self.led_by(who)

    def champions_of(self, force: Force) -> list[Character]:
        return [each for each in self.standing() if self.champions.get(each.id) == force.id]

    def distance(self, start: str, end: str) -> int:
        return len(routes(self.zones, start)[end])

    def shelters(self, zone: str, against: Side) -> bool:
        return zone == STRATEGIC_ZONE and against is self.attacker and self.rampart is not None

    def is_far_end(self, zone: str) -> bool:
        return self.gauntlet and zone in self.zones and self.zones[zone].y == 0

    def alter(self, id: str, **changes: object) -> None:
        """For events to use as they apply."""
        self.forces[id] = self.forces[id].but(**changes)
