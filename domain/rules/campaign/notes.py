"""The table's own words in the log."""

from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.names import match
from warlog.domain.core.values import Text
from warlog.domain.model.campaign.campaign import NoteMade
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Secretive


class Note(Secretive, words="note", example='note "The ferryman asked for no toll." --about echo'):
    """Write a line of the story into the log."""

    text: Annotated[Text, Argument(Takes.TEXT, "What to write.")]
    about: Annotated[
        str | None,
        Option(Takes.NAME, "The hero, region or faction it concerns."),
    ] = None

    def run(self, game: Game) -> "Note":
        about = self.about
        if about:
            about = match(about, game.world.names().items(), "hero or place")
        game.campaign.record(NoteMade(text=self.text, secret=self.secret, about=about or ""))
        return self.but(about=about)
