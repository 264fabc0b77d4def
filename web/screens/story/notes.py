"""Notes, with their links, and the way to reveal or hide each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from warlog.application.history.hide import Hide
from warlog.application.story.recollection import Recollection
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.campaign import NoteMade
from warlog.domain.model.story.subjects import LINK
from warlog.domain.rules.story.secrets import Reveal
from warlog.domain.rules.story.subjects import find_subject, namesakes
from warlog.projections.sheets.notes import FiledNote
from warlog.web.actions import Action
from warlog.web.links import Link, link_to
from warlog.web.view import View

_AT_FIRST = 12


class NoteCard(NamedTuple):
    """`about` leaves out whatever its words already link to."""

    note: FiledNote
    words: list[Link]
    about: list[Link]
    reveal: Action | None
    hide: Action | None


class Notes(NamedTuple):
    """The newest first."""

    cards: list[NoteCard]
    earlier: int
    """How many are left out until they are asked for."""


def filed(view: View) -> list[FiledNote]:
    """All that the viewer may read."""
    return view.table.memory(Recollection).notes_to(view.history, view.entry, view.audience)


def latest(view: View, notes: Sequence[FiledNote]) -> Notes:
    shown = notes if "notes" in view.query else notes[-_AT_FIRST:]
    return Notes([_card(view, each) for each in reversed(shown)], len(notes) - len(shown))


def _card(view: View, note: FiledNote) -> NoteCard:
    words = list(_words(view, note))
    linked = {each.address for each in words}
    subjects = note.subjects(view.game)
    about = [link_to(view, each) for each in subjects]
    reveal = hide = None
    if note.is_untold:
        keys = [each.key for each in subjects]
        reveal = view.form(Reveal, "Reveal this note", note=note.text, about=keys)
    elif not note.revealed and note.sentence.topic == NoteMade.topic:
        hide = view.act(Hide.read({"entry": note.entry}), "Hide this note from the players")
    return NoteCard(
        note, words, [each for each in about if each.address not in linked], reveal, hide
    )


def _words(view: View, note: FiledNote) -> Iterator[Link]:
    end = 0
    for link in LINK.finditer(note.text):
        yield Link(note.text[end : link.start()])
        yield Link(link[2] or link[1], _address(view, note, link[1].strip()))
        end = link.end()
    yield Link(note.text[end:])


def _address(view: View, note: FiledNote, name: str) -> str:
    """A shortened name leads only to what it meant when the note was written."""
    if subject := next(namesakes(view.game, name), None):
        return link_to(view, subject).address
    with suppress(Refused):
        subject = find_subject(view.game, name)
        if subject.key in note.keys:
            return link_to(view, subject).address
    return ""
