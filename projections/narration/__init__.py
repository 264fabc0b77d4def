"""An entry told in the game's words. Each event has its wording, declared with `@narrates`."""

from warlog.projections.narration.entries import (
    NarratedEntry,
    narrate,
    narrate_unfinished,
    sentences_of,
    wording_of,
)
from warlog.projections.narration.figure_change import FigureChange
from warlog.projections.narration.sentences import Sentence, Weight, detail, headline, secret
from warlog.projections.narration.wordings import Narration, Narrator, Sentences, Wordings

__all__ = [
    "FigureChange",
    "NarratedEntry",
    "Narration",
    "Narrator",
    "Sentence",
    "Sentences",
    "Weight",
    "Wordings",
    "detail",
    "headline",
    "narrate",
    "narrate_unfinished",
    "secret",
    "sentences_of",
    "wording_of",
]
