"""The Autarch player's own words for the aspect that a hero's failure leaves."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Name
from warlog.domain.encounters.challenge.actions.advantage import ASPECT
from warlog.domain.encounters.challenge.actions.resolve import SCENE
from warlog.domain.encounters.challenge.events import SetbackReworded
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.fate.aspects import require_nameable
from warlog.domain.fate.checks.outcomes import settle
from warlog.domain.fate.commands import FightCommand
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Check, Outcome
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer


class WordSetback(
    FightCommand[ChallengeReferee],
    words="challenge setback",
    example='challenge setback "Soaked to the Skin"',
):
    """Word the aspect that a failure leaves the Autarch, as it arises or afterwards.

    A failing check that is open is settled with it. Otherwise the latest setback is reworded.
    """

    text: Annotated[Name, Argument(Takes.TEXT, "The aspect.")]
    aspect: Annotated[str | None, Option(Takes.ASPECT, "An earlier setback to reword.")] = None

    def run(self, referee: ChallengeReferee) -> Self:
        require_nameable(self.text)
        if not self.aspect and _leaves_a_setback(referee.fight.check):
            referee.setback = self.text
            settle(referee)
            return self
        setback = self._one_that_stands(referee)
        referee.record(SetbackReworded(aspect=setback.id, was=setback.name, name=self.text))
        return self.but(aspect=setback.id)

    def _one_that_stands(self, referee: ChallengeReferee) -> Aspect:
        setbacks = {id: each for id, each in referee.fight.aspects.items() if _is_a_setback(each)}
        if not setbacks:
            raise Refused("There is no setback to word. One comes of a check that fails.")
        if self.aspect:
            return find(self.aspect, setbacks, "setback")
        return list(setbacks.values())[-1]

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        if _leaves_a_setback(referee.fight.check):
            summary = "Settle the check, with the setback in the Autarch player's own words"
            yield Offer(cls(text="A Turn for the Worse"), summary, asks=True)


def _leaves_a_setback(check: Check | None) -> bool:
    """A campaign aspect that is lost waits for `aspect add` instead."""
    if check is None or check.outcome is not Outcome.FAIL:
        return False
    if check.purpose == ASPECT:
        _, scope, _ = check.about
        return scope != Scope.CAMPAIGN
    return check.purpose == SCENE


def _is_a_setback(aspect: Aspect) -> bool:
    return aspect.side is Side.AUTARCH and aspect.scope in (Scope.SCENE, Scope.MISSION)
