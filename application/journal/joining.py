"""Bringing in the entries of another copy of the same campaign."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.history import History
from warlog.application.journal.labels import (
    MARK,
    SESSION_END,
    SESSION_START,
    Bookmark,
    name_of_mark,
    session_named_by,
)
from warlog.domain.core.errors import FileTrouble, Refused
from warlog.domain.model.entries import Header, Kind, Scope
from warlog.domain.stored import stored_words, with_scope
from warlog.store import soundness
from warlog.store.database import Damaged
from warlog.store.identities import Identity, identified
from warlog.store.journal import Journal
from warlog.store.opening import Target, other_copy
from warlog.store.renumbering import with_references
from warlog.store.rows import Row

MERGE = "merge"


class Ahead(Enum):
    """Which copy has played on."""

    NEITHER = auto()
    OURS = auto()
    THEIRS = auto()
    BOTH = auto()


class Joining:
    """One merge. Every number that it gives is a number in our journal."""

    def __init__(self, ours: History, theirs: History) -> None:
        self.name = theirs.journal.database.name
        self.head = ours.head
        """Ours, as the merge found it."""
        self.their_head = 0
        self.their_open_session = 0
        self.added: dict[int, Header] = {}
        """The entries that came in."""
        self.added_sessions: dict[int, int] = {}
        """For each session that came in, the number that it has in the other copy."""
        self.yielded_marks: list[Bookmark] = []
        """Those of the other copy whose names are taken."""
        self._ours = ours
        self._theirs = theirs
        self._labels = ours.labels
        self._our_entries = {identity: row.header for identity, row in identified(_all_rows(ours))}
        self._only_ours = {
            header.number: header for header in self._our_entries.values() if not _is_merge(header)
        }
        self._their_choices: set[int] = set()
        """Where the other copy's play has put its head, since the last play that we hold too."""
        self._entries = {0: 0}
        self._sessions = {0: 0}

    def bring_in(self) -> None:
        """Append what we lack, each entry verified and replayed. The caller then moves the head."""
        rows = soundness.replayed(
            self._ours.journal,
            self._new_rows(),
            after=self._our_entries.values(),
            checkpointing=True,
        )
        for row in rows:
            self._ours.head_cache.copy_in(row)
            self.added[row.header.number] = row.header
        self.their_head = self._entry(self._theirs.head)
        self.their_open_session = self._session(self._theirs.open_session)

    @property
    def moves_sessions(self) -> bool:
        """Whether a session's start or end came in."""
        brought = {stored_words(header.command) for header in self.added.values()}
        return bool(brought & {SESSION_START, SESSION_END})

    @cached_property
    def ahead(self) -> Ahead:
        """An undo is a way of playing on, so it counts even though it shortens the line."""
        if self.head == self.their_head:
            return Ahead.NEITHER
        if self._has_overtaken_us or self._extends(self.head, self.their_head, self.added):
            return Ahead.THEIRS
        if not _has_play(self.added) or self._extends(self.their_head, self.head, self._only_ours):
            return Ahead.OURS
        return Ahead.BOTH

    @property
    def _has_overtaken_us(self) -> bool:
        """Whether the other copy went where it stands with all of our play before it.

        One that has merged ours in, and has not yet chosen a line, has not.
        """
        return not _has_play(self._only_ours) and self._theirs.head in self._their_choices

    def _extends(self, start: int, end: int, own: dict[int, Header]) -> bool:
        """Whether one copy's `own` entries lead straight on from where the other stands."""
        beyond = self._ours.numbers(EntryRange(start, end))
        return start in self._ours.line(end) and all(entry in own for entry in beyond)

    def _new_rows(self) -> Iterator[Row]:
        """A merge only says where its own copy's head went, so it is never passed on."""
        for identity, row in identified(_all_rows(self._theirs)):
            if identity in self._our_entries:
                self._recognise(row.header, identity)
            elif row.header.number == 1:
                raise Refused(f"{self.name} is another campaign: it has another first entry.")
            elif not _is_merge(row.header):
                if _is_play(row.header):
                    self._their_choices.add(row.header.head)
                yield Row(self._renumbered(row.header), row.events)

    def _recognise(self, theirs: Header, identity: Identity) -> None:
        ours = self._our_entries[identity]
        self._entries[theirs.number] = ours.number
        self._only_ours.pop(ours.number, None)
        if _is_play(theirs):
            self._their_choices.clear()
        if stored_words(theirs.command) == SESSION_START:
            self._sessions[session_named_by(theirs)] = session_named_by(ours)

    def _renumbered(self, theirs: Header) -> Header:
        number = self._ours.tip.number + 1
        self._entries[theirs.number] = number
        words = stored_words(theirs.command)
        if words == SESSION_START:
            session = self._labels.next_session + len(self.added_sessions)
            self._sessions[session_named_by(theirs)] = session
            self.added_sessions[session] = session_named_by(theirs)
        header = with_references(theirs, self._entry, self._session)._replace(
            number=number, parent=self._entry(theirs.parent), head=self._entry(theirs.head)
        )
        return self._yielding(header) if words == MARK else header

    def _yielding(self, mark: Header) -> Header:
        """Where both copies have a mark of one name, ours keeps it."""
        name = name_of_mark(mark)
        ours = self._labels.mark_called(name)
        if ours is None or ours.entry == mark.head:
            return mark
        self.yielded_marks.append(Bookmark(name, mark.head))
        return mark._replace(command=with_scope(mark.command, Scope(void=True)))

    def _entry(self, theirs: int) -> int:
        return self._entries.get(theirs, 0)

    def _session(self, theirs: int) -> int:
        """A session whose start was lost to damage is none."""
        return self._sessions.get(theirs, 0)


def joined(history: History, other: Target) -> Joining:
    """Bring in all that the other copy has and this one lacks."""
    with other_copy(other) as database:
        theirs = History(Journal(database))
        try:
            theirs.head_cache.catch_up()
            joining = Joining(history, theirs)
            joining.bring_in()
        except Damaged as damage:
            raise FileTrouble(
                f"Nothing was merged. `warlog check` and `warlog check -c {database.name}` say "
                f"which copy this is about. {damage.message}"
            ) from None
    return joining


def _all_rows(history: History) -> Iterator[Row]:
    return history.journal.rows(range(1, history.tip.number + 1))


def _is_merge(header: Header) -> bool:
    return stored_words(header.command) == MERGE


def _is_play(header: Header) -> bool:
    return header.kind != Kind.LABEL and not _is_merge(header)


def _has_play(entries: dict[int, Header]) -> bool:
    return any(map(_is_play, entries.values()))
