"""The Stronghold's five aspects."""

from typing import Annotated

from warlog.domain.commands import Argument, Command
from warlog.domain.errors import Refused
from warlog.domain.game import Game
from warlog.domain.seasons.calendar import FIRST_SEASON, Season, Step
from warlog.domain.stronghold.stronghold import Theme, ThemeWorded
from warlog.domain.values import Name


class WordTheme(
    Command, words="aspect stronghold", example='aspect stronghold rule "Seven Voices"'
):
    """Word one of the Stronghold's five aspects. Rewording waits for Winter."""

    theme: Annotated[Theme, Argument("THEME", "Which of the five.")]
    text: Annotated[Name, Argument("TEXT", "The wording.")]

    def run(self, game: Game) -> None:
        campaign = game.campaign
        begun = (campaign.date, campaign.step) != (FIRST_SEASON, Step.OPENING)
        if (
            begun
            and self.theme in game.stronghold.aspects
            and campaign.date.season != Season.WINTER
        ):
            raise Refused("Once play has begun, a Stronghold aspect is reworded only in Winter.")
        game.stronghold.record(ThemeWorded(theme=self.theme, text=self.text))
