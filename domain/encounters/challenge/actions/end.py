"""Ending the challenge phase before its last exchange is played out."""

from collections.abc import Iterator

from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.end_encounter import conclude


class Concede(NewAction[ChallengeReferee], words="challenge concede", example="challenge concede"):
    """The party gives up, and the mission fails."""

    def run(self, referee: ChallengeReferee) -> None:
        conclude(referee.game, False, "The heroes turn back")

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        yield Offer(cls(), "The heroes give up the mission", asks=True)


class EndChallenge(NewAction[ChallengeReferee], words="challenge end", example="challenge end"):
    """Pass every turn that is left, and go on to the conflict. Open scenes are dropped."""

    def run(self, referee: ChallengeReferee) -> None:
        referee.finish()

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        yield Offer(cls(), "Go straight on to the conflict", asks=True)
