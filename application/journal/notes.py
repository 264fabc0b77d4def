"""The notes of a line. They are read without folding it."""

from collections.abc import Iterable, Iterator

from warlog.application.journal.labels import Labels
from warlog.application.journal.line import Line
from warlog.domain.model.campaign.campaign import NoteMade, NoteRevealed
from warlog.domain.model.entries import Header
from warlog.projections.audience import Audience
from warlog.projections.narration import Sentence, Weight
from warlog.projections.sheets.notes import FiledNote
from warlog.projections.wording.story import keys_in
from warlog.store.journal import Journal


def notes_to(journal: Journal, labels: Labels, entry: int, audience: Audience) -> list[FiledNote]:
    """The oldest first. Players have a secret that came out where it was told to them."""
    line = Line(journal, entry)
    on_the_line = (each for each in holding_notes(journal) if each in line)
    return notes_in(journal, labels, on_the_line, audience)


def holding_notes(journal: Journal) -> set[int]:
    """The entries, on any line, that make or reveal one."""
    return journal.holding(NoteMade, NoteRevealed)


def notes_in(
    journal: Journal, labels: Labels, entries: Iterable[int], audience: Audience
) -> list[FiledNote]:
    """As `notes_to`, given all the entries of a line that hold one."""
    notes: list[FiledNote] = []
    for note in as_written(journal, labels, entries):
        if not any(audience.sentences([note.sentence])):
            continue
        is_a_reveal = note.sentence.topic == NoteRevealed.topic
        secret = _untold(notes, note.text) if is_a_reveal else None
        if secret is None:
            notes.append(note)
        else:
            notes[secret] = notes[secret]._replace(revealed=note.date)
    return notes


def as_written(journal: Journal, labels: Labels, entries: Iterable[int]) -> Iterator[FiledNote]:
    """Every note and every reveal in these entries, secret or not, the oldest first."""
    for header, events in journal.entries(sorted(entries)):
        for _, _, event in events:
            if isinstance(event, NoteMade | NoteRevealed):
                yield _filed(labels, header, event)


def _filed(labels: Labels, header: Header, event: NoteMade | NoteRevealed) -> FiledNote:
    is_hidden = header.original in labels.hidden_notes
    secret = isinstance(event, NoteMade) and (event.secret or is_hidden)
    sentence = Sentence(event.text, Weight.NOTE, secret, topic=event.topic)
    keys = frozenset(keys_in(event))
    return FiledNote(header.number, header.moment.date, labels.session_of(header), sentence, keys)


def _untold(notes: list[FiledNote], text: str) -> int | None:
    """The place of the first secret that has these words."""
    return next((at for at, each in enumerate(notes) if each.is_untold and each.text == text), None)
