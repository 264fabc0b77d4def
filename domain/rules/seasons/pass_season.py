"""Letting a season go by with no mission."""

from collections.abc import Iterator, Mapping
from typing import Any

from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.campaign.campaign import (
    PlanCleared,
    SeasonPassed,
)
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import Ending, Plot
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.ending import judge_campaign
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.seasons.gather import unanswered_plot
from warlog.domain.rules.threats.pending import is_planned
from warlog.domain.rules.threats.scheme_effects import (
    Lose,
    let_plot_land,
    losable,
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
    lost = let_plot_land(game, _planned_plot(world), lose)
    if campaign.plan:
        campaign.record(PlanCleared())
    campaign.reach(Step.AFTERMATH)
    judge_campaign(game)
    return lost


def _planned_plot(world: World) -> Plot | None:
    return None if unanswered_plot(world) else world.autarch.plot


class PassSeason(GameCommand, words="season pass", example="season pass"):
    """Play no mission this season. A threat that was to be faced counts as ignored."""

    lose: Lose = ()

    def run(self, game: Game) -> "PassSeason":
        return self.but(lose=pass_season(game, self.lose))

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return losable(game.world, _planned_plot(game.world)) if field == "lose" else None

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield Offer(cls(), "Play no mission, leaving the Autarch time to scheme", asks=True)
