"""Many commands at once: a script is kept whole or not at all."""

from __future__ import annotations

import io
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import TYPE_CHECKING, Annotated, Any, TextIO, cast

from warlog.cli.console.streams import standard_input
from warlog.cli.console.terminal import Terminal
from warlog.cli.runner import CommandRunner, author
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.syntax.words import split
from warlog.cli.tool import Tool
from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Unreadable, WarlogError

if TYPE_CHECKING:
    from warlog.application.campaign import Campaign


class Run(Tool, words="run", example="run evening.txt"):
    """Run a script: one command a line. If a line fails, none is kept.

    A line that starts with # is a comment. The first may be `new`, if -c names no file yet.
    """

    script: Annotated[str, Argument(Takes.PATH, "The script, or - for standard input.")]

    rehearses = True

    def use(self, runner: CommandRunner, line: Invocation) -> dict[str, Any]:
        script = Script(self._text(line), Path(self.script).parent, author(line), runner.warn)
        # What a line did is held back until the script is known to be kept.
        with SpooledTemporaryFile(1 << 20, "w+", encoding="utf-8", newline="") as held:
            narrated = Terminal(cast(TextIO, held), runner.terminal.err)
            with (
                self._campaign(runner, script, line) as campaign,
                campaign.batch(dry_run=line.dry_run),
            ):
                campaign.require_head(line.expected)
                before = campaign.history().tip.number
                script.play(campaign, None if runner.json else narrated, runner.terminal)
                written, head = campaign.history().tip.number - before, campaign.head
            if written and not line.dry_run:
                runner.mark_kept()
            held.seek(0)
            shutil.copyfileobj(held, runner.terminal.out)
        entries = counted(written, "entry", "entries")
        runner.say(
            "That was a dry run, with throwaway dice. Nothing was kept."
            if line.dry_run
            else f"Kept {entries}."
        )
        return {"entry": head, "entries": written, "dry_run": line.dry_run}

    def _text(self, line: Invocation) -> str:
        if "\n" in self.script:
            return self.script
        if self.script != "-":
            return line.reader.file(Path(self.script), limits.SCRIPT_BYTES)
        data = io.BufferedReader(standard_input()).read(limits.SCRIPT_BYTES + 1)
        limits.at_most(limits.SCRIPT_BYTES, len(data), "the size of a script")
        return line.reader.decoded(data, "The script")

    @staticmethod
    def _campaign(
        runner: CommandRunner, script: Script, line: Invocation
    ) -> AbstractContextManager[Campaign]:
        from warlog.application.campaign import Campaign

        if not script.founds:
            return nullcontext(runner.campaign)
        target = runner.named or os.environ.get("WARLOG_CAMPAIGN")
        if not target:
            raise Unreadable("This script begins with `new`. Name the file to make with -c.")
        return Campaign.in_memory() if line.dry_run else Campaign.draft(target)


class Script:
    def __init__(self, text: str, folder: Path, by: str, warn: Callable[[str], None]) -> None:
        self._text = text
        self._folder = folder
        self._by = by
        self._warn = warn

    def lines(self) -> Iterator[tuple[int, str]]:
        for number, line in enumerate(self._text.split("\n"), start=1):
            if (typed := line.strip()) and not typed.startswith("#"):
                yield number, typed.removeprefix("warlog ").lstrip()

    @property
    def founds(self) -> bool:
        return next(self.lines(), (0, "-"))[1].split()[0].casefold() == "new"

    def play(self, campaign: Campaign, narrated: Terminal | None, watching: Terminal) -> None:
        for number, typed in watching.progress(self.lines(), self._text.count("\n"), "Running"):
            try:
                self._play_line(campaign, typed, narrated)
            except WarlogError as error:
                shown = typed if len(typed) < 100 else f"{typed[:97]}..."
                error.message = (
                    f"Nothing was kept, since line {number} failed: {shown}\n{error.message}"
                )
                raise

    def _play_line(self, campaign: Campaign, typed: str, narrated: Terminal | None) -> None:
        line = Invocation(self._folder, by=self._by, warn=self._warn).reread(split(typed))
        command = line.command
        if command is None or line.campaign or isinstance(command, Tool):
            raise Unreadable("A script holds play, history and questions, for one campaign.")
        if line.expect is not None:
            campaign.require_head(line.expected)
        if not command.is_question:
            report = campaign.do(command, by=author(line), dry_run=line.dry_run)
            if narrated:
                narrated.lines(report.sentences)
        elif narrated:
            narrated.blocks(campaign.page(command).blocks)


COMMANDS = (Run,)
