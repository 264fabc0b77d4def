"""The table's own words in the log."""

from typing import Annotated

from warlog.domain.campaign.campaign import NoteMade
from warlog.domain.commands import Argument, Command, Option, Switch
from warlog.domain.game import Game
from warlog.domain.names import match
from warlog.domain.values import Text


class Note(Command, words="note", example='note "The ferryman asked for no toll." --about echo'):
    """Write a line of the story into the log."""

    text: Annotated[Text, Argument("TEXT", "What to write.")]
    secret: Annotated[bool, Switch("Keep it from the players.")] = False
    about: Annotated[str | None, Option("NAME", "The hero, region or faction it concerns.")] = None

    def run(self, game: Game) -> "Note":
        about = self.about and match(self.about, game.world.names().items(), "hero or place")
        game.campaign.record(NoteMade(text=self.text, secret=self.secret, about=about or ""))
        return self.but(about=about)
