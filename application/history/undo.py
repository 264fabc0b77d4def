"""Undo, redo and goto. Each is one more entry, and no line is ever lost."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import islice, takewhile
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.line_ends import lines_left_behind
from warlog.application.journal.stored_commands import stored_command
from warlog.application.journal.when import entry_at
from warlog.application.requests import Edit
from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused, UnknownName, Unreadable
from warlog.domain.core.names import choose
from warlog.domain.core.values import Count, whole_number
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.model.entries import Header, Kind, Moment
from warlog.domain.model.game import Game
from warlog.domain.stored import stored_words
from warlog.projections.audience import Audience
from warlog.projections.command_line import line_for
from warlog.projections.narration import Sentence, detail

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter
    from warlog.application.journal.history import History

MOST_LISTED = 12

_NEVER_UNDONE = {
    "mark": "the mark",
    "hide": "the hiding of the note",
    "session start": "the session's start",
    "session end": "the session's end",
    "session edit": "the change to the session",
    "merge": "the merge",
}
"""By its words, what a command did that is on no line."""


def _turn(moment: Moment) -> object:
    return (moment.encounter, moment.exchange, moment.turn) if moment.encounter else None


def _exchange(moment: Moment) -> object:
    return (moment.encounter, moment.exchange) if moment.encounter else None


def _mission(moment: Moment) -> object:
    return moment.season if moment.mission else None


_SPANS: dict[str, Callable[[Moment], object]] = {
    "turn": _turn,
    "exchange": _exchange,
    "round": _exchange,
    "encounter": lambda moment: moment.encounter,
    "mission": _mission,
    "season": lambda moment: moment.season,
}
"""For each kind of span, which one a moment falls in. That is false if it falls in none."""


class Undo(Edit, words="undo", example="undo"):
    """Take back the last entry, or several, or all since the start of something.

    If nothing has happened yet in this turn, exchange or season, the one before goes.
    """

    open_to = Opening(Giver.ANY_PLAYER)

    what: Annotated[
        str,
        Argument(
            Takes.VALUE,
            "A count, or turn, exchange, encounter, mission or season.",
            metavar="N|UNIT",
        ),
    ] = "1"

    @classmethod
    def choices(
        cls, field: str, game: Game, given: Mapping[str, Any], history: History
    ) -> Mapping[str, str] | None:
        spans = {"1": "The last entry"}
        for kind in ("turn", "exchange", "encounter", "mission", "season"):
            with suppress(Refused):
                count = len(cls(what=kind)._taken(history))
                spans[kind] = f"The {kind} ({counted(count, 'entry', 'entries')})"
        return spans

    def foretell(self, history: History) -> Iterator[Sentence]:
        """What it would take back. Nothing is written."""
        taken = self._taken(history)
        yield Sentence(f"This will take back {counted(len(taken), 'entry', 'entries')}:")
        yield from _summaries(history, EntryRange(taken[-1].parent, history.head))
        yield from map(Sentence, _what_is_left_alone(history.tip))

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        history = writer.history
        old_head = history.head
        taken = self._taken(history)
        latest = history.tip
        writer.move(self, taken[-1].parent)
        yield f"Took back {counted(len(taken), 'entry', 'entries')}:"
        yield from _summaries(history, EntryRange(history.head, old_head))
        yield from _what_is_left_alone(latest)

    def _taken(self, history: History) -> list[Header]:
        if self.what[:1].isalpha():
            reached = _latest_span(history, self.what)
        else:
            reached = _latest_entries(history, whole_number(self.what))
        taken = [header for header in reached if header.parent]
        if not taken:
            raise Refused("There is nothing to undo: this is where the campaign begins.")
        return taken


class Redo(Edit, words="redo", example="redo"):
    """Put back what the last undo took, or so many entries of it."""

    count: Annotated[Count | None, Argument(Takes.NUMBER, "How many entries.")] = None

    def foretell(self, history: History) -> Iterator[Sentence]:
        """What it would put back. Nothing is written."""
        ahead = self._ahead(history)
        yield Sentence(f"This will put back {counted(len(ahead), 'entry', 'entries')}:")
        yield from _summaries(history, EntryRange(history.head, ahead[-1]))

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        history = writer.history
        old_head = history.head
        ahead = self._ahead(history)
        writer.move(self, ahead[-1])
        yield f"Put back {counted(len(ahead), 'entry', 'entries')}:"
        yield from _summaries(history, EntryRange(old_head, history.head))

    def _ahead(self, history: History) -> list[int]:
        old_head = history.head
        stops = sorted(stop for stop in _undone_from(history) if stop > old_head)
        if not stops:
            raise Refused("There is nothing to redo. `warlog lines` lists the lines left behind.")
        if self.count:
            all_undone = history.numbers(EntryRange(old_head, stops[-1]))
            return all_undone[: self.count]
        return history.numbers(EntryRange(old_head, stops[0]))


class Goto(Edit, words="goto", example="goto before-the-raid"):
    """Stand on any entry, even of an abandoned line, and play on from there."""

    when: Annotated[
        str,
        Argument(Takes.WHEN, "An entry, season or mark. Also session:N or exchange:N."),
    ]

    @classmethod
    def choices(
        cls, field: str, game: Game, given: Mapping[str, Any], history: History
    ) -> Mapping[str, str] | None:
        return lines_left_behind(history)

    def foretell(self, history: History) -> Iterator[Sentence]:
        """Where play would stand, and what it would leave. Nothing is written."""
        entry = entry_at(history, self.when)
        date = history.world_at(entry).campaign.date
        yield Sentence(f"Play will go on from entry {entry}, in {date.label}.")
        if left := history.line(entry).lacks(history.head):
            count = counted(len(left), "entry", "entries")
            yield Sentence(f"That leaves {count} behind, on a line that can be taken up again.")

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        history = writer.history
        old_head = history.head
        writer.move(self, entry_at(history, self.when))
        yield f"Now at entry {history.head}, in {history.world.campaign.date.label}."
        yield detail(f"`warlog goto {old_head}` returns.")


def _what_is_left_alone(latest: Header) -> Iterator[str]:
    if left_alone := _left_alone(latest):
        yield f"Undo takes back only play, and leaves {left_alone} alone."


def _left_alone(latest: Header) -> str | None:
    """What the latest entry did, if undo passes over it."""
    words = stored_words(latest.command)
    if latest.kind == Kind.ACTION:
        return "the amendment" if latest.origin else None
    return _NEVER_UNDONE.get(words)


def _latest_entries(history: History, count: int) -> list[Header]:
    """So many actions, the latest first."""
    if count < 1:
        raise Unreadable("Undo takes a count from 1 up.")
    most = history.tip.depth - 1
    if most and count > most:
        raise Refused(f"Only {counted(most, 'entry', 'entries')} can be undone.")
    return list(islice(history.backwards(), count))


def _latest_span(history: History, typed: str) -> list[Header]:
    """The actions since the latest turn, exchange or the like began, the latest first."""
    try:
        kind = choose(typed, _SPANS, "span to undo")
    except UnknownName as error:
        raise Unreadable(error.message) from None
    span_of = _SPANS[kind]
    season = history.header(history.head).moment.season
    recent = list(takewhile(lambda header: header.moment.season == season, history.backwards()))
    afterwards = list(takewhile(lambda header: not span_of(header.moment), recent))
    earlier = recent[len(afterwards) :]
    if not earlier:
        raise Refused(f"There is no {kind} to undo in this season.")
    latest = span_of(earlier[0].moment)
    within = takewhile(lambda header: span_of(header.moment) == latest, earlier)
    return [*afterwards, *within]


def _undone_from(history: History) -> Iterator[int]:
    """The head before each undo since the last action or goto."""
    for header in history.journal.headers(range(history.tip.number, 0, -1)):
        words = stored_words(header.command)
        if words == Undo.words:
            yield header.parent
        elif header.kind != Kind.LABEL and words != Redo.words:
            return


def _summaries(history: History, entry_range: EntryRange) -> Iterator[Sentence]:
    """The first sentence of each of the last few entries, or else its command."""
    numbers = history.numbers(entry_range)
    if left_out := len(numbers[:-MOST_LISTED]):
        yield detail(f"  {left_out} earlier, then:")
    for narrated in history.story(numbers[-MOST_LISTED:], Audience.GM):
        if narrated.sentences:
            told = [each for each in narrated.sentences if each.topic != Remarked.topic]
            summary = (told or narrated.sentences)[0].marked
        else:
            assert narrated.header
            summary = line_for(stored_command(narrated.header.command))
        yield Sentence(f"  #{narrated.entry}  {summary}")


COMMANDS = (Undo, Redo, Goto)
