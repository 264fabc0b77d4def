"""Running one line's entries again at the end of another."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.history.difference import earlier_mends
from warlog.application.history.misfits import Rerunning
from warlog.application.history.rerunner import Rerunner
from warlog.application.journal.line_ends import lines_left_behind
from warlog.application.journal.when import entry_at
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.model.game import Game
from warlog.projections.narration import Sentence

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter
    from warlog.application.journal.history import History


class Rerun(Rerunning, words="rerun", example="rerun before-the-raid"):
    """Run the entries of another line again here, from where it left this one.

    It joins the play of two copies after `merge`, and brings back what an undo left behind.
    """

    line: Annotated[str, Argument(Takes.WHEN, "The last entry to run. `lines` lists them.")]
    onto: Annotated[
        str | None, Option(Takes.WHEN, "Run them after this entry, and not after the present.")
    ] = None

    @classmethod
    def choices(
        cls, field: str, game: Game, given: Mapping[str, Any], history: History
    ) -> Mapping[str, str] | None:
        return lines_left_behind(history) if field == "line" else None

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        history = writer.history
        source = history.line(entry_at(history, self.line))
        target = history.line(entry_at(history, self.onto))
        entries = target.lacks(source.end)
        mended = earlier_mends(history, target, source.end)
        left_out = f"That line's earlier play differs, and is not carried over. See `{mended}`."
        if not entries:
            already = f"Entry {source.end} is on the line of entry {target.end} already."
            raise Refused(f"{already} {left_out}" if mended else already)
        rerunner = Rerunner(writer, self, source, entries, may_ask=True)
        writer.move(self, target.end)
        first = entries[0]
        span = f"of entry {first}" if first == source.end else f"from entry {first} to {source.end}"
        yield f"The play {span} now follows entry {target.end}."
        if mended:
            yield Sentence(f"Warning: {left_out}", warns=True)
        yield from rerunner.run()


COMMANDS = (Rerun,)
