"""`check`, `backup`, `recover`, `dump` and `load`.

Each imports the store only when it is used, so that its help need not load the database.
"""

import io
from collections.abc import Iterator
from functools import partial
from typing import Annotated

from warlog.cli.console.streams import standard_input
from warlog.cli.replies import Answer
from warlog.cli.runner import CommandRunner, Tool
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.tools.output_files import Force, Output, deliver
from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Unreadable

NewFile = Annotated[
    str, Argument(Takes.PATH, "The campaign to make. None is ever overwritten.", metavar="NEWFILE")
]


def _entries(count: int) -> str:
    return counted(count, "entry", "entries")


def _runs(numbers: list[int]) -> str:
    """`3, 7 to 9` for 3, 7, 8 and 9."""
    among = set(numbers)
    firsts = [number for number in numbers if number - 1 not in among]
    lasts = [number for number in numbers if number + 1 not in among]
    runs = zip(firsts, lasts, strict=True)
    return ", ".join(str(first) if first == last else f"{first} to {last}" for first, last in runs)


class Check(Tool, words="check", example="check"):
    """Verify every entry's checksum and replay every line. The first bad entry is named."""

    def use(self, runner: CommandRunner, invocation: Invocation) -> Answer:
        from warlog.application.journal import safekeeping

        watch = partial(runner.terminal.progress, what="Checking")
        with runner.campaign.visit():
            count = safekeeping.check(runner.campaign.journal, watch)
        runner.replies.say(f"The campaign is sound: {_entries(count)}.")
        return {"entries": count}


class Backup(Tool, words="backup", example="backup highmoor.backup"):
    """Write a verified copy of the campaign. It is safe while others are playing."""

    file: NewFile

    def use(self, runner: CommandRunner, invocation: Invocation) -> Answer:
        from warlog.application.journal import safekeeping

        watch = partial(runner.terminal.progress, what="Copying")
        with runner.campaign.visit():
            count = safekeeping.backup(runner.campaign.journal, self.file, watch)
        runner.mark_kept()
        runner.replies.say(f"Copied {_entries(count)}.")
        return {"entries": count}


class Recover(Tool, words="recover", example="recover highmoor.saved"):
    """Write all that is sound in a damaged campaign to a new one, and say what was lost."""

    file: NewFile

    def use(self, runner: CommandRunner, invocation: Invocation) -> Answer:
        from warlog.application.journal import safekeeping

        watch = partial(runner.terminal.progress, what="Saving")
        count, lost = safekeeping.recover(runner.current.target, self.file, watch)
        runner.mark_kept()
        losses = "Nothing was lost."
        if lost:
            losses = (
                f"Lost, as damaged or resting on damage: {_entries(len(lost))} ({_runs(lost)})."
            )
        runner.replies.say(f"Saved {_entries(count)}. {losses}")
        return {"entries": count, "lost": lost}


class Dump(Tool, words="dump", example="dump -o highmoor.jsonl"):
    """Write the whole journal as JSON Lines, secrets and abandoned lines included."""

    output: Output = None
    force: Force = False

    def use(self, runner: CommandRunner, invocation: Invocation) -> Answer:
        from warlog.application.journal import safekeeping

        watch = partial(runner.terminal.progress, what="Dumping")
        with runner.campaign.visit():
            lines = safekeeping.dump(runner.campaign.journal, watch)
            return deliver(runner, lines, self.output, force=self.force)


class Load(Tool, words="load", example="load highmoor.jsonl highmoor.loaded"):
    """Make a campaign from a dump, verifying and replaying every entry."""

    dump: Annotated[str, Argument(Takes.PATH, "The dump, or - for standard input.", metavar="DUMP")]
    file: NewFile

    def use(self, runner: CommandRunner, invocation: Invocation) -> Answer:
        from warlog.application.journal import safekeeping

        watch = partial(runner.terminal.progress, what="Loading")
        count = safekeeping.load(self._lines(invocation), self.file, watch)
        runner.mark_kept()
        runner.replies.say(f"Loaded {_entries(count)}.")
        return {"entries": count}

    def _lines(self, invocation: Invocation) -> Iterator[str]:
        size = 0
        try:
            raw = standard_input() if self.dump == "-" else io.FileIO(self.dump)
            for text in invocation.reader.lines(raw, "The dump"):
                size += len(text)
                limits.at_most(limits.JOURNAL_BYTES, size, "the size of a dump")
                yield text
        except OSError as error:
            raise Unreadable(f"Cannot read {self.dump}: {error.strerror}.") from None


COMMANDS = (Check, Backup, Recover, Dump, Load)
