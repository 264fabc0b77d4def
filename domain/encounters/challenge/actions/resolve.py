"""Taking on a challenge scene."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Giver, Opening, Option, Takes
from warlog.domain.core.english import either, signed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.challenge.actions.scenes import OpenScene
from warlog.domain.encounters.challenge.events import SceneChanged
from warlog.domain.encounters.challenge.pieces import Ending
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.checks.suns_and_moons import deal_sun_stress, taking_on
from warlog.domain.fate.handlers import Settled
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

SCENE = "scene"


class Resolve(
    Checking[ChallengeReferee], words="challenge resolve", example="challenge resolve --ok"
):
    """Try to resolve the hero's challenge scene: its moons first, then its difficulty."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "skill who stunt mana helpful hindering dice")

    skill: Annotated[Skill | None, Option(Takes.SKILL, "By default, the best allowed.")] = None

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.acting
        scene = referee.fight.challenge_of(who)
        if scene is None:
            raise Refused(f"{who.name} is in no challenge scene.", instead=OpenScene())
        skill = self.skill or max(scene.skills, key=who.rank)
        if skill not in scene.skills:
            raise Refused(f"{scene.title} takes {either(each.label for each in scene.skills)}.")
        doing = taking_on(scene.title, scene.moons)
        attempt = Attempt(who, skill)
        against = scene.opposition
        about = (scene.id,)
        open_check(referee, SCENE, Action.OVERCOME, doing, attempt, against, self, about=about)
        return self.but(skill=skill)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        who = referee.acting
        if scene := referee.fight.challenge_of(who):
            skill = max(scene.skills, key=who.rank)
            terms = f"{skill.label} {signed(who.rank(skill))} against {scene.opposition}"
            yield Offer(cls(skill=skill), f"{who.name} takes on {scene.title}: {terms}")


def resolve_scene(referee: ChallengeReferee, settled: Settled) -> None:
    """Failure closes it with a setback. Success clears the moons, or else completes it."""
    [id] = settled.check.about
    scene = referee.fight.scenes[id]
    present = referee.fight.in_zone(id)
    if not settled.succeeded:
        referee.fail_scene(scene)
    elif scene.moons:
        referee.record(SceneChanged(scene=scene.but(moons=0), how="The moons are cleared"))
    else:
        referee.close_scene(id, Ending.COMPLETED)
    deal_sun_stress(referee, settled.check.actor.who, scene.suns, present)
