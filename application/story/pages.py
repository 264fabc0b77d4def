"""The page of anything with a name: its figures, and then what the log knows of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from warlog.application.journal.notes import notes_to
from warlog.application.story.past import deeds_data, deeds_section, deeds_to, session_sheet
from warlog.domain.core.english import listed
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.game import Game
from warlog.domain.model.story.subjects import IN_FIGHTS, Subject, SubjectKind
from warlog.domain.rules.story.subjects import keys_of, namesakes
from warlog.projections.accounts.deeds import Deed
from warlog.projections.audience import Audience
from warlog.projections.page import Block, Dim, Facts, Paragraph
from warlog.projections.sheets import story
from warlog.projections.sheets.made_up_foes import made_up_foe
from warlog.projections.sheets.notes import FiledNote, notes_section
from warlog.projections.sheets.subjects import sheet_of

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class SubjectPage:
    """As it stood at an entry, for one audience. `game` has already passed through their door."""

    def __init__(
        self, history: History, game: Game, subject: Subject, entry: int, audience: Audience
    ) -> None:
        self._history = history
        self._game = game
        self._subject = subject
        self._entry = entry
        self._audience = audience

    def blocks(self, typed: str = "") -> Iterator[Block]:
        """If what was `typed` is the whole name of something else too, the page ends with that."""
        yield from self.sheet()
        yield from story.related(self._game, self._subject)
        yield from notes_section(self._notes)
        yield from deeds_section(self._deeds())
        others = [each for each in namesakes(self._game, typed) if not self._is_the_same(each)]
        if others:
            pages = listed(f"`show {each.kind}:{each.id}`" for each in others)
            yield Paragraph(Dim(f"The same name also finds {pages}."))

    def data(self) -> dict[str, Any]:
        """What --json adds to the state."""
        figures = [each for each in self.sheet() if isinstance(each, Facts)]
        return {
            **self._subject._asdict(),
            "facts": dict(pair for facts in figures for pair in facts.pairs),
            "notes": [note.data(self._game) for note in self._notes],
            "deeds": deeds_data(self._deeds()),
        }

    @property
    def has_deeds(self) -> bool:
        """The Stronghold's would be the whole chronicle, and a session's are its recap."""
        return self._subject.kind not in (SubjectKind.STRONGHOLD, SubjectKind.SESSION)

    def _deeds(self) -> list[Deed]:
        if not self.has_deeds:
            return []
        return deeds_to(self._history, self._game, self._subject, self._entry, self._audience)

    def sheet(self) -> Iterable[Block]:
        """Its figures, under a heading."""
        game = self._game
        subject = self._subject
        if subject.kind is SubjectKind.SESSION:
            return session_sheet(self._history, int(subject.id), self._entry, self._audience)
        is_made_up = subject.kind is SubjectKind.FOE and subject.id not in game.book.all(StatBlock)
        stand = game.archive.last_stand(subject.id) if is_made_up else None
        return made_up_foe(stand) if stand else sheet_of(game, subject)

    @cached_property
    def _notes(self) -> list[FiledNote]:
        keys = keys_of(self._game, self._subject)
        notes = notes_to(self._history.journal, self._history.labels, self._entry, self._audience)
        return [note for note in notes if note.keys & keys]

    def _is_the_same(self, other: Subject) -> bool:
        """A person or a foe is also a fighter, while they are in the encounter."""
        kinds = {other.kind, self._subject.kind}
        is_one_kind = len(kinds) == 1 or kinds <= {SubjectKind.FIGHTER, *IN_FIGHTS}
        return other.id == self._subject.id and is_one_kind
