"""Notes as a page or a list shows them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from warlog.domain.core.english import listed
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.game import Game
from warlog.domain.model.story.subjects import Subject, without_links
from warlog.domain.rules.story.subjects import subject_at
from warlog.projections.narration import Sentence
from warlog.projections.page import Bad, Block, Heading, Paragraph, Table


class FiledNote(NamedTuple):
    """A note, with where it stands and what it is filed under."""

    entry: int
    date: Date
    session: int
    sentence: Sentence
    keys: frozenset[str]
    revealed: Date | None = None

    @property
    def text(self) -> str:
        return self.sentence.text

    @property
    def is_untold(self) -> bool:
        """Whether it is still a secret."""
        return self.sentence.secret and not self.revealed

    @property
    def shown(self) -> str:
        """For a reader, with a secret marked as one."""
        text = without_links(self.text)
        if self.revealed:
            return f"{text} (Revealed in {self.revealed.label}.)"
        return Bad(f"(secret) {text}") if self.is_untold else text

    def subjects(self, game: Game) -> list[Subject]:
        """Those that the reader may know of."""
        known = (subject_at(game, key) for key in sorted(self.keys))
        return list(dict.fromkeys(filter(None, known)))

    def data(self, game: Game) -> dict[str, Any]:
        return {
            "entry": self.entry,
            "season": str(self.date),
            "session": self.session or None,
            "text": without_links(self.text),
            "secret": self.is_untold,
            "about": [each.key for each in self.subjects(game)],
        }


def notes_section(notes: Iterable[FiledNote]) -> Iterator[Block]:
    """Nothing, if there are none."""
    if rows := [(f"#{each.entry}", each.date.label, each.shown) for each in notes]:
        yield Heading("Notes")
        yield Table((), rows)


def all_notes(game: Game, notes: Iterable[FiledNote]) -> Iterator[Block]:
    """Each with what it is about."""
    rows = [
        (
            f"#{note.entry}",
            note.date.label,
            listed(each.name for each in note.subjects(game)),
            note.shown,
        )
        for note in notes
    ]
    yield Heading("Notes", 1)
    yield Table(("Entry", "In", "About", "Note"), rows)
    if not rows:
        yield Paragraph("There are none yet. `note` writes one.")
