"""Where a line is carried out: the campaign in hand, and the terminal that hears of it."""

from __future__ import annotations

import getpass
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from warlog.application.requests import Query
from warlog.cli.parsing import Invocation
from warlog.cli.terminal import Terminal
from warlog.cli.tool import Tool
from warlog.domain.commands import Declaration
from warlog.domain.dice.rolls import RollsWanted
from warlog.domain.english import either
from warlog.domain.errors import FileTrouble, Refused, Unreadable, WarlogError
from warlog.domain.names import new_id
from warlog.projections.lines import line_for
from warlog.projections.telling import Line, detail

if TYPE_CHECKING:
    from warlog.application.campaign import Campaign, Report
    from warlog.application.past import Past
    from warlog.projections.page import Page


class Desk:
    def __init__(self, terminal: Terminal, campaign: Campaign | None = None) -> None:
        self.terminal = terminal
        self.named: str | None = None
        """The campaign that -c gave."""
        self.by: str | None = None
        self.json = False
        self.prompt = "warlog "
        """What comes before a command that is suggested."""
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
        return self._campaign

    @property
    def has_campaign(self) -> bool:
        with suppress(FileTrouble):
            return bool(self.campaign)
        return False

    def close(self) -> None:
        if self._campaign:
            self._campaign.close()
            self._campaign = None

    def say(self, text: str) -> None:
        if not self.json:
            self.terminal.say(text)

    def execute(self, typed: Sequence[str]) -> int:
        """Carry out one line, and return its exit status. Its -c holds for it alone."""
        line = Invocation(json=self.json, by=self.by)
        held, named = self.json, self.named
        try:
            line.read(typed)
            self.json = line.json
            data = self.carry_out(line)
            if line.json and data is not None:
                self.terminal.json({"ok": True, **data})
        except WarlogError as error:
            self.report(error, as_json=line.json, aloud=not held)
            return error.status
        finally:
            self.json = held
            if line.campaign and (line.words != "new" or self._campaign is None):
                self._take_up(named)
        return 0

    def carry_out(self, line: Invocation) -> dict[str, Any] | None:
        self._take_up(line.campaign or self.named)
        command = line.command
        if line.help or command is None:
            from warlog.cli.help import show_help

            return show_help(self, line)
        if line.expect is not None:
            self.campaign.past().require_head(line.expected)
        if isinstance(command, Tool):
            if line.dry_run and not command.rehearses:
                raise Unreadable(f"`{command.words}` has no --dry-run.")
            return command.use(self, line)
        if command.is_question:
            page = self._answer(command)
            if self.json:
                return page.data()
            self.terminal.blocks(page.blocks)
            return None
        report = self._found(command, line) if command.words == "new" else self.do(command, line)
        if not self.json:
            self.tell(report)
        return report.data()

    def do(self, command: Declaration, line: Invocation) -> Report:
        """The table's rolls are asked for between attempts, so that no lock is held meanwhile."""
        accepted: Declaration | None = None
        while True:
            try:
                with self.campaign.past().watched(partial(self.terminal.progress, what="Playing")):
                    return self.campaign.do(
                        command, by=author(line), expect=line.expected, dry_run=line.dry_run
                    )
            except RollsWanted as wanted:
                if not self.terminal.interactive or self.json:
                    raise
                label, what = wanted.wanted[0]
                answer = self.terminal.ask(f"Roll for {label} ({what}): ").replace(",", " ")
                faces = ("" if "Fate" in what else ",").join(answer.split())
                accepted = command.but(dice=tuple(wanted.typed))
                command = command.but(dice=(*wanted.typed, *[f"{label}={faces}"] * bool(faces)))
            except (Refused, Unreadable) as error:
                # A mistyped roll is asked for again, so that those before it are not lost.
                if accepted is None:
                    raise
                self.terminal.complain(error.message)
                command, accepted = accepted, None

    def tell(self, report: Report) -> None:
        self.terminal.lines(report.lines)
        if report.dry_run:
            self.terminal.say("That was a dry run, with throwaway dice. Nothing was kept.", "bold")
        elif self._campaign and (offer := self._campaign.way_on()):
            self.terminal.say(f"{report.due} Next: {self.prompt}{line_for(offer.command)}", "cyan")
        else:
            self.terminal.say(report.due, "cyan")

    def report(self, error: WarlogError, *, as_json: bool, aloud: bool = True) -> None:
        hint = f"\nTry: {self.prompt}{line_for(error.instead)}" if error.instead else ""
        if as_json:
            problem = {"status": error.status, "message": error.message + hint}
            self.terminal.json({"ok": False, "error": problem})
        if aloud or not as_json:
            self.terminal.complain(error.message + hint)

    def _answer(self, question: Declaration) -> Page:
        if isinstance(question, Query) and not question.needs_a_campaign:
            return question.answer(cast("Past", None))
        with self.campaign.past().watched(partial(self.terminal.progress, what="Reading")):
            return self.campaign.page(question)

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
        if new.setup:
            moved_in = "The set-up is in. `show` has the figures, and `log` lists each change."
            report = replace(report, lines=(report.lines[0], Line(moved_in)))
        if new.file and [Path(each) for each in _campaigns_here()] != [Path(target)]:
            hint = "Name it with -c from now on: only a folder's one .warlog file is found unasked."
            report = replace(report, lines=(*report.lines, detail(hint)))
        self.close()
        self.named, self._campaign = target, Campaign.open(target)
        return report


def _campaigns_here() -> list[str]:
    return sorted(path.name for path in Path().glob("*.warlog") if path.name[0] != ".")


def author(line: Invocation) -> str:
    with suppress(OSError, KeyError):
        return line.by or getpass.getuser()
    return ""
