"""What a battle holds beyond any Fate fight: its forces, its rampart and its open decisions."""

from warlog.domain.encounters.warfare.pieces import Assault, Decision, Force, Unit
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.stronghold.units import Trait, UnitType

STRATEGIC_ZONE = "0,0"
FAR_END = 0
"""The row of a gauntlet that the attacker must reach."""


class Warfare(Fight, kind="warfare"):
    """A battle between forces of units."""

    gauntlet: bool = False
    """Whether the attacker must cross the map, which then has no strategic zone."""
    bound: tuple[str, ...] = ()
    """The heroes who must get across. With none named, any will do."""
    mapped: bool = False
    """Whether the map is complete."""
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

    # The sides and the ground.

    @property
    def awaits_an_answer(self) -> bool:
        return self.busy or bool(self.decisions)

    @property
    def attacker(self) -> Side:
        return Side.STRONGHOLD if self.stakes.attacking else Side.AUTARCH

    @property
    def defender(self) -> Side:
        return self.attacker.other

    def role_of(self, side: Side) -> str:
        return "attacker" if side is self.attacker else "defender"

    def defends_a_region(self, side: Side) -> bool:
        """Nobody does in a gauntlet."""
        return side is self.defender and not self.gauntlet

    def runs_the_gauntlet(self, side: Side) -> bool:
        return side is self.attacker and self.gauntlet

    @property
    def rampart(self) -> Character | None:
        """The keep or castle, while it stands."""
        rampart = self.characters.get(self.rampart_id)
        return rampart if rampart and not rampart.out else None

    def rampart_against(self, side: Side, zone: str = STRATEGIC_ZONE) -> Character | None:
        """The rampart, if it keeps this side out of the zone and shelters those within."""
        if zone == STRATEGIC_ZONE and side is self.attacker:
            return self.rampart
        return None

    @property
    def seized(self) -> bool:
        """Whether the attacker alone has units in the strategic zone."""
        sides = {force.side for force in self.forces_in(STRATEGIC_ZONE)}
        return sides == {self.attacker} and not self.gauntlet

    def is_far_end(self, zone: str) -> bool:
        return self.gauntlet and zone in self.zones and self.zones[zone].y == FAR_END

    def distance(self, start: str, end: str) -> int:
        """The fewest steps from one zone to another, whatever the obstacles."""
        return len(routes(self.zones, start)[end])

    def rear_of(self, side: Side) -> str:
        """Where it arrives in mid-battle: the defender on the goal, the attacker farthest off."""
        if self.untouched:
            return ""
        nearest_first = list(routes(self.zones, STRATEGIC_ZONE))
        return nearest_first[-1] if side is self.attacker else STRATEGIC_ZONE

    # The set-up.

    @property
    def unassigned(self) -> list[Character]:
        """Those who neither lead units nor are champions yet."""
        afield = self.afield()
        return [each for each in self.people() if self.force_with(each.id) not in afield]

    @property
    def unplaced(self) -> list[Force]:
        """The forces that are still to be put on the map, the attacker's first."""
        forces = self.afield(self.attacker) + self.afield(self.defender)
        return [force for force in forces if not self.zone_of(force)]

    @property
    def ready(self) -> bool:
        """Whether the set-up is complete."""
        if not self.mapped or self.unassigned or self.unplaced:
            return False
        return all(self.afield(side) for side in Side)

    # Forces.

    def people(self, side: Side | None = None) -> list[Character]:
        """Those still standing. A rampart takes harm as a character does, but is none."""
        return [each for each in self.standing(side) if each.id != self.rampart_id]

    def afield(self, side: Side | None = None) -> list[Force]:
        """The forces that have units and have not marched off."""
        manned = {unit.force for unit in self.units.values() if not unit.lost}
        forces = [force for force in self.forces.values() if side in (None, force.side)]
        return [force for force in forces if force.id in manned and not force.left_by]

    def forces_in(self, zone: str, side: Side | None = None) -> list[Force]:
        return [force for force in self.afield(side) if self.zone_of(force) == zone]

    def enemies_of(self, force: Force) -> list[Force]:
        """The enemy forces that share its zone."""
        return self.forces_in(self.zone_of(force), force.side.other)

    def led_by(self, who: str) -> Force | None:
        """The force that they command. A champion has none, even one who began with a force."""
        return None if who in self.champions else self.own_force(who)

    def own_force(self, who: str) -> Force | None:
        """The one that they command, or did until it had no units. Nobody has two."""
        return next((force for force in self.forces.values() if force.commander == who), None)

    def force_with(self, who: str) -> Force | None:
        """The force that they command or are attached to."""
        if who in self.champions:
            return self.forces[self.champions[who]]
        return self.led_by(who)

    def commander_of(self, force: Force) -> Character:
        return self.characters[force.commander]

    def champions_of(self, force: Force) -> list[Character]:
        return [each for each in self.standing() if self.champions.get(each.id) == force.id]

    def members_of(self, force: Force) -> list[Character]:
        """Its commander, and then its champions."""
        return [self.commander_of(force), *self.champions_of(force)]

    def zone_of(self, force: Force) -> str:
        return self.commander_of(force).zone

    def has_acted(self, force: Force) -> bool:
        """Whether it has had its turn in this exchange."""
        return force.acted_in == self.exchange

    def has_marched(self, force: Force) -> bool:
        """Whether it has made a long move in this exchange."""
        return force.marched_in == self.exchange

    def change_force(self, id: str, **changes: object) -> None:
        """For events to use as they apply."""
        self.forces[id] = self.forces[id].but(**changes)

    # Units.

    def units_of(self, force: Force) -> list[Unit]:
        """Those that it has not lost."""
        return [unit for unit in self.units.values() if unit.force == force.id and not unit.lost]

    def losses_of(self, force: Force) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.force == force.id and unit.lost]

    def body_of(self, beast: Force) -> Unit:
        """The unit that its commander is, lost or not."""
        return next(unit for unit in self.units.values() if unit.force == beast.id)

    def has_trait(self, unit: Unit, trait: Trait) -> bool:
        return trait in self.kinds[unit.kind].traits

    @property
    def latest_assault(self) -> Assault:
        """Ask only once there has been one."""
        assert self.assault is not None
        return self.assault
