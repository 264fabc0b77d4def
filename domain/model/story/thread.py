"""An open question or a plot, which the table does not want to forget."""

from __future__ import annotations

from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.model.campaign.calendar import Date


class Thread(Aggregate, kind="thread"):
    """It stays after it is closed, for its page."""

    name: str
    about: tuple[str, ...] = ()
    """The keys of its subjects."""
    secret: bool = False
    closed: bool = False
    how: str = ""
    """How it ended, in the table's words."""
    touched: Date
    """When the players last heard of it."""
    touched_in_secret: Date | None = None

    @property
    def is_secret(self) -> bool:
        return self.secret

    @property
    def last_touched(self) -> Date:
        """By anything that the reader may know of."""
        dates = filter(None, (self.touched, self.touched_in_secret))
        return max(dates, key=lambda date: date.number)


class ThreadOpened(Creation[Thread], name="thread.opened"):
    name: str
    date: Date
    about: tuple[str, ...] = ()
    secret: bool = False

    def create(self, id: str) -> Thread:
        return Thread(
            id=id, name=self.name, about=self.about, secret=self.secret, touched=self.date
        )


class ThreadTouched(Event[Thread], name="thread.touched"):
    """A note has been written on it."""

    date: Date
    secret: bool = False

    def apply(self, thread: Thread) -> None:
        if self.secret:
            thread.touched_in_secret = self.date
        else:
            thread.touched = self.date


class ThreadDescribed(Event[Thread], name="thread.described"):
    name: str
    about: tuple[str, ...] = ()

    def apply(self, thread: Thread) -> None:
        thread.name = self.name
        thread.about = self.about


class ThreadClosed(Event[Thread], name="thread.closed"):
    how: str = ""
    closed: bool = True
    """False when it is opened again."""

    def apply(self, thread: Thread) -> None:
        thread.closed = self.closed
        thread.how = self.how


class ThreadRevealed(Event[Thread], name="thread.revealed"):
    secret: bool = False
    """True only when a correction hides it again."""

    def apply(self, thread: Thread) -> None:
        thread.secret = self.secret
