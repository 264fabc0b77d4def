"""Undo, redo and goto. Each is one more entry, and no line is ever lost."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import dropwhile, islice, takewhile
from typing import TYPE_CHECKING, Annotated

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.stored_commands import stored_command
from warlog.application.journal.when import entry_at
from warlog.application.requests import Edit
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused, UnknownName, Unreadable
from warlog.domain.core.names import choose
from warlog.domain.core.values import Count, whole_number
from warlog.domain.model.entries import Header, Kind, Moment
from warlog.domain.stored import stored_words
from warlog.projections.audience import Audience
from warlog.projections.command_line import line_for
from warlog.projections.narration import Sentence, detail

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter
    from warlog.application.journal.history import History

MOST_LISTED = 12

_UNITS: dict[str, Callable[[Moment], object]] = {
    "turn": lambda m: m.encounter and (m.encounter, m.exchange, m.turn),
    "exchange": lambda m: m.encounter and (m.encounter, m.exchange),
    "round": lambda m: m.encounter and (m.encounter, m.exchange),
    "encounter": lambda m: m.encounter,
    "mission": lambda m: m.mission and m.season,
    "season": lambda m: m.season,
}


class Undo(Edit, words="undo", example="undo"):
    """Take back the last entry, or several, or all since the start of something.

    If nothing has happened yet in this turn, exchange or season, the one before goes.
    """

    what: Annotated[
        str,
        Argument(
            Takes.VALUE,
            "A count, or turn, exchange, encounter, mission or season.",
            metavar="N|UNIT",
        ),
    ] = "1"

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        history, was = writer.history, writer.history.head
        taken = [header for header in self._reach(history) if header.parent]
        if not taken:
            raise Refused("There is nothing to undo: this is where the campaign begins.")
        writer.move(self, taken[-1].parent)
        yield f"Took back {counted(len(taken), 'entry', 'entries')}:"
        yield from _listed(history, EntryRange(history.head, was))

    def _reach(self, history: History) -> list[Header]:
        if not self.what[:1].isalpha():
            count = whole_number(self.what)
            if count < 1:
                raise Unreadable("Undo takes a count from 1 up.")
            if count >= history.tip.depth > 1:
                most = counted(history.tip.depth - 1, "entry", "entries")
                raise Refused(f"Only {most} can be undone.")
            return list(islice(history.backwards(), count))
        try:
            unit = choose(self.what, _UNITS, "span to undo")
        except UnknownName as error:
            raise Unreadable(error.message) from None
        key = _UNITS[unit]
        season = history.header(history.head).moment.season
        recent = list(takewhile(lambda h: h.moment.season == season, history.backwards()))
        since = list(dropwhile(lambda header: not key(header.moment), recent))
        if not since:
            raise Refused(f"There is no {unit} to undo in this season.")
        within = list(takewhile(lambda h: key(h.moment) == key(since[0].moment), since))
        return recent[: len(recent) - len(since) + len(within)]


class Redo(Edit, words="redo", example="redo"):
    """Put back what the last undo took, or so many entries of it."""

    count: Annotated[Count | None, Argument(Takes.NUMBER, "How many entries.")] = None

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        history, was = writer.history, writer.history.head
        stops = sorted(stop for stop in _undone_from(history) if stop > was)
        if not stops:
            raise Refused("There is nothing to redo. `warlog lines` lists the lines left behind.")
        ahead = history.numbers(EntryRange(was, stops[-1] if self.count else stops[0]))[
            : self.count
        ]
        writer.move(self, ahead[-1])
        yield f"Put back {counted(len(ahead), 'entry', 'entries')}:"
        yield from _listed(history, EntryRange(was, history.head))


class Goto(Edit, words="goto", example="goto before-the-raid"):
    """Stand on any entry, even of an abandoned line, and play on from there."""

    when: Annotated[str, Argument(Takes.WHEN, "An entry, season, session:N, exchange:N or mark.")]

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        history, was = writer.history, writer.history.head
        writer.move(self, entry_at(history, self.when))
        yield f"Now at entry {history.head}, in {history.world.campaign.date.label}."
        yield detail(f"`warlog goto {was}` returns.")


def _undone_from(history: History) -> Iterator[int]:
    """The head before each undo since the last action or goto."""
    for header in history.journal.headers(range(history.tip.number, 0, -1)):
        words = stored_words(header.command)
        if words == Undo.words:
            yield header.parent
        elif header.kind != Kind.LABEL and words != Redo.words:
            return


def _listed(history: History, entry_range: EntryRange) -> Iterator[Sentence]:
    numbers = history.numbers(entry_range)
    if left_out := len(numbers[:-MOST_LISTED]):
        yield detail(f"  {left_out} earlier, then:")
    for narrated in history.story(numbers[-MOST_LISTED:], Audience.GM):
        assert narrated.header
        said = (
            narrated.sentences[0].text
            if narrated.sentences
            else line_for(stored_command(narrated.header.command))
        )
        yield Sentence(f"  #{narrated.entry}  {said}")


COMMANDS = (Undo, Redo, Goto)
