"""What can happen in warfare, beyond what can in any Fate fight."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.warfare.forces import Assault, Decision, Force, Manner, Post, Unit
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
        war.characters[self.rampart.id], war.rampart_id = self.rampart, self.rampart.id


class MapCompleted(Event[Warfare], name="warfare.map-completed"):
    gauntlet: bool = False
    bound: tuple[str, ...] = ()

    def apply(self, war: Warfare) -> None:
        war.mapped, war.gauntlet, war.bound = True, self.gauntlet, self.bound


class ObstaclePut(Event[Warfare], name="warfare.obstacle-put"):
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
        war.champions = {id: each for id, each in war.champions.items() if each != self.force}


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

    def apply(self, war: Warfare) -> None:
        for who in (war.characters[self.commander], *war.champions_of(war.forces[self.force])):
            war.change(who.id, zone=self.zone)


class LongMoveMade(Event[Warfare], name="warfare.long-move-made"):
    force: str

    def apply(self, war: Warfare) -> None:
        war.alter(self.force, marched_in=war.exchange)


class ForceWithdrew(Event[Warfare], name="warfare.force-withdrew"):
    force: str
    commander: str
    zone: str
    units: str
    """In words."""

    def apply(self, war: Warfare) -> None:
        war.alter(self.force, left_by=self.zone)


class TurnEnded(Event[Warfare], name="warfare.turn-ended"):
    force: str

    def apply(self, war: Warfare) -> None:
        war.alter(self.force, acted_in=war.exchange)


class AssaultDeclared(Event[Warfare], name="warfare.assault-declared"):
    assault: Assault
    commander: str
    target: str
    """The enemy commander, or the rampart."""

    def apply(self, war: Warfare) -> None:
        war.assault = self.assault
        war.toll = war.toll if self.assault.manner is Manner.OUTFLANK else []


class TargetSwapped(Event[Warfare], name="warfare.target-swapped"):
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
        war.alter(self.force, commander=self.novice.id, post=Post.NOVICE)


class DecisionsLeft(Event[Warfare], name="warfare.decisions-left"):
    decisions: tuple[Decision, ...] = ()

    def apply(self, war: Warfare) -> None:
        war.decisions = self.decisions
