"""What happens only in the challenge phase. Its other events are those of every Fate fight."""

from __future__ import annotations

from warlog.domain.core.events import Event
from warlog.domain.encounters.challenge.pieces import Ending, Scene
from warlog.domain.encounters.challenge.state import Challenge
from warlog.domain.fate.events import FightOpened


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
    """In words: `The moons are cleared`. With none it goes without saying."""

    def apply(self, challenge: Challenge) -> None:
        challenge.scenes[self.scene.id] = self.scene


class SceneNamed(Event[Challenge], name="challenge.scene-named"):
    scene: str
    was: str
    title: str

    def apply(self, challenge: Challenge) -> None:
        challenge.scenes[self.scene] = challenge.scenes[self.scene].but(title=self.title)
        challenge.titles[self.scene] = self.title


class SceneClosed(Event[Challenge], name="challenge.scene-closed"):
    scene: str
    ending: Ending

    def apply(self, challenge: Challenge) -> None:
        del challenge.scenes[self.scene]
        if self.ending is Ending.COMPLETED:
            challenge.completed += 1
        for who in challenge.in_zone(self.scene):
            challenge.change(who.id, zone="")


class SceneRuled(Event[Challenge], name="challenge.scene-ruled"):
    """The table has changed an open scene."""

    scene: Scene

    def apply(self, challenge: Challenge) -> None:
        challenge.scenes[self.scene.id] = self.scene
        challenge.titles[self.scene.id] = self.scene.title


class CompletedRuled(Event[Challenge], name="challenge.completed-ruled"):
    completed: int

    def apply(self, challenge: Challenge) -> None:
        challenge.completed = self.completed


class SetbackReworded(Event[Challenge], name="challenge.setback-reworded"):
    aspect: str
    was: str
    name: str

    def apply(self, challenge: Challenge) -> None:
        challenge.aspects[self.aspect] = challenge.aspects[self.aspect].but(name=self.name)
