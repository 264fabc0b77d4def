"""`forecast`: can we do this, and what will it cost?"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator, Field

from warlog.application.journal.when import entry_at
from warlog.application.requests import At, For, Query
from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import whole_number
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.game import Game
from warlog.projections.audience import Audience
from warlog.projections.page import Page

if TYPE_CHECKING:
    from warlog.application.journal.history import History

USUAL_RUNS = 50
"""They give an error of about 7 points."""
MOST_RUNS = 5000

Runs = Annotated[int, Field(ge=1, le=MOST_RUNS), BeforeValidator(whole_number)]


class Forecast(Query, words="forecast", example="forecast conquest maplewood --runs 4"):
    """Play a mission many times over, for its chance and its cost. Nothing is kept.

    With no mission named, it is the running encounter and the rest of its mission, or else the
    mission that is planned. warlog plays both sides, with throwaway dice.
    """

    open_to = Opening(Giver.ANY_PLAYER, "type target party runs at audience")

    type: Annotated[MissionType | None, Argument(Takes.VALUE, "Of a mission.", "TYPE")] = None
    target: Annotated[str, Argument(Takes.TARGET, "As for `mission plan`.")] = ""
    party: Annotated[
        tuple[str, ...], Option(Takes.HERO, "By default, the best suited.", "HERO,...", commas=True)
    ] = ()
    runs: Annotated[Runs, Option(Takes.NUMBER, f"{USUAL_RUNS} by default.")] = USUAL_RUNS
    at: At = None
    audience: For = Audience.GM

    @classmethod
    def choices(
        cls, field: str, game: Game, given: Mapping[str, Any], history: History
    ) -> Mapping[str, str] | None:
        # Imported here, so that this command's help need not load the rules.
        from warlog.domain.rules.missions.planning import targets_by_name

        if field != "target":
            return None
        return targets_by_name(game, [given["type"]]) if "type" in given else {}

    def answer(self, history: History) -> Page:
        # Imported here, so that this command's help need not load the rules.
        from warlog.application.forecast import workers
        from warlog.domain.trials import saved
        from warlog.projections.odds.forecast import forecast_page

        game = self._outset(history.game(entry_at(history, self.at, self.audience)))
        seeds = range(-1, -1 - self.runs, -1)
        job = workers.Job(saved(game.world), self.audience is Audience.PLAYERS, seeds)
        trials = workers.run(job, history.watching)
        return forecast_page(self.audience.world(game.world), trials)

    def _outset(self, game: Game) -> Game:
        from warlog.application.forecast.outset import as_it_stands, setting_out

        world = game.world
        if world.campaign.outcome:
            raise Refused("The campaign has ended.")
        copy = as_it_stands(game, for_players=self.audience is Audience.PLAYERS)
        if self.type or self.party or not (world.mission or world.encounter):
            return setting_out(copy, self.type, self.target, self.party)
        if not world.mission and world.encounter and world.encounter.kind == "challenge":
            raise Refused("A challenge phase that stands alone has no winner to forecast.")
        return copy


COMMANDS = (Forecast,)
