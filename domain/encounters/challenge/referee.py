"""The three exchanges of the challenge phase, its advances, and the hand-over to the conflict."""

from warlog.domain.core.names import match
from warlog.domain.encounters.challenge.events import SceneChanged, SceneClosed
from warlog.domain.encounters.challenge.pieces import Ending, Scene
from warlog.domain.encounters.challenge.state import EXCHANGES, Challenge
from warlog.domain.fate.aspects import make_aspect, remove_aspect
from warlog.domain.fate.events import Moved
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.turn_order import by_initiative
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Check
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.model.missions.mission import ChallengesPlayed
from warlog.domain.rules.figures.parsers import is_nothing
from warlog.domain.rules.missions.end_encounter import close, conclude

SETBACK_INVOKES = 2


class ChallengeReferee(Referee[Challenge]):
    """Each hero acts once in each exchange, in any order."""

    setback = ""
    """The Autarch player's words for what this command's failure leaves, if they gave any."""

    def find_place(self, typed: str) -> str:
        titles = [(each.id, each.title) for each in self.fight.scenes.values()]
        return match(typed, titles, "open scene")

    def set_up_changed(self) -> None:
        """There is no set-up, so a hero who has come only needs a turn."""
        for who in self.order():
            self.arrive(who, None)

    def put(self, who: Character, typed: str) -> None:
        """In a scene, or with `none` out of theirs."""
        if not is_nothing(typed):
            super().put(who, typed)
        elif who.zone:
            self.record(Moved(who=who.id, zone=""))

    def order(self) -> list[Character]:
        return by_initiative(self, skill="")

    def end_exchange(self) -> None:
        if self.fight.exchange < EXCHANGES:
            self.begin_exchange()
        else:
            self.finish()

    def judge(self) -> None:
        """A scene that loses its heroes is dropped, and a mission that loses them all fails."""
        for id in list(self.fight.scenes):
            if not self.fight.in_zone(id):
                self.close_scene(id, Ending.DROPPED)
        if not self.fight.standing():
            conclude(self.game, False, "No hero is left to go on")

    def after_check(self, settled: Settled) -> None:
        """Once anyone has acted in a scene, it is too late for a complication."""
        scene = self.fight.scene_of(self[settled.check.actor.who])
        if scene and scene.complicable:
            self.record(SceneChanged(scene=scene.but(complicable=False)))
        self._mark_advances(settled.check)

    def together(self, one: Character, other: Character) -> bool:
        """Only those in the same scene are."""
        return not other.out and bool(one.zone) and one.zone == other.zone

    def within_reach(self, aspect: Aspect, who: Character) -> bool:
        """A scene's aspect is only for those in it."""
        return aspect.scope is not Scope.SCENE or aspect.on == who.zone

    def why_not_pay_to_invoke(self, side: Side) -> str | None:
        if side is Side.AUTARCH:
            return "In the challenge phase, the Autarch's fate points are only for complications."
        return None

    def close_scene(self, id: str, ending: Ending) -> None:
        """Its aspects go with it."""
        for aspect in list(self.fight.aspects.values()):
            if aspect.scope is Scope.SCENE and aspect.on == id:
                remove_aspect(self, aspect)
        self.record(SceneClosed(scene=id, ending=ending))

    def fail_scene(self, scene: Scene) -> None:
        """It closes, and leaves the Autarch a mission aspect."""
        self.close_scene(scene.id, Ending.FAILED)
        name = self.setback or f"Setback at {scene.title}"
        make_aspect(self, name, Scope.MISSION, Side.AUTARCH, SETBACK_INVOKES)

    def finish(self) -> None:
        """End the phase. The mission keeps the party and the aspects, for its conflict."""
        fight = self.fight
        for id in list(fight.scenes):
            self.close_scene(id, Ending.DROPPED)
        close(self.game, None, "The challenge phase is over")
        if mission := self.game.world.mission:
            played = ChallengesPlayed(
                completed=fight.completed,
                party=tuple(fight.characters.values()),
                aspects=tuple(fight.aspects.values()),
            )
            mission.record(played)

    def _mark_advances(self, check: Check) -> None:
        """On a mission, a check above the hero's rank earns one, and so does a hindering aspect."""
        effort = check.actor
        hero = self.game.world.heroes.get(effort.who)
        if not (hero and self.fight.in_mission):
            return
        if check.opposition.rank > effort.rank:
            hero.mark_advance(Skill(effort.skill), "a hard check")
        if effort.hindered:
            hero.mark_advance(Skill(effort.skill), "a hindering aspect")
