"""A skirmish's own state, and the referee who decides when it is over."""

from __future__ import annotations

from warlog.domain.core.events import Event
from warlog.domain.encounters.skirmish import stunts
from warlog.domain.fate.events import AspectMade, FightOpened, Moved, Transformed
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.fate.setup.scenarios import scenario_of
from warlog.domain.fate.state import Fight
from warlog.domain.fate.stunts.in_force import by_initiative
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side, Skill, Track
from warlog.domain.rules.missions.end_encounter import conclude

ZONES, MOST_OBSTACLES = 10, 4
HERO_START = "Hero Start"


class Skirmish(Fight, kind="skirmish"):
    mapped: bool = True
    start: str = ""
    """The place of Hero Start, once the map is complete."""
    obstacle_cards: list[str] | None = None
    """The obstacles that were put on cards and are not yet laid, if they were declared first."""

    @property
    def unplaced(self) -> list[Character]:
        return [each for each in self.standing(Side.AUTARCH) if self.mapped and not each.zone]

    @property
    def ready(self) -> bool:
        laid = bool(self.start) or not self.mapped
        return laid and bool(self.standing(Side.AUTARCH)) and not self.unplaced


class SkirmishOpened(FightOpened[Skirmish], name="skirmish.opened"):
    mapped: bool = True

    def create(self, id: str) -> Skirmish:
        return Skirmish(id=id, **self.figures)


class ObstaclesDealt(Event[Skirmish], name="skirmish.obstacles-dealt"):
    left: tuple[str, ...]

    def apply(self, skirmish: Skirmish) -> None:
        skirmish.obstacle_cards = list(self.left)


class MapCompleted(Event[Skirmish], name="skirmish.map-completed"):
    start: str

    def apply(self, skirmish: Skirmish) -> None:
        skirmish.start = self.start


class SkirmishReferee(Referee[Skirmish]):
    def order(self) -> list[Character]:
        return by_initiative(self, Skill.SURVIVAL)

    def set_up_changed(self) -> None:
        if self.fight.ready:
            for hero in self.fight.standing(Side.STRONGHOLD):
                if self.fight.mapped and not hero.zone:
                    self.record(Moved(who=hero.id, zone=self.fight.start, placed=True))
            for who in self.fight.standing():
                stunts.conceal(self, who)
            self.begin_exchange()

    def judge(self) -> None:
        fight, scenario = self.fight, scenario_of(self)
        if self.paused():
            return
        fallen = [each for each in fight.fallen if not each.ours]
        chief = next(
            (each for each in fallen if scenario and each.block == scenario.decisive), None
        )
        if not fight.standing(Side.STRONGHOLD):
            conclude(self.game, False, "The last hero has fallen")
        elif chief and chief.block:
            conclude(self.game, True, f"{chief.name} has fallen")
        elif not fight.standing(Side.AUTARCH):
            conclude(self.game, True, "The last foe has fallen")

    def slowed_by(self, who: Character, zone: Zone) -> int:
        scenario = scenario_of(self) if zone.obstacles else None
        at_home = scenario and who.block and who.block == scenario.unhindered
        return sum(
            not (at_home and scenario and each == scenario.obstacle) for each in zone.obstacles
        )

    def taken_out(self, who: Character, track: Track | None) -> None:
        """A shapeshifter comes back, with only its mental wounds."""
        scenario = scenario_of(self)
        if (
            scenario
            and scenario.returns_as
            and who.block == scenario.cast[0].foe
            and track is Track.PHYSICAL
        ):
            [beast] = bring_in(self, Foe(name=scenario.returns_as), zone=who.zone)
            scars = tuple(mark for mark in who.marked if mark[0] is Track.MENTAL)
            kept = tuple((slot, text) for slot, text in who.of_the_mind if slot in beast.slots)
            self.record(Transformed(character=beast.but(marked=scars, consequences=kept)))
            for aspect in list(self.fight.aspects.values()):
                if aspect.on == who.id and aspect.name in dict(kept).values():
                    self.record(AspectMade(aspect=aspect.but(on=beast.id)))
