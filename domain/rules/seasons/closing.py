"""The last steps of a season: passing it, new trouble, and the turn of the calendar."""

from collections.abc import Iterator

from warlog.domain.model.campaign.calendar import LAST_SEASON, Season, Step
from warlog.domain.model.campaign.campaign import (
    CalendarTurned,
    MissionPlanned,
    PlanCleared,
    SeasonPassed,
)
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.treasury import TreasuryRestated
from warlog.domain.model.threats.autarch import Ending
from warlog.domain.rules.campaign.ending import judge_campaign
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.mission_types import FINALE_TITLE
from warlog.domain.rules.missions.pelakhar import pelakhar_may_leave
from warlog.domain.rules.seasons.opening import unanswered_plot
from warlog.domain.rules.threats.draw import check_for_threats, is_planned
from warlog.domain.rules.threats.effects import Lose, end_plot, end_threat, require_losable


def pass_season(game: Game, lose: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Returns the regions given up to a scheme that was to be faced."""
    world, campaign = game.world, game.campaign
    campaign.record(SeasonPassed())
    for threat in [each for each in world.autarch.threats.values() if is_planned(world, each)]:
        end_threat(game, threat, Ending.IGNORED, after_upkeep=True)
    plot = None if unanswered_plot(world) else world.autarch.plot
    require_losable(plot, lose)
    lost = end_plot(game, plot, Ending.IGNORED, lose) if plot else ()
    if campaign.plan:
        campaign.record(PlanCleared())
    campaign.reach(Step.AFTERMATH)
    judge_campaign(game)
    return lost


class PassSeason(GameCommand, words="season pass", example="season pass"):
    """Play no mission this season. A threat that was to be faced counts as ignored."""

    lose: Lose = ()

    def run(self, game: Game) -> "PassSeason":
        return self.but(lose=pass_season(game, self.lose))

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield Offer(cls(), "Play no mission, leaving the Autarch time to scheme")


class EndSeason(Rolling, GameCommand, words="season end", example="season end"):
    """Draw for new threats and move the calendar on. With no mission played, the season passes."""

    lose: Lose = ()

    def run(self, game: Game) -> "EndSeason":
        campaign, treasury = game.campaign, game.world.treasury
        lost: tuple[str, ...] = ()
        if campaign.step is Step.PREPARE:
            lost = pass_season(game, self.lose)
        else:
            require_losable(None, self.lose)
        if campaign.outcome is None and campaign.date == LAST_SEASON:
            judge_campaign(game)
        if campaign.outcome is None:
            check_for_threats(game)
            if campaign.date.season is Season.WINTER:
                pelakhar_may_leave(game.world)
            treasury.record(TreasuryRestated(windfall=treasury.windfall))
            campaign.record(CalendarTurned(date=campaign.date.next()))
            campaign.reach(Step.OPENING)
            if campaign.date == LAST_SEASON:
                campaign.record(
                    MissionPlanned(plan=MissionPlan(type=MissionType.FINALE), title=FINALE_TITLE)
                )
        return self.but(lose=lost)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        passing = game.campaign.step is Step.PREPARE
        yield Offer(cls(), "End the season with no mission" if passing else "Draw for new threats")
