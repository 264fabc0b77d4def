"""Every way to win or lose."""

from warlog.domain.model.campaign.calendar import LAST_SEASON
from warlog.domain.model.campaign.campaign import Outcome, OutcomeReached
from warlog.domain.model.game import Game


def judge_campaign(game: Game, winning_deed: str = "") -> None:
    """End the campaign if this season's mission, or the lack of one, has decided it."""
    campaign = game.campaign
    if winning_deed and campaign.capital_fallen:
        outcome, cause = Outcome.PYRRHIC_VICTORY, f"{winning_deed}, but the capital has fallen"
    elif winning_deed:
        outcome, cause = Outcome.VICTORY, winning_deed
    elif campaign.capital_fallen:
        outcome, cause = Outcome.DEFEAT, "The capital has fallen"
    elif campaign.date == LAST_SEASON:
        outcome, cause = Outcome.DEFEAT, "The Autarch's wrath was not withstood"
    else:
        return
    campaign.record(OutcomeReached(outcome=outcome, cause=cause))
