"""`merge`: joining two copies of a campaign that were played apart."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePath
from typing import TYPE_CHECKING, Annotated

from warlog.application.history.difference import earlier_mends
from warlog.application.requests import Edit
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import counted
from warlog.projections.narration import Sentence, detail

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter
    from warlog.application.journal.history import History
    from warlog.application.journal.joining import Joining


class Merge(Edit, words="merge", example="merge highmoor.backup"):
    """Bring in the play of another copy of this campaign. That copy is only read.

    If only it has played on, the head follows. If both have, you choose with `goto` or `rerun`.
    """

    file: Annotated[str, Argument(Takes.PATH, "The other copy.")]

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        # Imported here, so that this command's help need not load the database.
        from warlog.application.journal.joining import Ahead, joined

        history = writer.history
        session = history.open_session
        joining = joined(history, self.file)
        follows = joining.ahead is Ahead.THEIRS
        if not joining.added:
            yield f"{joining.name} has nothing that is not here already."
        else:
            head = joining.their_head if follows else joining.head
            if follows or (joining.ahead is Ahead.NEITHER and joining.moves_sessions):
                session = joining.their_open_session
            writer.move(self.but(file=_to_keep(joining.name)), head, session=session)
            yield f"Brought in {_entries(len(joining.added))} from {joining.name}."
            yield from _labels_brought(history, joining)
        if follows:
            yield from _followed(history, joining.head)
        elif joining.ahead is Ahead.BOTH:
            yield from _ways_on(history, joining.their_head)


def _to_keep(name: str) -> str:
    """A database's name has no password in it. A file's folder may be gone, or another's."""
    return name if "://" in name else PurePath(name).name


def _entries(count: int) -> str:
    return counted(count, "entry", "entries")


def _labels_brought(history: History, joining: Joining) -> Iterator[str]:
    for ours, theirs in joining.added_sessions.items():
        if ours != theirs:
            yield f"Its session {theirs} is {history.labels.sessions[ours].heading} here."
    for mark in joining.yielded_marks:
        yield f"The mark {mark.name} stays where it is. That copy's is on entry {mark.entry}."


def _followed(history: History, old_head: int) -> Iterator[str | Sentence]:
    date = history.world.campaign.date.label
    yield f"Only that copy had played on. Now at entry {history.head}, in {date}."
    if left := history.line().lacks(old_head):
        yield (
            f"Its line leaves out {_entries(len(left))} that stood here. "
            f"`warlog rerun {old_head}` brings that play back."
        )
    yield detail(f"`warlog goto {old_head}` returns.")


def _ways_on(history: History, theirs: int) -> Iterator[str]:
    ours = history.head
    fork = history.line().fork_from(theirs)
    only_ours = history.line(theirs).lacks(ours)
    only_theirs = history.line().lacks(theirs)
    if fork:
        where = f"after entry {fork}, in {history.header(fork).moment.date.label}"
    else:
        where = "at the founding"
    yield f"Both copies have played on. They part {where}."
    yield f"Play stays here, at entry {ours}. That copy's line ends at entry {theirs}."
    ways = {
        f"diff {ours} {theirs}": "Compare them",
        f"goto {theirs}": "Go to its line",
    }
    if only_theirs:
        ways[f"rerun {theirs}"] = f"Run its {_entries(len(only_theirs))} again, after ours"
    if only_ours:
        ways[f"rerun {ours} --onto {theirs}"] = f"Run our {len(only_ours)} again, after its"
    width = max(map(len, ways))
    for line, purpose in ways.items():
        yield f"  warlog {line:<{width}}  {purpose}"
    if (only_ours or only_theirs) and (mended := earlier_mends(history, history.line(), theirs)):
        yield (
            f"Play that both lines hold differs too, as `{mended}` shows. "
            "`rerun` leaves that part as it is on the line that it adds to."
        )


COMMANDS = (Merge,)
