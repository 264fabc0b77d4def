"""Reading a journal: its head, the world at any entry, and the story of any part of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import Any, NamedTuple

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.head_cache import HeadCache
from warlog.content.library import library_for
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import new_id, spelling
from warlog.domain.model.entries import Entry, Header, Kind
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.stored import stored_fields, stored_words
from warlog.projections.audience import Audience
from warlog.projections.narration import NarratedEntry, narrate
from warlog.store import checkpoints
from warlog.store.journal import Journal
from warlog.store.rows import damaged

Watch = Callable[[Iterable[Any], int], Iterable[Any]]
"""Passes steps on, given how many to expect, and may show their progress."""


class Bookmark(NamedTuple):
    """A mark, and the entry that it is on."""

    name: str
    entry: int


class History:
    """A journal as commands and questions see it: lines of play, worlds, marks and sessions."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.head_cache = HeadCache(journal)
        self._watch: Watch | None = None

    @property
    def tip(self) -> Header:
        """The latest entry of any kind."""
        return self.head_cache.tip

    @property
    def head(self) -> int:
        """The entry that play stands on."""
        return self.tip.head

    @property
    def world(self) -> World:
        """At the head. It is kept between commands, so only a command may change it."""
        if self.head_cache.world is None:
            self.head_cache.world = self._fold(self.head)
        return self.head_cache.world

    def world_at(self, entry: int) -> World:
        return self.world if entry == self.head else self._fold(entry)

    def game(self, entry: int | None = None, audience: Audience = Audience.GM) -> Game:
        """The world as the audience may see it, with its rulebook. By default, at the head."""
        world = self.world_at(self.head if entry is None else entry)
        packs = (world.campaign.pack, *world.campaign.added_packs) if world.founded else ()
        return Game(audience.world(world), library_for(*packs))

    def header(self, number: int) -> Header:
        """It refuses a number that no entry has."""
        if not 1 <= number <= self.tip.number:
            raise Refused(f"There is no entry {number}. They run from 1 to {self.tip.number}.")
        return self.journal.header(number)

    def backwards(self, head: int | None = None) -> Iterator[Header]:
        """The actions of a line, the latest first. By default, of the present line."""
        return self.journal.headers(self.journal.back_from(self.head if head is None else head))

    def numbers(self, entry_range: EntryRange) -> list[int]:
        """Those of the actions in a range, the oldest first."""
        back = self.journal.back_from(entry_range.last)
        return list(takewhile(lambda number: number > entry_range.after, back))[::-1]

    def line_to(self, entry: int) -> list[int]:
        """The numbers of the actions from the founding to this one."""
        return self.numbers(EntryRange(0, entry))

    def is_on_line(self, entry: int) -> bool:
        """Whether it is an action of the present line."""
        return self.numbers(EntryRange(entry - 1, self.head))[:1] == [entry]

    def counterpart(self, entry: int, head: int) -> int:
        """Where an action falls on another line: its amended copy, or else the last before it."""
        original = self.journal.header(entry).original if entry else 0
        no_later = (each.number for each in self.backwards(head) if each.original <= original)
        return next(no_later, 0)

    def latest_encounter(self, entry: int) -> str:
        """The address of the encounter that was running at an entry, or else of the one before."""
        for header in self.backwards(entry):
            if header.moment.encounter:
                return header.moment.encounter
        raise Refused("There has been no encounter yet.")

    @contextmanager
    def watched(self, watch: Watch | None) -> Iterator[None]:
        """Let a front end show the progress of any long walk in the block."""
        self._watch = watch
        try:
            yield
        finally:
            self._watch = None

    def entries(self, numbers: Sequence[int]) -> Iterable[Entry]:
        """Read as they are wanted, and shown to whoever is watching."""
        entries = self.journal.entries(numbers)
        return self._watch(entries, len(numbers)) if self._watch else entries

    def walk(self, numbers: Sequence[int]) -> Iterator[tuple[Entry, World]]:
        """Each action with the world that it left. The world is one object, folded onward."""
        world = World()
        folded_to = 0
        for entry in self.entries(numbers):
            if entry.header.kind == Kind.ACTION:
                if entry.header.parent != folded_to:
                    world = self._fold(entry.header.parent)
                checkpoints.fold(world, entry)
                folded_to = entry.header.number
            yield entry, world

    def story(self, numbers: Sequence[int], audience: Audience) -> Iterator[NarratedEntry]:
        """The entries as the audience may hear them."""
        hidden = self.hidden_notes()
        return audience.story(narrate(entry, world, hidden) for entry, world in self.walk(numbers))

    def hidden_notes(self) -> set[int]:
        """The entries that `hide` has made secret, by their numbers before any amendment."""
        return {label.origin for label in self.journal.labels() if label.origin}

    def marks(self) -> dict[str, Bookmark]:
        """By id. A name that is used again moves its mark."""
        marks: dict[str, Bookmark] = {}
        ids: dict[str, str] = {}
        for label in self._labels_of("mark"):
            name = str(stored_fields(label.command)["name"])
            id = ids.setdefault(spelling(name), new_id(name, marks))
            marks[id] = Bookmark(name, label.head)
        return marks

    def sessions(self) -> dict[int, Header]:
        """The label that began each, by the session's number."""
        return {label.session: label for label in self._labels_of("session start")}

    @property
    def open_session(self) -> int:
        """An amended copy keeps its old session, so after one the labels must be asked."""
        if self.tip.kind == Kind.ACTION and self.tip.origin:
            return next((label.session for label in reversed(self.journal.labels())), 0)
        return self.tip.session

    def _labels_of(self, words: str) -> list[Header]:
        return [label for label in self.journal.labels() if stored_words(label.command) == words]

    def _fold(self, entry: int) -> World:
        world = checkpoints.world_at(self.journal, entry)
        if entry and not world.complete:
            raise damaged(entry, "belongs to no founded campaign")
        return world
