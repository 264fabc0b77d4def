"""Letting a season go by with no mission."""

from collections.abc import Iterator

from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.campaign.campaign import (
    PlanCleared,
    SeasonPassed,
)
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import Ending
from warlog.domain.rules.campaign.ending import judge_campaign
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.seasons.gather import unanswered_plot
from warlog.domain.rules.threats.pending import is_planned
from warlog.domain.rules.threats.scheme_effects import (
    Lose,
    let_plot_land,
)
from warlog.domain.rules.threats.threat_effects import end_threat


def pass_season(game: Game, lose: tuple[str, ...] = ()) -> tuple[str, ...]:
    """What was to be faced counts as ignored. Returns the regions given up to a scheme."""
    world = game.world
    campaign = game.campaign
    campaign.record(SeasonPassed())
    for threat in list(world.autarch.threats.values()):
        if is_planned(world, threat):
            end_threat(game, threat, Ending.IGNORED, after_upkeep=True)
    planned_plot = None if unanswered_plot(world) else world.autarch.plot
    lost = let_plot_land(game, planned_plot, lose)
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
