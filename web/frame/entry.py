"""One entry of the journal, and all that can be done about it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from warlog.application.history.amend import Amend
from warlog.application.history.rerunner import command_of
from warlog.application.history.undo import Goto
from warlog.domain.core.english import counted
from warlog.domain.model.entries import Header
from warlog.domain.rules.commands import Rolling
from warlog.domain.stored import stored_rolls
from warlog.projections.narration import Sentence
from warlog.web.actions import Action
from warlog.web.posts import Call
from warlog.web.tasks.marks import MarkAnEntry
from warlog.web.view import View


class EntrySheet(NamedTuple):
    """What `templates/entry.html` draws."""

    header: Header
    sentences: Sequence[Sentence]
    marks: list[str]
    later: int | None
    """How many entries follow it. None if it is not on the present line."""
    actions: list[Action]
    can_be_followed: bool
    """Whether the viewer may put a forgotten entry in after it."""


def entry_sheet(view: View) -> EntrySheet:
    """For the entry that is viewed."""
    history = view.history
    header = history.header(view.entry)
    story = history.story([view.entry], view.audience)
    is_standing = view.entry in history.line()
    later = history.tip.depth - header.depth if is_standing else None
    marks = history.labels.marks.values() if view.viewer.is_gm else ()
    return EntrySheet(
        header=header,
        sentences=[sentence for narrated in story for sentence in narrated.sentences],
        marks=[mark.name for mark in marks if mark.entry == view.entry],
        later=later,
        actions=[action for action in _actions(view, header, later) if action],
        can_be_followed=is_standing and view.viewer.may_try(Amend),
    )


def _actions(view: View, header: Header, later: int | None) -> Iterator[Action | None]:
    """They are given in the present, whatever moment the page shows."""
    present = replace(view, entry=view.history.head)
    if later is not None and header.parent and view.viewer.may_try(Amend):
        amend = Call(words=Amend.words, fields={"entry": header.number})
        yield view.form_within(amend, _as_it_was_played(header), "Mend it", at=header.parent)
        rest = f", and play the {counted(later, 'entry', 'entries')} after it again"
        drop = present.act(Amend(entry=header.number, drop=True), f"Drop it{rest if later else ''}")
        yield drop.seeing(present.entry) if drop else None
    yield present.form(MarkAnEntry, "Mark it", entry=str(header.number))
    if view.is_past:
        yield present.form(Goto, "Play on from here", when=str(header.number))


def _as_it_was_played(header: Header) -> Call:
    command = command_of(header)
    if isinstance(command, Rolling):
        command = command.but(dice=tuple(map(str, stored_rolls(header.rolls))))
    return Call.of(command)
