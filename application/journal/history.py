"""Reading a journal: its head, the world at any entry, and the story of any part of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from typing import Any, TypeVar

from warlog.application.journal.archive import JournalArchive
from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.head_cache import HeadCache
from warlog.application.journal.labels import Labels
from warlog.application.journal.line import Line
from warlog.content.library import library_for
from warlog.domain.core.errors import Refused
from warlog.domain.model.entries import Entry, Header, Kind
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.projections.audience import Audience
from warlog.projections.narration import NarratedEntry, narrate
from warlog.store import checkpoints
from warlog.store.journal import Journal
from warlog.store.rows import damaged

T = TypeVar("T")

Watch = Callable[[Iterable[Any], int], Iterable[Any]]
"""Passes steps on, given how many to expect, and may show their progress."""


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

    @property
    def labels(self) -> Labels:
        if self.head_cache.labels is None:
            self.head_cache.labels = Labels(self.journal)
        return self.head_cache.labels

    @property
    def open_session(self) -> int:
        """What an amendment writes keeps an older session, so the move before it is asked."""
        tip = self.tip
        if tip.kind == Kind.ACTION and tip.origin:
            tip = self.journal.latest_non_action() or tip
        return tip.session

    def line(self, end: int | None = None) -> Line:
        """By default, the present one."""
        return Line(self.journal, self.head if end is None else end)

    def world_at(self, entry: int) -> World:
        return self.world if entry == self.head else self._fold(entry)

    def game(self, entry: int | None = None, audience: Audience = Audience.GM) -> Game:
        """The world as the audience may see it, with its rulebook. By default, at the head."""
        entry = self.head if entry is None else entry
        world = self.world_at(entry)
        packs = (world.campaign.pack, *world.campaign.added_packs) if world.founded else ()
        archive = JournalArchive(self.journal, lambda: self.labels, entry, audience)
        return Game(audience.world(world), library_for(*packs), archive)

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
        return list(self.numbers_backwards(entry_range))[::-1]

    def numbers_backwards(self, entry_range: EntryRange) -> Iterator[int]:
        """The same, the latest first, and read only as far as they are wanted."""
        back = self.journal.back_from(entry_range.last)
        within = takewhile(lambda number: number > entry_range.after, back)
        return (number for number in within if number not in entry_range.without)

    def line_to(self, entry: int) -> list[int]:
        """The numbers of the actions from the founding to this one."""
        return self.numbers(EntryRange(0, entry))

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
        """Each in the session that it now belongs to. Whoever is watching sees them being read."""
        entries = map(partial(_in_its_session, self.labels), self.journal.entries(numbers))
        return self.watching(entries, len(numbers))

    def watching(self, steps: Iterable[T], count: int) -> Iterable[T]:
        """Pass on so many steps of some long work, for whoever is watching to see."""
        return self._watch(steps, count) if self._watch else steps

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
        hidden = self.labels.hidden_notes
        return audience.story(narrate(entry, world, hidden) for entry, world in self.walk(numbers))

    def _fold(self, entry: int) -> World:
        world = checkpoints.world_at(self.journal, entry)
        if entry and not world.complete:
            raise damaged(entry, "belongs to no founded campaign")
        return world


def _in_its_session(labels: Labels, entry: Entry) -> Entry:
    session = labels.session_of(entry.header)
    if session == entry.header.session:
        return entry
    return entry._replace(header=entry.header._replace(session=session))
