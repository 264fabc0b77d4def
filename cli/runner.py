"""Carrying out a line: help, a tool, a question, or a change to the campaign.

The database is reached as `application.Campaign`, which loads when it is first used. So help, and a
question that needs no campaign, stay quick.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import ClassVar

from warlog import application
from warlog.application.input.doubts import doubt_about
from warlog.application.report import Report
from warlog.application.requests import Calculation
from warlog.cli import founding
from warlog.cli.console.interrupts import CtrlC
from warlog.cli.console.terminal import Terminal
from warlog.cli.current_campaign import CurrentCampaign
from warlog.cli.help import help_data, show_help
from warlog.cli.questions import with_answers
from warlog.cli.replies import DRY_RUN, Answer, Replies
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.syntax.shared_options import SharedOptions
from warlog.cli.telling import tell
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.errors import (
    AmbiguousName,
    FileTrouble,
    NotTheTime,
    Unreadable,
    WarlogError,
)
from warlog.domain.now import awaits_a_plan
from warlog.domain.rules.commands import Command, Founding


class Tool(Declaration):
    """A command that belongs to the terminal: it handles files, scripts or a server.

    No tool runs inside a script, so a script that someone sends cannot write a file.
    """

    takes_dry_run: ClassVar[bool] = False

    def use(self, runner: CommandRunner, invocation: Invocation) -> Answer | None:
        """Do the work, and say so through `runner.replies`. Returns what --json prints."""
        raise NotImplementedError


class CommandRunner:
    """Carries out one line, or all the lines of a shell."""

    def __init__(
        self,
        terminal: Terminal,
        campaign: application.Campaign | None = None,
        ctrl_c: CtrlC | None = None,
    ) -> None:
        self.terminal = terminal
        self.replies = Replies(terminal)
        self.current = CurrentCampaign(self.replies.warn, campaign)
        self.ctrl_c = ctrl_c or CtrlC()
        self.by: str | None = None
        """Who is typing, unless a line says otherwise."""
        self.has_kept = False
        """Whether any line has changed a campaign or written a file."""

    @property
    def campaign(self) -> application.Campaign:
        return self.current.open()

    @property
    def after_ctrl_c(self) -> str:
        """What to say of the line that was stopped."""
        return "\nStopped, but the change was kept." if self.ctrl_c.too_late else "\nCancelled."

    def mark_kept(self) -> None:
        """Called as soon as a line's change is safe, and before any of it is told."""
        self.ctrl_c.too_late = True
        self.has_kept = True

    def execute(self, typed: Sequence[str]) -> int:
        """Carry out one line, and return its exit status. Its -c and --json hold for it alone."""
        in_json_shell = self.replies.json
        usual_campaign = self.current.named
        options = SharedOptions(json=in_json_shell, by=self.by)
        try:
            invocation = Invocation(options, warn=self.replies.warn).read(typed)
            self.replies.json = options.json
            answer = self._carry_out(invocation)
            if options.json and answer is not None:
                self.replies.succeed_in_json(answer)
        except WarlogError as error:
            if options.json:
                self.replies.fail_in_json(error)
            if not in_json_shell:
                self.replies.fail_in_words(error)
            return error.status
        finally:
            self.replies.json = in_json_shell
            self.replies.forget_warnings()
            if options.campaign:
                self.current.switch_to(usual_campaign)
        return 0

    def _carry_out(self, invocation: Invocation) -> Answer | None:
        options = invocation.options
        command = invocation.command
        if options.campaign:
            self.current.switch_to(options.campaign)
        if command is None:
            return self._help_or_shell(invocation)
        if options.expect is not None:
            self.campaign.require_head(options.expected_head)
        if isinstance(command, Tool):
            if options.dry_run and not command.takes_dry_run:
                raise Unreadable(f"`{command.words}` has no --dry-run.")
            return command.use(self, invocation)
        if command.is_question:
            return self._ask(command)
        return self._change(command, options).data()

    def _help_or_shell(self, invocation: Invocation) -> Answer | None:
        """Plain `warlog` opens the shell for a person, and is otherwise a call for help."""
        if self.replies.json:
            return help_data(invocation.words)
        if self.terminal.interactive and not invocation.options.help:
            return self._carry_out(invocation.read(["shell"]))
        show_help(self.terminal, invocation.words)
        return None

    def _ask(self, question: Declaration) -> Answer | None:
        if isinstance(question, Calculation):
            return self.replies.show(question.calculate())
        with self.campaign.visit():
            with self._showing_progress("Working"):
                page = self.campaign.page(question)
            return self.replies.show(page)

    def _change(self, command: Declaration, options: SharedOptions) -> Report:
        if isinstance(command, Founding):
            return self._found(command, options)
        do = partial(self._do, options=options)
        try:
            if not self.replies.is_conversation:
                return do(command, [])
            return with_answers(do, command, self.terminal)
        except NotTheTime as error:
            if mend := self._mend_for(command):
                advice = "If it was forgotten in upkeep, it can be put in there."
                raise NotTheTime(f"{error.message}\n{advice}", instead=mend) from None
            raise

    def _mend_for(self, refused: Declaration) -> Declaration | None:
        """It is for a person. A program or a script is told the way on."""
        if not self.replies.is_conversation:
            return None
        # Imported here, so that other commands need not load the amendments.
        from warlog.application.input.forgotten import mend_for

        with self.campaign.visit():
            return mend_for(refused, self.campaign.history())

    def _do(self, command: Declaration, shown: list[str], options: SharedOptions) -> Report:
        with self._showing_progress("Playing"):
            if isinstance(command, Command):
                self._require_plain_names(command)
            report = self.campaign.do(
                command,
                by=options.author,
                expect=options.expected_head,
                dry_run=options.dry_run,
                attended=self.replies.is_conversation,
            )
            if not options.dry_run:
                self.mark_kept()
            if not self.replies.json:
                tell(self.terminal, self.campaign, command, report, shown)
                self._advise(report)
        return report

    def _found(self, new: Founding, options: SharedOptions) -> Report:
        # Imported here, so that no other command need load the rules of founding.
        from warlog.domain.rules.figures.founding import New

        assert isinstance(new, New)
        target = founding.target_of(new, self.current)
        if options.dry_run:
            with application.Campaign.in_memory() as throwaway:
                report = throwaway.do(new, dry_run=True)
        else:
            with application.Campaign.draft(target) as draft:
                report = draft.do(new, by=options.author)
            self.mark_kept()
            report = founding.with_advice(report, new)
            # The shell moves on to the new campaign, even if -c named it for this line alone.
            self.current.close()
            self.current.switch_to(target)
            options.campaign = None
        if not self.replies.json:
            self.terminal.sentences(report.sentences)
            self._advise(report)
        return report

    def _require_plain_names(self, command: Command) -> None:
        """A person is asked to be plain. A program holds ids, and is only warned."""
        if doubt := doubt_about(command, self.campaign.history().world):
            if self.replies.is_conversation:
                raise AmbiguousName(doubt)
            self.replies.warn(doubt)

    def _advise(self, report: Report) -> None:
        if report.hint:
            self.terminal.say(report.hint, "dim")
        if report.dry_run:
            self.terminal.say(DRY_RUN, "bold")
        else:
            self.replies.say_what_is_due(report, self._way_on())

    def _way_on(self) -> Declaration | None:
        """The entry is kept by now, so trouble with the file is left for the next command."""
        with suppress(FileTrouble), self.campaign.visit():
            if awaits_a_plan(self.campaign.history().world):
                # Imported here, so that other commands need not load the lists.
                from warlog.application.queries.list import List, Listed

                return List(what=Listed.MISSIONS)
            if offer := self.campaign.way_on():
                return offer.command
        return None

    @contextmanager
    def _showing_progress(self, what: str) -> Iterator[None]:
        progress = partial(self.terminal.progress, what=what)
        with self.campaign.visit(), self.campaign.history().watched(progress):
            yield
