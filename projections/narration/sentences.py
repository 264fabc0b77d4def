"""One sentence of narration, and how much it matters."""

from enum import StrEnum
from typing import NamedTuple


class Weight(StrEnum):
    """How much a sentence matters, which decides where it appears."""

    HEADLINE = "headline"
    """A turn in the campaign's fortunes. A recap repeats it."""
    STORY = "story"
    DETAIL = "detail"
    """Arithmetic and bookkeeping. The log has it, and the chronicle leaves it out."""
    NOTE = "note"
    """The table's own words."""


class Sentence(NamedTuple):
    """Plain text, with what a reader's view needs to know of it."""

    text: str
    weight: Weight = Weight.STORY
    secret: bool = False
    warns: bool = False
    topic: str = ""
    """The stored name of the event that it tells. The players' view goes by this."""
    disguised: str = ""
    """The players' version, if the text tells of someone whom they know only by an alias."""

    @property
    def is_note(self) -> bool:
        return self.weight is Weight.NOTE

    @property
    def marked(self) -> str:
        """Its text, flagged if it is a part of the story that the players have not been told."""
        is_of_the_story = self.is_note or self.topic.startswith(("person.", "thread."))
        return f"(secret) {self.text}" if self.secret and is_of_the_story else self.text


def headline(text: str) -> Sentence:
    """For the recap too."""
    return Sentence(text, Weight.HEADLINE)


def detail(text: str) -> Sentence:
    """For the log, and not for the chronicle."""
    return Sentence(text, Weight.DETAIL)


def secret(text: str, weight: Weight = Weight.DETAIL) -> Sentence:
    """For the game master alone."""
    return Sentence(text, weight, secret=True)
