"""Answering a line, in words for a person or in JSON for a program."""

from contextlib import suppress
from typing import Any

from warlog.application.report import Report
from warlog.cli.console.streams import OutputLost
from warlog.cli.console.terminal import Terminal
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.errors import WarlogError
from warlog.projections.command_line import line_for
from warlog.projections.page import Page

DRY_RUN = "That was a dry run, with throwaway dice. Nothing was kept."

Answer = dict[str, Any]
"""What --json prints of a line that went well, besides `ok`."""


class Replies:
    """What is said of each line. Under --json, words are left out and warnings are gathered."""

    def __init__(self, terminal: Terminal) -> None:
        self.json = False
        self.hint_prefix = "warlog "
        """What comes before a command that is suggested."""
        self._terminal = terminal
        self._warnings: list[str] = []

    @property
    def is_conversation(self) -> bool:
        """Whether a person is there to be asked."""
        return self._terminal.interactive and not self.json

    def say(self, text: str) -> None:
        if not self.json:
            self._terminal.say(text)

    def warn(self, text: str) -> None:
        """It goes to standard error at once, and into the next answer in JSON."""
        self._warnings.append(text)
        self._terminal.complain(f"Warning: {text}")

    def forget_warnings(self) -> None:
        self._warnings.clear()

    def show(self, page: Page) -> Answer | None:
        """Draw it, or under --json return its data."""
        if self.json:
            return page.data()
        self._terminal.blocks(page.blocks)
        return None

    def say_what_is_due(self, report: Report, way_on: Declaration | None) -> None:
        hint = f" Next: {self.hint_prefix}{line_for(way_on)}" if way_on else ""
        self._terminal.say(report.due + hint, "cyan")

    def succeed_in_json(self, answer: Answer) -> None:
        self._send({"ok": True, **answer})

    def fail_in_json(self, error: WarlogError) -> None:
        """If nobody reads it, the exit status still tells."""
        problem = {"status": error.status, "message": self._explained(error), **error.data()}
        with suppress(OutputLost):
            self._send({"ok": False, "error": problem})

    def fail_in_words(self, error: WarlogError) -> None:
        self._terminal.complain(self._explained(error))

    def _explained(self, error: WarlogError) -> str:
        if error.instead:
            return f"{error.message}\nTry: {self.hint_prefix}{line_for(error.instead)}"
        return error.message

    def _send(self, answer: Answer) -> None:
        warnings = [*self._warnings, *answer.get("warnings", ())]
        self._warnings.clear()
        if warnings:
            answer = answer | {"warnings": warnings}
        self._terminal.json(answer)
