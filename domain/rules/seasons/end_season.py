"""Ending a season: the draws for new threats, and the turn of the calendar."""

from collections.abc import Iterator, Mapping
from typing import Any

from warlog.domain.model.campaign.calendar import LAST_SEASON, Season, Step
from warlog.domain.model.campaign.campaign import (
    CalendarTurned,
    MissionPlanned,
)
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.treasury import TreasuryRestated
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.ending import judge_campaign
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.briefs import FINALE_TITLE
from warlog.domain.rules.missions.pelakhar import pelakhar_may_leave
from warlog.domain.rules.seasons.pass_season import PassSeason, pass_season
from warlog.domain.rules.threats.draw import check_for_threats
from warlog.domain.rules.threats.scheme_effects import Lose, require_losable


class EndSeason(Rolling, GameCommand, words="season end", example="season end"):
    """Draw for new threats and move the calendar on. With no mission played, the season passes."""

    lose: Lose = ()

    def run(self, game: Game) -> "EndSeason":
        campaign = game.campaign
        lost: tuple[str, ...] = ()
        if campaign.step is Step.PREPARE:
            lost = pass_season(game, self.lose)
        else:
            require_losable(None, self.lose)
        if campaign.outcome is None and campaign.date == LAST_SEASON:
            judge_campaign(game)
        if campaign.outcome is None:
            check_for_threats(game)
            _turn_the_calendar(game.world)
        return self.but(lose=lost)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if game.campaign.step is Step.PREPARE:
            return PassSeason.choices(field, game, given)
        return {} if field == "lose" else None

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        if game.campaign.step is Step.PREPARE:
            yield Offer(cls(), "End the season with no mission", asks=True)
        else:
            yield Offer(cls(), "End the season, and draw for new threats")


def _turn_the_calendar(world: World) -> None:
    campaign = world.campaign
    if campaign.date.season is Season.WINTER:
        pelakhar_may_leave(world)
    world.treasury.record(TreasuryRestated(windfall=world.treasury.windfall))
    campaign.record(CalendarTurned(date=campaign.date.next()))
    campaign.reach(Step.OPENING)
    if campaign.date == LAST_SEASON:
        finale = MissionPlan(type=MissionType.FINALE)
        campaign.record(MissionPlanned(plan=finale, title=FINALE_TITLE))
