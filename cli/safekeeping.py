"""`check`, `backup`, `recover`, `dump` and `load`."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

from warlog.cli.streams import standard_input
from warlog.cli.tool import Force, Output, Tool
from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Unreadable

if TYPE_CHECKING:
    from warlog.cli.desk import Desk
    from warlog.cli.parsing import Invocation

NewFile = Annotated[
    str, Argument(Takes.PATH, "The campaign to make. None is ever overwritten.", metavar="NEWFILE")
]


def _entries(count: int) -> str:
    return counted(count, "entry", "entries")


class Check(Tool, words="check", example="check"):
    """Verify every entry's checksum and replay every line. The first bad entry is named."""

    def use(self, desk: Desk, line: Invocation) -> dict[str, Any]:
        from warlog.application import safekeeping

        watch = partial(desk.terminal.progress, what="Checking")
        with desk.campaign.visit():
            count = safekeeping.check(desk.campaign.journal, watch)
        desk.say(f"The campaign is sound: {_entries(count)}.")
        return {"entries": count}


class Backup(Tool, words="backup", example="backup highmoor.backup"):
    """Write a verified copy of the campaign. It is safe while others are playing."""

    file: NewFile

    def use(self, desk: Desk, line: Invocation) -> dict[str, Any]:
        from warlog.application import safekeeping

        watch = partial(desk.terminal.progress, what="Copying")
        with desk.campaign.visit():
            count = safekeeping.backup(desk.campaign.journal, self.file, watch)
        desk.mark_kept()
        desk.say(f"Copied {_entries(count)}.")
        return {"entries": count}


class Recover(Tool, words="recover", example="recover highmoor.saved"):
    """Write all that is sound in a damaged campaign to a new one, and say what was lost."""

    file: NewFile

    def use(self, desk: Desk, line: Invocation) -> dict[str, Any]:
        from warlog.application import safekeeping

        count, lost = safekeeping.recover(
            desk.target, self.file, partial(desk.terminal.progress, what="Saving")
        )
        desk.mark_kept()
        runs = ([n for _, n in run] for _, run in groupby(enumerate(lost), lambda p: p[1] - p[0]))
        spans = ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
        gone = f"Lost, as damaged or resting on damage: {_entries(len(lost))} ({spans})."
        desk.say(f"Saved {_entries(count)}. {gone if lost else 'Nothing was lost.'}")
        return {"entries": count, "lost": lost}


class Dump(Tool, words="dump", example="dump -o highmoor.jsonl"):
    """Write the whole journal as JSON Lines, secrets and abandoned lines included."""

    output: Output = None
    force: Force = False

    def use(self, desk: Desk, line: Invocation) -> dict[str, Any]:
        from warlog.application import safekeeping
        from warlog.cli.publishing import deliver

        watch = partial(desk.terminal.progress, what="Dumping")
        with desk.campaign.visit():
            lines = safekeeping.dump(desk.campaign.journal, watch)
            return deliver(desk, lines, self.output, force=self.force)


class Load(Tool, words="load", example="load highmoor.jsonl highmoor.loaded"):
    """Make a campaign from a dump, verifying and replaying every entry."""

    dump: Annotated[str, Argument(Takes.PATH, "The dump, or - for standard input.", metavar="DUMP")]
    file: NewFile

    def use(self, desk: Desk, line: Invocation) -> dict[str, Any]:
        from warlog.application import safekeeping

        count = safekeeping.load(
            self._lines(line), self.file, partial(desk.terminal.progress, what="Loading")
        )
        desk.mark_kept()
        desk.say(f"Loaded {_entries(count)}.")
        return {"entries": count}

    def _lines(self, line: Invocation) -> Iterator[str]:
        size = 0
        try:
            raw = standard_input() if self.dump == "-" else io.FileIO(self.dump)
            for text in line.reader.lines(raw, "The dump"):
                size += len(text)
                limits.at_most(limits.JOURNAL_BYTES, size, "the size of a dump")
                yield text
        except OSError as error:
            raise Unreadable(f"Cannot read {self.dump}: {error.strerror}.") from None


COMMANDS = (Check, Backup, Recover, Dump, Load)
