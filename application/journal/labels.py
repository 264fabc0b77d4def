"""What a journal's labels add up to: its marks, its sessions and its hidden notes."""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from warlog.domain.core.names import new_id, spelling
from warlog.domain.model.entries import Header, Kind, Scope, Session
from warlog.domain.stored import stored_fields, stored_scope, stored_words
from warlog.store.journal import Journal

MARK = "mark"
SESSION_START = "session start"
SESSION_END = "session end"
SESSION_EDIT = "session edit"


class Bookmark(NamedTuple):
    """A mark, and the entry that it is on."""

    name: str
    entry: int


class Labels:
    """As they stood when it was made."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._all = journal.labels()

    @cached_property
    def hidden_notes(self) -> set[int]:
        """The entries that `hide` has made secret, by their originals."""
        return {label.origin for label in self._all if label.origin}

    @cached_property
    def marks(self) -> dict[str, Bookmark]:
        """By id. A name that is used again moves its mark."""
        marks: dict[str, Bookmark] = {}
        ids: dict[str, str] = {}
        for label in self._made_by(MARK):
            if not _scope(label).void:
                name = name_of_mark(label)
                id = ids.setdefault(spelling(name), new_id(name, marks))
                marks[id] = Bookmark(name, label.head)
        return marks

    def mark_called(self, name: str) -> Bookmark | None:
        """By its whole name, whatever the case."""
        named = (mark for mark in self.marks.values() if spelling(mark.name) == spelling(name))
        return next(named, None)

    @cached_property
    def sessions(self) -> dict[int, Session]:
        """By number, each with its latest title and date."""
        sessions: dict[int, Session] = {}
        for label in self._made_by(SESSION_START, SESSION_EDIT):
            number = session_named_by(label)
            known = sessions.get(number, Session(number, "", ""))
            fields = stored_fields(label.command)
            title = str(fields.get("title", known.title))
            sessions[number] = Session(number, title, str(fields.get("date", known.date)))
        sessions.pop(0, None)
        return sessions

    @property
    def next_session(self) -> int:
        """The first number that is free."""
        return max(self.sessions, default=0) + 1

    def session_of(self, header: Header) -> int:
        """The one that an entry belongs to now, which may not be the one it was written in."""
        if header.kind != Kind.ACTION:
            return session_named_by(header) or header.session
        return self.moved.get(header.number, header.session)

    def in_session(self, number: int) -> set[int]:
        """Its actions, on any line."""
        written_in_it = self._journal.played_in(number) - self.moved.keys()
        return written_in_it | {entry for entry, now in self.moved.items() if now == number}

    def began_at(self, number: int) -> int:
        """Where play stood when a session was opened."""
        starts = (each for each in self._made_by(SESSION_START) if session_named_by(each) == number)
        return next((label.head for label in starts), 0)

    @cached_property
    def moved(self) -> dict[int, int]:
        """The session of each action that was put into one, or taken out of one, afterwards."""
        moved: dict[int, int] = {}
        for label in self._made_by(SESSION_START, SESSION_END, SESSION_EDIT):
            scope = _scope(label)
            moved |= dict.fromkeys(self._actions_in(scope), scope.session)
        return moved

    def _actions_in(self, scope: Scope) -> Iterator[int]:
        return takewhile(lambda number: number > scope.after, self._journal.back_from(scope.last))

    def _made_by(self, *words: str) -> Iterator[Header]:
        return (label for label in self._all if stored_words(label.command) in words)


def name_of_mark(label: Header) -> str:
    return str(stored_fields(label.command)["name"])


def session_named_by(header: Header) -> int:
    """The session that a label begins or edits. 0 for any other entry."""
    if stored_words(header.command) not in (SESSION_START, SESSION_EDIT):
        return 0
    scope = stored_scope(header.command)
    return scope.session if scope else header.session


def _scope(label: Header) -> Scope:
    return stored_scope(label.command) or Scope()
