"""The notes of a line. They are read without folding it."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from warlog.application.journal.labels import Labels
from warlog.domain.model.campaign.campaign import NoteMade, NoteRevealed
from warlog.domain.model.entries import Header
from warlog.projections.audience import Audience
from warlog.projections.narration import Sentence, Weight
from warlog.projections.sheets.notes import FiledNote
from warlog.projections.wording.story import keys_in
from warlog.store.journal import Journal


def notes_to(journal: Journal, labels: Labels, entry: int, audience: Audience) -> list[FiledNote]:
    """The oldest first. Players have a secret that came out where it was told to them."""
    return notes_on(journal, labels, journal.back_from(entry), audience)


def notes_on(
    journal: Journal, labels: Labels, backwards: Iterable[int], audience: Audience
) -> list[FiledNote]:
    """The same, of a line that is given from its end. It is read no further than the first note."""
    notes: list[FiledNote] = []
    for header, event in _note_events(journal, backwards):
        note = _filed(labels, header, event)
        if not any(audience.sentences([note.sentence])):
            continue
        secret = _untold(notes, note.text) if isinstance(event, NoteRevealed) else None
        if secret is None:
            notes.append(note)
        else:
            notes[secret] = notes[secret]._replace(revealed=note.date)
    return notes


def _note_events(
    journal: Journal, backwards: Iterable[int]
) -> Iterator[tuple[Header, NoteMade | NoteRevealed]]:
    on_any_line = journal.holding(NoteMade, NoteRevealed)
    if not on_any_line:
        return
    first = min(on_any_line)
    since_the_first = takewhile(lambda number: number >= first, backwards)
    numbers = on_any_line.intersection(since_the_first)
    for header, events in journal.entries(sorted(numbers)):
        for _, _, event in events:
            if isinstance(event, NoteMade | NoteRevealed):
                yield header, event


def _filed(labels: Labels, header: Header, event: NoteMade | NoteRevealed) -> FiledNote:
    is_hidden = header.original in labels.hidden_notes
    secret = isinstance(event, NoteMade) and (event.secret or is_hidden)
    sentence = Sentence(event.text, Weight.NOTE, secret, topic=event.topic)
    keys = frozenset(keys_in(event))
    return FiledNote(header.number, header.moment.date, labels.session_of(header), sentence, keys)


def _untold(notes: list[FiledNote], text: str) -> int | None:
    """The place of the first secret that has these words."""
    return next((at for at, each in enumerate(notes) if each.is_untold and each.text == text), None)
