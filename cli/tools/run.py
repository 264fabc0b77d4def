"""`run`: a script, which is kept whole or not at all."""

from __future__ import annotations

import io
import shutil
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Annotated, TextIO, cast

from warlog import application
from warlog.cli.console.streams import standard_input
from warlog.cli.console.terminal import Terminal
from warlog.cli.replies import DRY_RUN, Answer
from warlog.cli.runner import CommandRunner, Tool
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.tools.scripts import Script
from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Unreadable

MOST_HELD_IN_MEMORY = 1 << 20
"""Bytes of a transcript. A longer one waits in a temporary file."""


class Run(Tool, words="run", example="run evening.txt"):
    """Run a script: one command a line. If a line fails, none is kept.

    A line that starts with # is a comment. The first may be `new`, if -c names no file yet.
    """

    script: Annotated[str, Argument(Takes.PATH, "The script, or - for standard input.")]

    takes_dry_run = True

    def use(self, runner: CommandRunner, invocation: Invocation) -> Answer:
        options = invocation.options
        text = self._text(invocation)
        script = Script(text, Path(self.script).parent, options.author, runner.replies.warn)
        # What a line did is held back until the script is known to be kept.
        with SpooledTemporaryFile(MOST_HELD_IN_MEMORY, "w+", encoding="utf-8", newline="") as held:
            transcript = None if options.json else Terminal(cast(TextIO, held), runner.terminal.err)
            with (
                _campaign_for(script, runner, dry_run=options.dry_run) as campaign,
                campaign.batch(dry_run=options.dry_run),
            ):
                campaign.require_head(options.expected_head)
                before = campaign.history().tip.number
                script.play(campaign, runner.terminal, transcript=transcript)
                written = campaign.history().tip.number - before
                head = campaign.head
            if written and not options.dry_run:
                runner.mark_kept()
            held.seek(0)
            shutil.copyfileobj(held, runner.terminal.out)
        entries = counted(written, "entry", "entries")
        runner.replies.say(DRY_RUN if options.dry_run else f"Kept {entries}.")
        return {"entry": head, "entries": written, "dry_run": options.dry_run}

    def _text(self, invocation: Invocation) -> str:
        if "\n" in self.script:
            return self.script
        if self.script != "-":
            return invocation.reader.file(Path(self.script), limits.SCRIPT_BYTES)
        data = io.BufferedReader(standard_input()).read(limits.SCRIPT_BYTES + 1)
        limits.at_most(limits.SCRIPT_BYTES, len(data), "the size of a script")
        return invocation.reader.decoded(data, "The script")


def _campaign_for(
    script: Script, runner: CommandRunner, *, dry_run: bool
) -> AbstractContextManager[application.Campaign]:
    """The current campaign, or a new one for a script that begins with `new`."""
    if not script.founds:
        return nullcontext(runner.campaign)
    target = runner.current.chosen
    if not target:
        raise Unreadable("This script begins with `new`. Name the file to make with -c.")
    if dry_run:
        return application.Campaign.in_memory()
    return application.Campaign.draft(target)


COMMANDS = (Run,)
