"""The Stronghold's five aspects."""

from typing import Annotated

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.model.campaign.calendar import FIRST_SEASON, Season, Step
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.stronghold import Theme, ThemeWorded
from warlog.domain.rules.commands import GameCommand


class WordTheme(
    GameCommand, words="aspect stronghold", example='aspect stronghold rule "Seven Voices"'
):
    """Word one of the Stronghold's five aspects. Rewording waits for Winter."""

    open_to = Opening(Giver.ANY_PLAYER, "theme text")

    theme: Annotated[Theme, Argument(Takes.VALUE, "Which of the five.", metavar="THEME")]
    text: Annotated[Name, Argument(Takes.TEXT, "The wording.")]

    def run(self, game: Game) -> None:
        campaign = game.campaign
        has_begun = campaign.date != FIRST_SEASON or campaign.step is not Step.OPENING
        is_rewording = self.theme in game.stronghold.aspects
        if has_begun and is_rewording and campaign.date.season is not Season.WINTER:
            raise Refused("Once play has begun, a Stronghold aspect is reworded only in Winter.")
        game.stronghold.record(ThemeWorded(theme=self.theme, text=self.text))
