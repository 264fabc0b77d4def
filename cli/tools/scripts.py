"""Playing a script: one command a line, with comments and blank lines between."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from warlog import application
from warlog.cli.console.terminal import Terminal
from warlog.cli.runner import Tool
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.syntax.shared_options import SharedOptions
from warlog.cli.syntax.words import split
from warlog.cli.telling import tell
from warlog.domain.core.errors import Unreadable, WarlogError

if TYPE_CHECKING:
    from warlog.application.journal.history import Watch

MOST_QUOTED = 100
"""Characters of a line that failed, in the message."""


@dataclass(frozen=True)
class Script:
    """A script's text, and what each of its lines is read with."""

    text: str
    folder: Path
    """Where the files that it names are sought first."""
    by: str
    warn: Callable[[str], None]

    @property
    def founds(self) -> bool:
        """Whether it begins with `new`."""
        for _, line in self._lines():
            return line.split()[0].casefold() == "new"
        return False

    def play(
        self,
        campaign: application.Campaign,
        terminal: Terminal,
        *,
        transcript: Terminal | None = None,
        watch: Watch | None = None,
    ) -> None:
        """The terminal or a `watch` shows the progress, and the `transcript` what each line did.

        The caller holds the transaction, so that nothing is kept if a line fails.
        """
        watch = watch or partial(terminal.progress, what="Running")
        for number, line in watch(self._lines(), self.text.count("\n")):
            try:
                self._play_line(campaign, line, transcript)
            except WarlogError as error:
                failed = f"Nothing was kept, since line {number} failed: {_shortened(line)}"
                error.message = f"{failed}\n{error.message}"
                raise

    def _lines(self) -> Iterator[tuple[int, str]]:
        for number, written in enumerate(self.text.split("\n"), start=1):
            line = written.strip()
            if line and not line.startswith("#"):
                yield number, line.removeprefix("warlog ").lstrip()

    def _play_line(
        self, campaign: application.Campaign, line: str, transcript: Terminal | None
    ) -> None:
        options = SharedOptions(by=self.by)
        command = Invocation(options, self.folder, self.warn).read(split(line)).command
        if command is None or options.campaign or isinstance(command, Tool):
            raise Unreadable("A script holds play, history and questions, for one campaign.")
        campaign.require_head(options.expected_head)
        if not command.is_question:
            report = campaign.do(command, by=options.author, dry_run=options.dry_run)
            if transcript:
                tell(transcript, campaign, command, report)
        elif transcript:
            transcript.blocks(campaign.page(command).blocks)


def _shortened(line: str) -> str:
    if len(line) < MOST_QUOTED:
        return line
    return line[: MOST_QUOTED - len("...")] + "..."
