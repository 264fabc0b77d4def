"""Every way to win or lose."""

from warlog.domain.model.campaign.calendar import LAST_SEASON
from warlog.domain.model.campaign.campaign import Outcome, OutcomeReached
from warlog.domain.model.game import Game

AUTARCH_SLAIN = "The Autarch is slain"
AUTARCH_ASSASSINATED = "The Autarch is assassinated"


def judge_campaign(game: Game, winning_deed: str | None = None) -> None:
    """End the campaign if this season's mission, or the lack of one, has decided it."""
    campaign = game.campaign
    if winning_deed and campaign.capital_fallen:
        _end(game, Outcome.PYRRHIC_VICTORY, f"{winning_deed}, but the capital has fallen")
    elif winning_deed:
        _end(game, Outcome.VICTORY, winning_deed)
    elif campaign.capital_fallen:
        _end(game, Outcome.DEFEAT, "The capital has fallen")
    elif campaign.date == LAST_SEASON:
        _end(game, Outcome.DEFEAT, "The Autarch's wrath was not withstood")


def _end(game: Game, outcome: Outcome, cause: str) -> None:
    game.campaign.record(OutcomeReached(outcome=outcome, cause=cause))
