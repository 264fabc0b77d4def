"""The shell's prompt: where play stands, what is due, and completion that knows the state."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, InMemoryHistory
from prompt_toolkit.patch_stdout import patch_stdout

from warlog.application.input.suggestions import values_for
from warlog.application.journal.entry_range import EntryRange
from warlog.cli.catalogue import FIRST_WORDS, declarations
from warlog.cli.syntax.words import split_at_prompt
from warlog.cli.tools.shell import in_full
from warlog.domain.core.declarations import Declaration, Parameter
from warlog.domain.core.errors import WarlogError
from warlog.domain.core.names import begins, slug
from warlog.domain.steps import due
from warlog.projections.audience import Audience
from warlog.projections.command_line import quoted

if TYPE_CHECKING:
    from warlog.application.campaign import Campaign
    from warlog.application.journal.history import History
    from warlog.cli.runner import CommandRunner

MOST_RETOLD = 10


class Prompt:
    def __init__(self, runner: CommandRunner) -> None:
        self._desk = runner
        self._session = PromptSession[str](
            self._where,
            history=_history(),
            completer=Completions(runner.campaign),
            complete_while_typing=False,
            bottom_toolbar=self._due,
            refresh_interval=0.5,
        )
        runner.terminal.say(
            "Tab completes, `next` lists what can be done, and `quit` leaves.", "dim"
        )

    def read(self) -> str:
        """The next line, which is empty if there is nothing to do. Ctrl-D raises EOFError."""
        seen = self._glance()
        try:
            typed = self._wait().strip()
        except KeyboardInterrupt:
            return ""
        with suppress(WarlogError), self._desk.campaign.visit():
            history = self._desk.campaign.history()
            if (history.head_cache.edition, history.head) != seen:
                self._tell_what_others_did(history, *seen)
            elif not typed and getattr(history.world.encounter, "check", None):
                return "ok"
        return typed

    def _glance(self) -> tuple[str, int]:
        """The edition and the head. Any trouble with the file is shown on the bottom line."""
        with suppress(WarlogError):
            campaign = self._desk.campaign
            self._session.completer = Completions(campaign)
            history = campaign.history()
            return history.head_cache.edition, history.head
        return "", 0

    def _wait(self) -> str:
        """A warning that comes meanwhile is printed above the prompt."""
        with patch_stdout(raw=True):
            err, self._desk.terminal.err = self._desk.terminal.err, sys.stderr
            try:
                return self._session.prompt()
            finally:
                self._desk.terminal.err = err

    def _tell_what_others_did(self, history: History, edition: str, head: int) -> None:
        if edition != history.head_cache.edition:
            return
        terminal = self._desk.terminal
        terminal.say(f"Meanwhile, another terminal has moved play to entry {history.head}.", "bold")
        for narrated in history.story(
            history.numbers(EntryRange(head, history.head))[-MOST_RETOLD:], Audience.GM
        ):
            terminal.lines(narrated.sentences, f"#{narrated.entry:<5}")

    def _where(self) -> str:
        world = self._desk.world_if_any()
        if world is None:
            return "> "
        parts = [world.campaign.date.label]
        if fight := world.encounter:
            parts += [fight.kind, world.name_of(fight.actor)] if fight.actor else [fight.kind]
        else:
            parts.append(world.campaign.step)
        return f"{' | '.join(parts)}> "

    def _due(self) -> str:
        try:
            with self._desk.campaign.visit():
                return due(self._desk.campaign.history().world)
        except WarlogError as error:
            return error.message


class Completions(Completer):
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterable[Completion]:
        begun = document.get_word_before_cursor(WORD=True)
        try:
            words = split_at_prompt(document.text_before_cursor.removesuffix(begun))
            with self._campaign.visit():
                fitting = self.candidates(words, begun)
                names = self._campaign.history().world.names()
        except WarlogError:
            return []
        return [
            Completion(quoted(each), -len(begun), display_meta=names.get(each)) for each in fitting
        ]

    def candidates(self, words: list[str], begun: str) -> list[str]:
        found = list(
            dict.fromkeys(self._after(in_full(words, self._campaign.history().world), begun))
        )
        starting = [each for each in found if each.casefold().startswith(begun.casefold())]
        return starting or [each for each in found if begins(slug(begun), slug(each))]

    def _after(self, words: list[str], begun: str) -> Iterable[str]:
        legal = (
            [offer.command.words.split() for offer in self._campaign.actions()]
            if len(words) < 2
            else []
        )
        if not words:
            fight = self._campaign.history().world.encounter
            playable = [each[-1] if fight and each[0] == fight.kind else each[0] for each in legal]
            return (
                playable
                if not begun
                else [each for each in playable if each.startswith(begun)] + [*FIRST_WORDS]
            )
        group = declarations(words[0])
        if declaration := group.get(" ".join(words[:2])) or group.get(words[0]):
            return self._values(declaration, words[len(declaration.words.split()) :], begun)
        seconds = [each[1] for each in legal if each[0] == words[0] and len(each) > 1]
        return (
            seconds if seconds and not begun else [*seconds, *(each.split()[-1] for each in group)]
        )

    def _values(
        self, declaration: type[Declaration], words: list[str], begun: str
    ) -> Iterable[str]:
        flags = {each.flag: each for each in declaration.parameters() if each.flag}
        places = [each for each in declaration.parameters() if not each.flag]
        waiting: Parameter | None = None
        for word in words:
            if waiting is None and word not in flags and places and not places[0].many:
                places.pop(0)
            waiting = flags[word] if word in flags and not flags[word].is_switch else None
        parameter = waiting or next(iter(places), None)
        if parameter is None or (begun.startswith("--") and not waiting):
            return flags
        return values_for(parameter, self._campaign.history().game())


def _history() -> FileHistory | InMemoryHistory:
    try:
        folder = Path(typer.get_app_dir("warlog"))
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "history").touch(mode=0o600)
    except OSError:
        return InMemoryHistory()
    return FileHistory(folder / "history")
