"""The base of a task, what it is handed, and what comes of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

from warlog.application import Campaign
from warlog.application.journal.history import Watch
from warlog.domain.core.declarations import Declaration
from warlog.projections.narration import Sentence
from warlog.projections.page import Block
from warlog.web.access.seating import Seating
from warlog.web.access.viewers import Viewer
from warlog.web.files.shelf import Shelf
from warlog.web.table import NoCampaign


class Outcome(NamedTuple):
    """What came of a command, a question or a task."""

    sentences: Sequence[Sentence] = ()
    """What happened."""
    blocks: Sequence[Block] = ()
    """An answer, to be read."""
    entries: int = 0
    """How many entries of play it added, which one undo would take back."""
    head: int = 0
    download: str = ""
    """The key of a file on the shelf."""
    opens: str = ""
    """A campaign to serve from now on."""
    page: str = ""
    """Where to go next."""
    sheet: str = ""
    """What the table must settle before anything is done."""
    form: str = ""
    """The post of a form that the table must fill in before anything is done."""


@dataclass(frozen=True)
class Bench:
    """All that may be used from another thread."""

    viewer: Viewer
    folder: Path
    target: str | None
    seating: Seating | None
    shelf: Shelf
    watch: Watch
    play_the_demo: Callable[[Campaign, Watch], None]

    def seats(self) -> Seating:
        if self.seating is None:
            raise NoCampaign
        return self.seating

    @contextmanager
    def campaign(self) -> Iterator[Campaign]:
        """The one that is being served, opened for this thread. Its long walks are watched."""
        if self.target is None:
            raise NoCampaign
        campaign = Campaign.open(self.target)
        with campaign, campaign.visit(), campaign.history().watched(self.watch):
            yield campaign


class Task(Declaration):
    """A field that takes a path holds the key of a file on the shelf, and never a path."""

    writes: ClassVar[bool] = False
    """Whether it changes the campaign that is being served."""

    def work(self, bench: Bench) -> Outcome:
        raise NotImplementedError
