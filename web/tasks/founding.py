"""The ways to begin: found a campaign, move one in, open one in the folder, or play the demo."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

from warlog.application import Campaign
from warlog.application.input.text_files import TextReader
from warlog.application.journal import safekeeping
from warlog.content.library import library_for
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import WarlogError
from warlog.domain.core.values import Name
from warlog.domain.model.world import World
from warlog.domain.rules.characters.roster import active_heroes
from warlog.domain.rules.figures.founding import New
from warlog.projections.narration import Sentence
from warlog.web.files.folder import campaign_called, unused_file
from warlog.web.files.shelf import Shelf
from warlog.web.tasks.task import Bench, Outcome, Task

_SQLITE = b"SQLite format 3\x00"
_BYTE_ORDER_MARK = "\ufeff".encode()


class Found(Task, words="found"):
    """Found a campaign, in a new file in this folder."""

    name: Annotated[Name, Argument(Takes.NAME, "The Stronghold's name.")]
    players: Annotated[tuple[Name, ...], Argument(Takes.TEXT, "The Stronghold's players.")]
    allies: Annotated[tuple[str, ...], Option(Takes.FACTION, "Those at +3, +2 and +1.")] = ()
    option: Annotated[tuple[str, ...], Option(Takes.ASSIGNMENT, "A rule option.")] = ()
    pack: Annotated[str | None, Option(Takes.PATH, "The group's own content.")] = None

    def command(self, shelf: Shelf) -> New:
        """What it plays first."""
        pack = text_at(shelf[self.pack]) if self.pack else None
        return New.read(dict(self) | {"pack": pack})

    def work(self, bench: Bench) -> Outcome:
        file = _found(bench, self.command(bench.shelf), self.name)
        return _opening(file, "is founded")


class UsePack(Task, words="use a pack"):
    """Found a campaign with your group's own regions, factions, units, stunts or foes."""

    pack: Annotated[str, Argument(Takes.PATH, "Its TOML file. It is checked first.")]

    def work(self, bench: Bench) -> Outcome:
        library_for().with_pack(text_at(bench.shelf[self.pack]))
        return Outcome(page=f"start?{urlencode({'ask': 'names', 'pack': self.pack})}")


class MoveIn(Task, words="move in"):
    """Copy a campaign into a new file in this folder, and open it. Yours is left as it is."""

    file: Annotated[
        str, Argument(Takes.PATH, "A set-up file, a campaign file, a backup or a dump.")
    ]

    def work(self, bench: Bench) -> Outcome:
        chosen = bench.shelf[self.file]
        with chosen.open("rb") as file:
            start = file.read(len(_SQLITE))
        with known_by_its_name(chosen):
            if start == _SQLITE:
                made = _copy(bench, chosen)
            elif start.removeprefix(_BYTE_ORDER_MARK).startswith(b"{") or b"{\x00" in start:
                made = _load(bench, chosen)
            else:
                made = _set_up(bench, chosen)
        return _opening(made, "has moved in")


class Open(Task, words="open"):
    """Open one of the campaigns in this folder, for everyone at the table."""

    campaign: Annotated[str, Argument(Takes.VALUE, "The name of its file.")]

    def work(self, bench: Bench) -> Outcome:
        return _opening(campaign_called(bench.folder, self.campaign), "is open")


class Demo(Task, words="demo"):
    """Play the example campaign into a new file in this folder, and open it."""

    def work(self, bench: Bench) -> Outcome:
        file = unused_file(bench.folder, "demo")
        with Campaign.draft(file) as draft:
            bench.play_the_demo(draft, bench.watch)
        return _opening(file, "is yours to explore")


def text_at(file: Path) -> str:
    """That of a file on the shelf."""
    with known_by_its_name(file):
        return _reader().file(file)


def _reader() -> TextReader:
    """TOML and dumps are always Unicode, so no other encoding is guessed at."""
    return TextReader("utf-8", warn=lambda warning: None)


@contextmanager
def known_by_its_name(file: Path) -> Iterator[None]:
    """Where the shelf keeps a file means nothing to whoever chose it."""
    try:
        yield
    except WarlogError as error:
        error.message = error.message.replace(str(file), file.name)
        raise


def _found(bench: Bench, new: New, name: str) -> Path:
    file = unused_file(bench.folder, name)
    with Campaign.draft(file) as draft:
        draft.do(new, by=bench.viewer.author)
    return file


def _set_up(bench: Bench, setup: Path) -> Path:
    """It is tried in memory first, to learn what to call the file."""
    new = New.read({"setup": text_at(setup)})
    with Campaign.create(None, new) as trial:
        name = trial.history().world.stronghold.name
    return _found(bench, new, name)


def _copy(bench: Bench, original: Path) -> Path:
    file = unused_file(bench.folder, original.stem)
    with Campaign.open(original) as campaign, campaign.visit():
        safekeeping.backup(campaign.journal, file, bench.watch)
    return file


def _load(bench: Bench, dump: Path) -> Path:
    file = unused_file(bench.folder, dump.stem)
    with io.FileIO(dump) as raw:
        safekeeping.load(_reader().lines(raw, dump.name), file, bench.watch)
    return file


def _opening(file: Path, what_happened: str) -> Outcome:
    with known_by_its_name(file), Campaign.open(file) as campaign, campaign.visit():
        world = campaign.history().world
    told = Sentence(f"{world.stronghold.name} {what_happened}. It is kept in {file.name}.")
    return Outcome(sentences=(told,), opens=str(file), page=_first_page(world))


def _first_page(world: World) -> str:
    """Where play stands, or the heroes if there are none to play."""
    if world.encounter:
        return "encounter"
    return "season" if active_heroes(world) else "heroes"


TASKS: tuple[type[Task], ...] = (Found, UsePack, MoveIn, Open, Demo)
