"""The table's own words in the log."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.values import Text
from warlog.domain.model.campaign.campaign import NoteMade
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Secretive
from warlog.domain.rules.story.about import (
    About,
    likely_subjects,
    must_be_secret,
    subjects_linked,
    subjects_named,
    touch_threads,
)


class Note(Secretive, words="note", example='note "The ferryman asked for no toll." --about echo'):
    """Write a line of the story into the log, and onto the page of all that it is about.

    [[Name]] in the text counts as --about. A note about something secret is secret too.
    """

    open_to = Opening(Giver.ANY_PLAYER, "text about secret")

    text: Annotated[Text, Argument(Takes.TEXT, "What to write. [[Name]] makes a link.")]
    about: About = None

    def run(self, game: Game) -> Self:
        named = subjects_named(game, self.about)
        subjects = list(dict.fromkeys([*named, *subjects_linked(game, self.text)]))
        secret = must_be_secret(game, subjects) or self.secret
        keys = [each.key for each in subjects]
        first, *others = keys or [""]
        game.campaign.record(
            NoteMade(text=self.text, secret=secret, about=first, also_about=tuple(others))
        )
        touch_threads(game, keys, secret=secret)
        return self.but(about=tuple(each.key for each in named) or None, secret=secret)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return likely_subjects(game, given) if field == "about" else None
