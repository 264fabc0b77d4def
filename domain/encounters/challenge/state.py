"""The phase's scenes, and the referee who marks advances and hands over to the conflict."""

from __future__ import annotations

from warlog.domain.core.events import Event
from warlog.domain.core.values import Choice, Value
from warlog.domain.fate.aspects import remove_aspect
from warlog.domain.fate.events import FightOpened
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.fate.stunts.in_force import by_initiative
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.missions.mission import ChallengesPlayed
from warlog.domain.rules.missions.end_encounter import close, conclude

EXCHANGES = 3


class Scene(Value):
    id: str
    title: str
    difficulty: int | None = None
    """None for an advantage scene."""
    skills: tuple[Skill, ...] = ()
    suns: int = 0
    moons: int = 0
    complicable: bool = False

    @property
    def is_challenge(self) -> bool:
        return self.difficulty is not None

    @property
    def opposition(self) -> int:
        return self.moons or self.difficulty or 0


class Ending(Choice):
    COMPLETED = "completed"
    FAILED = "failed"
    DROPPED = "dropped"
    DONE = "done"


class Challenge(Fight, kind="challenge"):
    scenes: dict[str, Scene] = {}
    titles: dict[str, str] = {}
    """Of every scene that has been opened."""
    completed: int = 0

    def place_name(self, id: str) -> str:
        return self.titles.get(id, id)


class ChallengeOpened(FightOpened[Challenge], name="challenge.opened"):
    def create(self, id: str) -> Challenge:
        return Challenge(id=id, **self.figures)


class SceneOpened(Event[Challenge], name="challenge.scene-opened"):
    scene: Scene
    heroes: tuple[str, ...]

    def apply(self, challenge: Challenge) -> None:
        challenge.scenes[self.scene.id] = self.scene
        challenge.titles[self.scene.id] = self.scene.title
        for id in self.heroes:
            challenge.change(id, zone=self.scene.id)


class SceneChanged(Event[Challenge], name="challenge.scene-changed"):
    scene: Scene
    how: str = ""

    def apply(self, challenge: Challenge) -> None:
        challenge.scenes[self.scene.id] = self.scene


class SceneClosed(Event[Challenge], name="challenge.scene-closed"):
    scene: str
    ending: Ending

    def apply(self, challenge: Challenge) -> None:
        del challenge.scenes[self.scene]
        challenge.completed += self.ending is Ending.COMPLETED
        for who in challenge.in_zone(self.scene):
            challenge.change(who.id, zone="")


class ChallengeReferee(Referee[Challenge]):
    def order(self) -> list[Character]:
        return by_initiative(self, skill="")

    def scene_of(self, who: Character) -> Scene | None:
        return self.fight.scenes.get(who.zone)

    def close_scene(self, id: str, ending: Ending) -> None:
        for aspect in [
            a for a in self.fight.aspects.values() if (a.scope, a.on) == (Scope.SCENE, id)
        ]:
            remove_aspect(self, aspect)
        self.record(SceneClosed(scene=id, ending=ending))

    def finish(self) -> None:
        for id in list(self.fight.scenes):
            self.close_scene(id, Ending.DROPPED)
        fight, mission = self.fight, self.game.world.mission
        close(self.game, None, "The challenge phase is over")
        if mission:
            party, aspects = tuple(fight.characters.values()), tuple(fight.aspects.values())
            mission.record(
                ChallengesPlayed(completed=fight.completed, party=party, aspects=aspects)
            )

    def end_exchange(self) -> None:
        if self.fight.exchange < EXCHANGES:
            self.begin_exchange()
        else:
            self.finish()

    def judge(self) -> None:
        for id in [id for id in self.fight.scenes if not self.fight.in_zone(id)]:
            self.close_scene(id, Ending.DROPPED)
        if not self.fight.standing():
            conclude(self.game, False, "No hero is left to go on")

    def settled(self, settled: Settled) -> None:
        effort = settled.check.actor
        scene = self.scene_of(self[effort.who])
        if scene and scene.complicable:
            self.record(SceneChanged(scene=scene.but(complicable=False)))
        if self.fight.in_mission and (hero := self.game.world.heroes.get(effort.who)):
            if settled.check.opposition.rank > effort.rank:
                hero.mark_advance(Skill(effort.skill), "a hard check")
            if effort.hindered:
                hero.mark_advance(Skill(effort.skill), "a hindering aspect")

    def together(self, one: Character, other: Character) -> bool:
        return not other.out and bool(one.zone) and one.zone == other.zone

    def within_reach(self, aspect: Aspect, who: Character) -> bool:
        return aspect.scope is not Scope.SCENE or aspect.on == who.zone
