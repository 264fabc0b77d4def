"""Where a line is carried out: the campaign in hand, and the terminal that hears of it."""

from __future__ import annotations

import getpass
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from warlog.application.input.doubts import doubt_about
from warlog.application.requests import Query
from warlog.cli.console.interrupts import CtrlC
from warlog.cli.console.streams import OutputLost
from warlog.cli.console.terminal import Terminal
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.tool import Tool
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.dice.rolls import RollsWanted
from warlog.domain.core.english import either
from warlog.domain.core.errors import AmbiguousName, FileTrouble, Refused, Unreadable, WarlogError
from warlog.domain.core.names import new_id
from warlog.domain.rules.commands import Command, Offer
from warlog.projections.command_line import line_for
from warlog.projections.narration import Sentence, detail

if TYPE_CHECKING:
    from warlog.application.campaign import Campaign, Report
    from warlog.application.journal.history import History
    from warlog.domain.model.world import World
    from warlog.projections.page import Page


class CommandRunner:
    def __init__(
        self, terminal: Terminal, campaign: Campaign | None = None, ctrl_c: CtrlC | None = None
    ) -> None:
        self.terminal = terminal
        self.ctrl_c = ctrl_c or CtrlC()
        self.named: str | None = None
        """The campaign that -c gave."""
        self.by: str | None = None
        self.json = False
        self.prompt = "warlog "
        """What comes before a command that is suggested."""
        self.has_kept = False
        """Whether any line has changed a campaign or written a file."""
        self._warnings: list[str] = []
        self._campaign = campaign

    @property
    def target(self) -> str:
        if named := self.named or os.environ.get("WARLOG_CAMPAIGN"):
            return named
        found = _campaigns_here()
        if len(found) > 1:
            raise FileTrouble(
                f"This folder has several campaigns. Pick one with -c: {either(found)}."
            )
        if not found:
            raise FileTrouble(
                "This folder has no campaign. Name one with -c FILE, or make one with `warlog new`."
            )
        return found[0]

    @property
    def campaign(self) -> Campaign:
        if self._campaign is None:
            from warlog.application.campaign import Campaign

            self._campaign = Campaign.open(self.target)
            self._campaign.send_warnings_to(self.warn)
        return self._campaign

    @property
    def interrupted(self) -> str:
        """What to say after Ctrl-C."""
        return "\nStopped, but the change was kept." if self.ctrl_c.too_late else "\nCancelled."

    def world_if_any(self) -> World | None:
        with suppress(FileTrouble), self.campaign.visit():
            return self.campaign.history().world
        return None

    def close(self) -> None:
        if self._campaign:
            self._campaign.close()
            self._campaign = None

    def say(self, text: str) -> None:
        if not self.json:
            self.terminal.say(text)

    def warn(self, text: str) -> None:
        """It goes to standard error at once, and into the next answer in JSON."""
        self._warnings.append(text)
        self.terminal.complain(f"Warning: {text}")

    def mark_kept(self) -> None:
        """Called as soon as a line's change is safe, and before any of it is told."""
        self.ctrl_c.too_late = True
        self.has_kept = True

    def execute(self, typed: Sequence[str]) -> int:
        """Carry out one line, and return its exit status. Its -c holds for it alone."""
        line = Invocation(json=self.json, by=self.by, warn=self.warn)
        held, named = self.json, self.named
        try:
            line.read(typed)
            self.json = line.json
            data = self.carry_out(line)
            if line.json and data is not None:
                self._answer_in_json({"ok": True, **data})
        except WarlogError as error:
            self.report(error, as_json=line.json, aloud=not held)
            return error.status
        finally:
            self.json = held
            self._warnings.clear()
            if line.campaign:
                self._take_up(named)
        return 0

    def carry_out(self, line: Invocation) -> dict[str, Any] | None:
        self._take_up(line.campaign or self.named)
        command = line.command
        if line.help or command is None:
            from warlog.cli.help import show_help

            return show_help(self, line)
        if line.expect is not None:
            self.campaign.require_head(line.expected)
        if isinstance(command, Tool):
            if line.dry_run and not command.rehearses:
                raise Unreadable(f"`{command.words}` has no --dry-run.")
            return command.use(self, line)
        if command.is_question:
            return self._ask(command)
        if command.words != "new":
            return self.do(command, line).data()
        report = self._found(command, line)
        self.tell(report)
        return report.data()

    def do(self, command: Declaration, line: Invocation) -> Report:
        """The table's rolls are asked for between attempts, so that no lock is held meanwhile."""
        accepted: Declaration | None = None
        while True:
            try:
                return self._attempt(command, line)
            except RollsWanted as wanted:
                if not self.terminal.interactive or self.json:
                    raise
                roll = wanted.wanted[0]
                faces = roll.faces_from(self.terminal.ask(f"Roll for {roll}: "))
                command = accepted = command.but(dice=tuple(wanted.typed))
                if faces:
                    command = command.but(dice=(*wanted.typed, f"{roll.label}={faces}"))
            except (Refused, Unreadable) as error:
                # A mistyped roll is asked for again, so that those before it are not lost.
                if accepted is None:
                    raise
                self.terminal.complain(error.message)
                command, accepted = accepted, None

    def tell(self, report: Report) -> None:
        if self.json:
            return
        self.terminal.lines(report.sentences)
        if report.dry_run:
            self.terminal.say("That was a dry run, with throwaway dice. Nothing was kept.", "bold")
        elif offer := self._way_on():
            self.terminal.say(f"{report.due} Next: {self.prompt}{line_for(offer.command)}", "cyan")
        else:
            self.terminal.say(report.due, "cyan")

    def report(self, error: WarlogError, *, as_json: bool, aloud: bool = True) -> None:
        hint = f"\nTry: {self.prompt}{line_for(error.instead)}" if error.instead else ""
        if as_json:
            problem = {"status": error.status, "message": error.message + hint}
            with suppress(OutputLost):
                self._answer_in_json({"ok": False, "error": problem})
        if aloud or not as_json:
            self.terminal.complain(error.message + hint)

    def _check_who_is_meant(self, command: Command) -> None:
        """A person is asked to be plain. A program holds ids, and is only warned."""
        if doubt := doubt_about(command, self.campaign.history().world):
            if self.terminal.interactive and not self.json:
                raise AmbiguousName(doubt)
            self.warn(doubt)

    def _attempt(self, command: Declaration, line: Invocation) -> Report:
        with self._watching("Playing"):
            if isinstance(command, Command):
                self._check_who_is_meant(command)
            report = self.campaign.do(
                command, by=author(line), expect=line.expected, dry_run=line.dry_run
            )
            if not line.dry_run:
                self.mark_kept()
            self.tell(report)
        return report

    def _way_on(self) -> Offer | None:
        """The entry is kept by now, so trouble with the file is left for the next command."""
        with suppress(FileTrouble):
            return self.campaign.way_on()
        return None

    def _ask(self, question: Declaration) -> dict[str, Any] | None:
        if isinstance(question, Query) and not question.needs_a_campaign:
            return self._show(question.answer(cast("History", None)))
        with self.campaign.visit():
            with self._watching("Reading"):
                page = self.campaign.page(question)
            return self._show(page)

    def _show(self, page: Page) -> dict[str, Any] | None:
        if self.json:
            return page.data()
        self.terminal.blocks(page.blocks)
        return None

    @contextmanager
    def _watching(self, what: str) -> Iterator[None]:
        progress = partial(self.terminal.progress, what=what)
        with self.campaign.visit(), self.campaign.history().watched(progress):
            yield

    def _answer_in_json(self, answer: dict[str, Any]) -> None:
        warnings = [*self._warnings, *answer.get("warnings", ())]
        self._warnings.clear()
        self.terminal.json(answer | {"warnings": warnings} if warnings else answer)

    def _take_up(self, named: str | None) -> None:
        if named != self.named:
            self.close()
            self.named = named

    def _found(self, new: Any, line: Invocation) -> Report:
        from warlog.application.campaign import Campaign

        target = new.file or self.named or os.environ.get("WARLOG_CAMPAIGN")
        if not (target or new.name):
            raise Unreadable(f"Name the file to make. For example: warlog {new.example}")
        target = target or f"{new_id(new.name)}.warlog"
        if line.dry_run:
            with Campaign.in_memory() as rehearsal:
                return rehearsal.do(new, dry_run=True)
        with Campaign.draft(target) as draft:
            report = draft.do(new, by=author(line))
        self.mark_kept()
        if new.setup:
            moved_in = "The set-up is in. `show` has the figures, and `log` lists each change."
            report = replace(report, sentences=(report.sentences[0], Sentence(moved_in)))
        if new.file and [Path(each) for each in _campaigns_here()] != [Path(target)]:
            hint = "Name it with -c from now on: only a folder's one .warlog file is found unasked."
            report = replace(report, sentences=(*report.sentences, detail(hint)))
        self.close()
        self.named = target
        line.campaign = None  # The shell moves on to the new campaign, even if -c named it.
        return report


def _campaigns_here() -> list[str]:
    return sorted(path.name for path in Path().glob("*.warlog") if path.name[0] != ".")


def author(line: Invocation) -> str:
    with suppress(OSError, KeyError):
        return line.by or getpass.getuser()
    return ""
