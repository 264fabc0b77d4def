"""Overcoming a scene, mission or campaign aspect."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.challenge.mechanics.aspects import (
    HARDER_BY,
    close_the_advantage_scene,
    difficulty_for,
    require_the_right_scene,
)
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.fate.actions.advantages import UsingSkill, best_skill
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.aspects import all_aspects, remove_aspect
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer

RIDDANCE = "riddance"
ASPECTS_OFFERED = 2


class RemoveAspect(
    Checking[ChallengeReferee],
    words="challenge remove",
    example="challenge remove setback --skill will",
):
    """Overcome a scene, mission or campaign aspect, against what it would take to make one."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "aspect skill who stunt mana helpful hindering dice")

    aspect: Annotated[str, Argument(Takes.ASPECT, "The aspect.")]
    skill: UsingSkill = None

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.acting
        aspect = find(self.aspect, all_aspects(referee), "aspect")
        if aspect.doom:
            raise Refused(f'"{aspect.name}" ends only when its last free invoke is spent.')
        if not _is_removable(referee, aspect, who):
            raise Refused(
                f'"{aspect.name}" is not a mission or campaign aspect, or one of this scene.'
            )
        require_the_right_scene(referee.fight, who, aspect.scope)
        skill = self.skill or best_skill(who)
        doing = f'tries to be rid of "{aspect.name}"'
        attempt = Attempt(who, skill)
        against = difficulty_for(referee, aspect.scope)
        about = (aspect.id, aspect.scope)
        open_check(referee, RIDDANCE, Action.OVERCOME, doing, attempt, against, self, about=about)
        return self.but(aspect=aspect.id, skill=skill)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        who = referee.acting
        hostile = [each for each in all_aspects(referee).values() if each.side is Side.AUTARCH]
        hostile = [each for each in hostile if not each.doom]
        removable = [each for each in hostile if _is_removable(referee, each, who)]
        if referee.fight.challenge_of(who):
            removable = [each for each in removable if each.scope is Scope.SCENE]
        for aspect in removable[:ASPECTS_OFFERED]:
            yield Offer(cls(aspect=aspect.id), f'{who.name} overcomes "{aspect.name}"', asks=True)


def resolve_removal(referee: ChallengeReferee, settled: Settled) -> None:
    """Success removes the aspect, if it is still there."""
    id, scope = settled.check.about
    aspect = all_aspects(referee).get(id)
    if settled.succeeded and aspect:
        remove_aspect(referee, aspect)
    close_the_advantage_scene(referee, referee[settled.check.actor.who], Scope(scope))


def _is_removable(referee: ChallengeReferee, aspect: Aspect, who: Character) -> bool:
    return aspect.scope in HARDER_BY and referee.within_reach(aspect, who)
