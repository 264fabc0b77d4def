"""Starting and ending the challenge phase, and what it allows."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.commands import Offer, Option, Switch
from warlog.domain.encounters.challenge import aspects, scenes
from warlog.domain.encounters.challenge.challenge import (
    EXCHANGES,
    Challenge,
    ChallengeOpened,
    ChallengeReferee,
)
from warlog.domain.encounters.lifecycle import Rules, Start, conclude, open_encounter
from warlog.domain.errors import Refused
from warlog.domain.fate import turns
from warlog.domain.fate.allowing import STUNT_COMMANDS, Commands, allowed
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.opening import Heroes, fight_result, opening_figures
from warlog.domain.fate.proceeding import proceed, waiting_for
from warlog.domain.fate.terms import Conflict
from warlog.domain.game import Game


class StartChallenge(Start, words="challenge start", example="challenge start"):
    """Begin the challenge phase, which comes before a mission's conflict."""

    conflict = Conflict.SKIRMISH
    for_any_conflict = True

    heroes: Heroes = ()
    before: Annotated[
        Conflict | None, Option("CONFLICT", "Whose skills one that stands alone draws on.")
    ] = None
    quick: Annotated[bool, Switch("Changes nothing: the phase has no set-up.")] = False

    @classmethod
    def place_in_next(cls) -> int:
        return -1

    @classmethod
    def bar(cls, game: Game) -> str | None:
        played = game.world.mission and game.world.mission.completed is not None
        return "The challenge phase has been played." if played else super().bar(game)

    def run(self, game: Game) -> None:
        stakes = self.stakes(game)
        if game.world.mission and (self.heroes or self.before):
            raise Refused("The mission gives the party and the conflict.")
        figures = opening_figures(
            game, stakes.but(conflict=self.before or stakes.conflict), self.heroes
        )
        open_encounter(game, ChallengeOpened(**figures | {"autarch_points": figures["party"] // 2}))
        referee = ChallengeReferee.of(game)
        referee.begin_exchange()
        proceed(referee)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield cls().offered(game, "the challenge phase")


class Pass(turns.Pass, words="challenge pass", example="challenge pass"):
    pass


class Concede(FightCommand, words="challenge concede", example="challenge concede"):
    """The party gives up, and the mission fails."""

    def play(self, referee: ChallengeReferee) -> None:
        conclude(referee.game, False, "The heroes turn back")

    @classmethod
    def options(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        yield Offer(cls(), "The heroes give up the mission")


class EndChallenge(FightCommand, words="challenge end", example="challenge end"):
    """Pass every turn that is left, and go on to the conflict. Open scenes are dropped."""

    def play(self, referee: ChallengeReferee) -> None:
        referee.finish()

    @classmethod
    def options(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        yield Offer(cls(), "Go straight on to the conflict")


_PLAY: Commands = (
    *(scenes.Resolve, scenes.OpenScene, scenes.Join, scenes.Leave, scenes.Complicate),
    *(aspects.MakeAspect, aspects.RemoveAspect),
    *STUNT_COMMANDS,
    Pass,
)


def allows(challenge: Challenge) -> Commands:
    return allowed(challenge, play=_PLAY, concede=Concede, end=EndChallenge)


def due(challenge: Challenge) -> str:
    names = [challenge.characters[id].name for id in (challenge.actor, *challenge.waiting) if id]
    turn = f"Exchange {challenge.exchange} of {EXCHANGES}. Still to act: {', '.join(names)}."
    return waiting_for(challenge) or turn


RULES = Rules(StartChallenge, allows, due, fight_result)
