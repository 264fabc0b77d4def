"""What making and removing an aspect have in common: how hard it is, and in which scene."""

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.challenge.pieces import Ending
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.encounters.challenge.state import Challenge
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Scope

HARDER_BY = {Scope.SCENE: -2, Scope.MISSION: 0, Scope.CAMPAIGN: 2}
"""The scopes of the aspects that can be made or removed, each with its change to the difficulty."""


def difficulty_for(referee: ChallengeReferee, scope: Scope) -> int:
    """The longer an aspect lasts, the harder it is to make or to remove."""
    return referee.difficulty + HARDER_BY[scope]


def require_the_right_scene(challenge: Challenge, who: Character, scope: Scope) -> None:
    """A hero in no scene is taken to open an advantage scene of their own for the attempt."""
    if scope is Scope.SCENE and not challenge.scene_of(who):
        raise Refused(f"{who.name} is in no scene.")
    if scope is not Scope.SCENE and challenge.challenge_of(who):
        raise Refused(
            f"A {scope} aspect is the goal of an advantage scene, and {who.name} is in a challenge."
        )


def close_the_advantage_scene(referee: ChallengeReferee, who: Character, scope: Scope) -> None:
    """An attempt at a mission or campaign aspect closes the hero's scene, however it went."""
    scene = referee.fight.scene_of(who)
    if scene and scope is not Scope.SCENE:
        referee.close_scene(scene.id, Ending.DONE)
