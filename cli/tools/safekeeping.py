"""`check`, `backup`, `recover`, `dump` and `load`."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

from warlog.cli.console.streams import standard_input
from warlog.cli.tool import Force, Output, Tool
from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Unreadable

if TYPE_CHECKING:
    from warlog.cli.runner import CommandRunner
    from warlog.cli.syntax.parsing import Invocation

NewFile = Annotated[
    str, Argument(Takes.PATH, "The campaign to make. None is ever overwritten.", metavar="NEWFILE")
]


def _entries(count: int) -> str:
    return counted(count, "entry", "entries")


class Check(Tool, words="check", example="check"):
    """Verify every entry's checksum and replay every line. The first bad entry is named."""

    def use(self, runner: CommandRunner, line: Invocation) -> dict[str, Any]:
        from warlog.application.journal import safekeeping

        watch = partial(runner.terminal.progress, what="Checking")
        with runner.campaign.visit():
            count = safekeeping.check(runner.campaign.journal, watch)
        runner.say(f"The campaign is sound: {_entries(count)}.")
        return {"entries": count}


class Backup(Tool, words="backup", example="backup highmoor.backup"):
    """Write a verified copy of the campaign. It is safe while others are playing."""

    file: NewFile

    def use(self, runner: CommandRunner, line: Invocation) -> dict[str, Any]:
        from warlog.application.journal import safekeeping

        watch = partial(runner.terminal.progress, what="Copying")
        with runner.campaign.visit():
            count = safekeeping.backup(runner.campaign.journal, self.file, watch)
        runner.mark_kept()
        runner.say(f"Copied {_entries(count)}.")
        return {"entries": count}


class Recover(Tool, words="recover", example="recover highmoor.saved"):
    """Write all that is sound in a damaged campaign to a new one, and say what was lost."""

    file: NewFile

    def use(self, runner: CommandRunner, line: Invocation) -> dict[str, Any]:
        from warlog.application.journal import safekeeping

        count, lost = safekeeping.recover(
            runner.target, self.file, partial(runner.terminal.progress, what="Saving")
        )
        runner.mark_kept()
        runs = ([n for _, n in run] for _, run in groupby(enumerate(lost), lambda p: p[1] - p[0]))
        spans = ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
        gone = f"Lost, as damaged or resting on damage: {_entries(len(lost))} ({spans})."
        runner.say(f"Saved {_entries(count)}. {gone if lost else 'Nothing was lost.'}")
        return {"entries": count, "lost": lost}


class Dump(Tool, words="dump", example="dump -o highmoor.jsonl"):
    """Write the whole journal as JSON Lines, secrets and abandoned lines included."""

    output: Output = None
    force: Force = False

    def use(self, runner: CommandRunner, line: Invocation) -> dict[str, Any]:
        from warlog.application.journal import safekeeping
        from warlog.cli.tools.export import deliver

        watch = partial(runner.terminal.progress, what="Dumping")
        with runner.campaign.visit():
            lines = safekeeping.dump(runner.campaign.journal, watch)
            return deliver(runner, lines, self.output, force=self.force)


class Load(Tool, words="load", example="load highmoor.jsonl highmoor.loaded"):
    """Make a campaign from a dump, verifying and replaying every entry."""

    dump: Annotated[str, Argument(Takes.PATH, "The dump, or - for standard input.", metavar="DUMP")]
    file: NewFile

    def use(self, runner: CommandRunner, line: Invocation) -> dict[str, Any]:
        from warlog.application.journal import safekeeping

        count = safekeeping.load(
            self._lines(line), self.file, partial(runner.terminal.progress, what="Loading")
        )
        runner.mark_kept()
        runner.say(f"Loaded {_entries(count)}.")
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
