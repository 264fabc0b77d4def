"""What a process remembers of a journal between commands, and the proof that it still holds."""

import logging
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from warlog.application.journal.labels import Labels
from warlog.domain.core.errors import Refused
from warlog.domain.model.entries import Entry, Header, Kind, Moment
from warlog.domain.model.world import World
from warlog.store.journal import NO_ENTRIES, Journal, Stamp
from warlog.store.rows import Row

NO_TIP = Header(
    number=0,
    kind=Kind.LABEL,
    parent=0,
    head=0,
    depth=0,
    origin=0,
    session=0,
    time="",
    author="",
    place=str(Moment()),
    command="",
    rolls="[]",
)
"""What stands for the latest entry of an empty journal."""


class HeadCache:
    """The tip, and the world at the head.

    A shell or a server stays open while a backup is restored or a sync tool swaps the file. So each
    visit to the database first checks that every entry seen so far is still there, unchanged.
    """

    def __init__(self, journal: Journal) -> None:
        self.tip = NO_TIP
        """The latest entry of any kind, as of the last `catch_up`."""
        self.world: World | None = None
        """The world at the head, once it has been folded."""
        self.labels: Labels | None = None
        """The labels as of the tip, once they have been read."""
        self.edition = secrets.token_hex(4)
        """It changes when the journal is replaced. Entry numbers hold only within one edition."""
        self.warn: Callable[[str], None] = logging.getLogger("warlog").warning
        """Hears that the journal was replaced."""
        self._journal = journal
        self._stamp = NO_ENTRIES
        self._verified_visit = 0
        self._replaced_head: int | None = None

    def verify(self) -> None:
        """Forget everything, and say so, if the journal is not the one that was last seen."""
        database = self._journal.database
        if self._verified_visit == database.visits:
            return
        seen = self._stamp
        is_replaced = seen.through > 0 and self._journal.stamp(seen.through) != seen
        self._verified_visit = database.visits
        self._replaced_head = self.tip.head if is_replaced else None
        if is_replaced:
            self._go_back_to(NO_TIP, NO_ENTRIES)
            self.edition = secrets.token_hex(4)
            self.warn(
                f"{database.name} was replaced by another copy, and has been reloaded. "
                "Recent play may be missing or different: `log` shows what is there now."
            )

    def catch_up(self) -> None:
        """Notice what others have written."""
        with self._journal.database.visit():
            self.verify()
            number = self._journal.tip()
            if number != self.tip.number:
                tip = self._journal.header(number) if number else NO_TIP
                self._stamp = self._journal.stamp(number, self._stamp)
                self._arrive(tip)
                self.labels = None

    def require_head(self, expected: int) -> None:
        """Refuse a caller who last saw another head, or this one in another edition."""
        if expected != self.tip.head:
            raise Refused(f"Play has moved on from entry {expected} to entry {self.tip.head}.")
        if expected == self._replaced_head:
            raise Refused(f"The campaign was replaced, so entry {expected} may be another now.")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold the write lock. If the block fails, what it appended is forgotten too."""
        database = self._journal.database
        with database.visit():
            self.catch_up()
            tip = self.tip
            stamp = self._stamp
            try:
                with database.transaction():
                    self.catch_up()
                    yield
            except BaseException:
                # A refused command may have left the world half changed.
                self._go_back_to(tip, stamp)
                raise

    def append(self, entry: Entry, world: World | None = None) -> None:
        """An action comes with the `world` that it left."""
        self._stamp = self._stamp.including(self._journal.append(entry))
        self._arrive(entry.header)
        self.world = world or self.world

    def copy_in(self, row: Row) -> None:
        """Append an entry of another copy, which has been given its numbers in this one."""
        self._journal.copy_in([row])
        self._stamp = self._stamp.including(row)
        self._arrive(row.header)

    def _go_back_to(self, tip: Header, stamp: Stamp) -> None:
        self.tip = tip
        self.world = None
        self.labels = None
        self._stamp = stamp
        self._journal.searches.vouch_for(tip.number)

    def _arrive(self, tip: Header) -> None:
        if tip.head != self.tip.head:
            self.world = None
        if tip.kind == Kind.LABEL:
            self.labels = None
        self.tip = tip
        self._journal.searches.vouch_for(tip.number)
