"""Starting the challenge phase: before a mission's conflict, or standing alone."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.challenge.events import ChallengeOpened
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.fate.checks.agenda import proceed
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.setup.start import Heroes, opening_figures
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.start_encounter import Start, open_encounter

HEROES_PER_AUTARCH_POINT = 2


class StartChallenge(Start, words="challenge start", example="challenge start"):
    """Begin the challenge phase, which comes before a mission's conflict."""

    conflict = Conflict.SKIRMISH
    for_any_conflict = True

    heroes: Heroes = ()
    before: Annotated[
        Conflict | None, Option(Takes.CONFLICT, "Whose skills one that stands alone draws on.")
    ] = None
    quick: Annotated[bool, Switch("Changes nothing: the phase has no set-up.")] = False

    @classmethod
    def place_in_next(cls) -> int:
        """It is offered before any conflict."""
        return -1

    @classmethod
    def why_not_start(cls, game: Game) -> str | None:
        mission = game.world.mission
        if mission and mission.completed is not None:
            return "The challenge phase has been played."
        return super().why_not_start(game)

    def run(self, game: Game) -> None:
        stakes = self.stakes(game)
        if game.world.mission and (self.heroes or self.before):
            raise Refused("The mission gives the party and the conflict.")
        if self.before:
            stakes = stakes.but(conflict=self.before)
        figures = opening_figures(game, stakes, self.heroes)
        figures["autarch_points"] = figures["party"] // HEROES_PER_AUTARCH_POINT
        open_encounter(game, ChallengeOpened(**figures))
        referee: ChallengeReferee = referee_of(game)
        referee.begin_exchange()
        proceed(referee)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield cls().offered(game, "the challenge phase")
