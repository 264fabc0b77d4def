"""How warlog plays the challenge phase: a scene for each hero, and then aspects for the mission."""

from dataclasses import replace
from typing import Any

from warlog.domain.encounters.challenge.actions.advantage import Lasting, MakeAspect
from warlog.domain.encounters.challenge.actions.complicate import Complicate
from warlog.domain.encounters.challenge.actions.resolve import SCENE, Resolve
from warlog.domain.encounters.challenge.actions.scenes import Join, OpenScene
from warlog.domain.encounters.challenge.actions.shared import Pass
from warlog.domain.encounters.challenge.mechanics.aspects import difficulty_for
from warlog.domain.encounters.challenge.pieces import Scene
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.encounters.challenge.state import EXCHANGES, Challenge
from warlog.domain.fate.actions.advantages import best_skill
from warlog.domain.fate.actions.invokes import INVOKE
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tactics.shared import fight_tactics
from warlog.domain.fate.tactics.sways import best_sway, worth_of
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.checks import Check
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command

SAFE_LEAD = 0
"""A hero who is this far ahead of a scene takes it on with no more preparing."""
HOPELESS_LEAD = -4
"""At this, a scene is better dropped than failed."""
WORTH_OF_A_SCENE = 9
WORTH_OF_A_STRESS_CARD = 1


def take_turn(referee: ChallengeReferee) -> Command:
    """Scenes come first, since each that the party falls short arms the Autarch."""
    who = referee.acting
    fight = referee.fight
    if scene := fight.challenge_of(who):
        return _work_on(referee, who, scene)
    if fight.completed < fight.wanted:
        challenges = [each for each in fight.scenes.values() if each.is_challenge]
        for scene in challenges:
            if _is_needed_in(fight, who, scene):
                return Join(scene=scene.id)
        if fight.completed + len(challenges) < fight.wanted:
            return OpenScene()
    if _is_likely_to_make(referee, who, Scope.MISSION):
        return MakeAspect(text=f"{who.name} Is Ready", scope=Lasting.MISSION)
    return Pass()


def worth(referee: Referee[Any], check: Check, margin: int) -> float:
    """A tie overcomes a scene too, for a stress card."""
    if check.purpose != SCENE:
        return worth_of(referee, check, margin)
    if margin == 0:
        return WORTH_OF_A_SCENE - WORTH_OF_A_STRESS_CARD
    return WORTH_OF_A_SCENE if margin > 0 else 0


def interject(game: Game, fight: Challenge, side: Side, thrifty: bool) -> Command | None:
    """The Autarch's fate points are for complications, so she sways only with free invokes."""
    is_autarch = side is Side.AUTARCH
    if fight.check:
        return best_sway(referee_of(game), side, worth, thrifty=thrifty, may_pay=not is_autarch)
    return _complication(fight) if is_autarch else None


def _work_on(referee: ChallengeReferee, who: Character, scene: Scene) -> Command:
    lead = _lead(referee.fight, who, scene)
    has_time = _turns_to_spare(referee.fight, scene) > 0
    if lead < SAFE_LEAD and has_time and _is_likely_to_make(referee, who, Scope.SCENE):
        return MakeAspect(text=f"A Way Through {scene.title}", scope=Lasting.SCENE)
    is_too_late = _turns_to_spare(referee.fight, scene) < 0
    if is_too_late or (lead <= HOPELESS_LEAD and not has_time):
        return Pass()
    return Resolve()


def _is_needed_in(fight: Challenge, who: Character, scene: Scene) -> bool:
    """They can carry it, and do better than those in it or act when those no longer can."""
    present = fight.in_zone(scene.id)
    is_better = all(_rank_in(scene, who) > _rank_in(scene, each) for each in present)
    is_last_chance = fight.exchange >= EXCHANGES
    return (is_better or is_last_chance) and _lead(fight, who, scene) >= SAFE_LEAD


def _lead(fight: Challenge, who: Character, scene: Scene) -> int:
    """Over the scene's next check, with the free invokes that have been made there."""
    made = [each for each in fight.aspects.values() if each.on == scene.id]
    invokes = sum(each.invokes for each in made if each.side is who.side)
    return _rank_in(scene, who) + INVOKE * invokes - scene.opposition


def _rank_in(scene: Scene, who: Character) -> int:
    return max(map(who.rank, scene.skills))


def _turns_to_spare(fight: Challenge, scene: Scene) -> int:
    """Those left to whoever is acting, beyond one for the scene and one for any moons."""
    later_turns = max(0, EXCHANGES - fight.exchange)
    return later_turns - 1 if scene.moons else later_turns


def _is_likely_to_make(referee: ChallengeReferee, who: Character, scope: Scope) -> bool:
    """A failure would hand the aspect to the Autarch."""
    return who.rank(best_skill(who)) >= difficulty_for(referee, scope)


def _complication(fight: Challenge) -> Command | None:
    """At the first chance, since the points that she keeps are lost when the phase ends."""
    if fight.busy or not (fight.autarch_points and fight.actor):
        return None
    scene = fight.challenge_of(fight.characters[fight.actor])
    return Complicate(who=fight.actor) if scene and scene.complicable else None


TACTICS = replace(fight_tactics(take_turn), interject=interject)
