"""What happens only in warfare. The rest of its events are those of every Fate fight."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.warfare.pieces import Assault, Decision, Force, Manner, Post, Unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import FightOpened
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.stronghold.units import UnitType


class WarfareOpened(FightOpened[Warfare], name="warfare.opened"):
    def create(self, id: str) -> Warfare:
        return Warfare(id=id, **self.figures)


class RampartManned(Event[Warfare], name="warfare.rampart-manned"):
    rampart: Character

    def apply(self, war: Warfare) -> None:
        war.characters[self.rampart.id] = self.rampart
        war.rampart_id = self.rampart.id


class MapCompleted(Event[Warfare], name="warfare.map-completed"):
    gauntlet: bool = False
    bound: tuple[str, ...] = ()

    def apply(self, war: Warfare) -> None:
        war.mapped = True
        war.gauntlet = self.gauntlet
        war.bound = self.bound


class ObstaclePut(Event[Warfare], name="warfare.obstacle-put"):
    """One of those that the defender is allowed."""

    zone: Zone
    """With the new obstacle last."""

    def apply(self, war: Warfare) -> None:
        war.zones[self.zone.id] = self.zone
        war.obstacles_put += 1


class UnitsJoined(Event[Warfare], name="warfare.units-joined"):
    """They come under a force, which may be new: from an army, a stunt or another force."""

    force: Force
    units: tuple[Unit, ...]
    kinds: tuple[UnitType, ...] = ()
    """The figures of those that the battle has not seen yet."""
    stand_in: Character | None = None
    """Its commander, where that is nobody who was here already."""
    how: str = ""
    """Where the table ruled it: in words, between the commander's name and the units."""
    given_by: str = ""
    """The commander who had them until now."""

    def apply(self, war: Warfare) -> None:
        if self.stand_in:
            war.characters[self.stand_in.id] = self.stand_in
        war.forces[self.force.id] = self.force
        war.champions.pop(self.force.commander, None)
        war.kinds |= {kind.id: kind for kind in self.kinds}
        war.units |= {unit.id: unit for unit in self.units}


class ForceDisbanded(Event[Warfare], name="warfare.force-disbanded"):
    """During set-up. Its units are back in their armies, and its champions are free."""

    force: str

    def apply(self, war: Warfare) -> None:
        del war.forces[self.force]
        war.units = {id: unit for id, unit in war.units.items() if unit.force != self.force}
        war.champions = {who: force for who, force in war.champions.items() if force != self.force}


class ChampionAttached(Event[Warfare], name="warfare.champion-attached"):
    who: str
    force: str
    commander: str

    def apply(self, war: Warfare) -> None:
        war.champions[self.who] = self.force
        war.change(self.who, zone=war.characters[self.commander].zone)


class ChampionReleased(Event[Warfare], name="warfare.champion-released"):
    who: str

    def apply(self, war: Warfare) -> None:
        del war.champions[self.who]


class ForceMoved(Event[Warfare], name="warfare.force-moved"):
    force: str
    commander: str
    zone: str
    how: str = "marches to"
    """In words, between the commander's name and the zone's."""

    def apply(self, war: Warfare) -> None:
        war.change(self.commander, zone=self.zone)
        for champion in war.champions_of(war.forces[self.force]):
            war.change(champion.id, zone=self.zone)


class LongMoveMade(Event[Warfare], name="warfare.long-move-made"):
    """The force sets out on a move of more than one zone."""

    force: str

    def apply(self, war: Warfare) -> None:
        war.change_force(self.force, marched_in=war.exchange)


class ForceWithdrew(Event[Warfare], name="warfare.force-withdrew"):
    """It has marched off the map, from this zone."""

    force: str
    commander: str
    zone: str
    units: str
    """In words."""

    def apply(self, war: Warfare) -> None:
        war.change_force(self.force, left_by=self.zone)


class TurnEnded(Event[Warfare], name="warfare.turn-ended"):
    force: str

    def apply(self, war: Warfare) -> None:
        war.change_force(self.force, acted_in=war.exchange)


class AssaultDeclared(Event[Warfare], name="warfare.assault-declared"):
    assault: Assault
    commander: str
    target: str
    """The enemy commander, or the rampart."""

    def apply(self, war: Warfare) -> None:
        war.assault = self.assault
        if self.assault.manner is not Manner.OUTFLANK:
            war.toll = []


class TargetSwapped(Event[Warfare], name="warfare.target-swapped"):
    """By Band Together, one unit takes the strike that was meant for another."""

    spared: Unit
    exposed: Unit
    assault: Assault

    def apply(self, war: Warfare) -> None:
        war.assault = self.assault


class UnitLost(Event[Warfare], name="warfare.unit-lost"):
    unit: Unit
    commander: str

    def apply(self, war: Warfare) -> None:
        war.units[self.unit.id] = self.unit.but(lost=True)
        war.toll.append(self.unit.force)


class NoviceTookOver(Event[Warfare], name="warfare.novice-took-over"):
    force: str
    novice: Character

    def apply(self, war: Warfare) -> None:
        war.characters[self.novice.id] = self.novice
        war.change_force(self.force, commander=self.novice.id, post=Post.NOVICE)


class DecisionsLeft(Event[Warfare], name="warfare.decisions-left"):
    """All that are still to be made, the next first."""

    decisions: tuple[Decision, ...] = ()

    def apply(self, war: Warfare) -> None:
        war.decisions = self.decisions


class UnitsLeft(Event[Warfare], name="warfare.units-left"):
    """They are back in their armies, and are no casualties."""

    units: tuple[Unit, ...]
    commander: str

    def apply(self, war: Warfare) -> None:
        for unit in self.units:
            del war.units[unit.id]


class CommandTaken(Event[Warfare], name="warfare.command-taken"):
    """By the table's word, someone who is here leads a force in place of its commander."""

    force: str
    commander: str
    zone: str

    def apply(self, war: Warfare) -> None:
        war.champions.pop(self.commander, None)
        war.change(self.commander, zone=self.zone)
        war.change_force(
            self.force, commander=self.commander, post=Post.COMMANDER, detached_from=""
        )


class WarfareRuled(Event[Warfare], name="warfare.ruled"):
    """The table has changed a force, a unit or a kind of unit. Whatever is None stays as it is."""

    force: Force | None = None
    unit: Unit | None = None
    kind: UnitType | None = None

    def apply(self, war: Warfare) -> None:
        if self.force:
            war.forces[self.force.id] = self.force
        if self.unit:
            war.units[self.unit.id] = self.unit
        if self.kind:
            war.kinds[self.kind.id] = self.kind
