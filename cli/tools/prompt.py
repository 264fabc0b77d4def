"""The shell's prompt: where play stands, what is due, and what others have done meanwhile."""

import sys
from contextlib import suppress
from pathlib import Path

import typer
from prompt_toolkit import PromptSession
from prompt_toolkit.history import FileHistory, InMemoryHistory
from prompt_toolkit.patch_stdout import patch_stdout

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.history import History
from warlog.cli.console.terminal import Terminal
from warlog.cli.current_campaign import CurrentCampaign
from warlog.cli.tools.prompt_completion import Completions
from warlog.domain.core.errors import WarlogError
from warlog.domain.now import due
from warlog.projections.audience import Audience

MOST_RETOLD = 10
REFRESH_SECONDS = 0.5


class Prompt:
    """Reads a person's lines, one at a time."""

    def __init__(self, current: CurrentCampaign, terminal: Terminal) -> None:
        self._current = current
        self._terminal = terminal
        self._session = PromptSession[str](
            self._where,
            history=_typed_before(),
            completer=Completions(current.open()),
            complete_while_typing=False,
            bottom_toolbar=self._due,
            refresh_interval=REFRESH_SECONDS,
        )
        terminal.say("Tab completes, `next` lists what can be done, and `quit` leaves.", "dim")

    def read(self) -> str:
        """The next line, which is empty if there is nothing to do. Ctrl-D raises EOFError."""
        edition, head = self._glance()
        try:
            typed = self._wait().strip()
        except KeyboardInterrupt:
            return ""
        with suppress(WarlogError), self._current.open().visit():
            history = self._current.open().history()
            if history.head_cache.edition != edition:
                return typed
            if history.head != head:
                self._tell_what_others_did(history, since=head)
            elif not typed and getattr(history.world.encounter, "check", None):
                return "ok"
        return typed

    def _glance(self) -> tuple[str, int]:
        """The edition and the head. Any trouble with the file is shown below the prompt."""
        with suppress(WarlogError):
            campaign = self._current.open()
            self._session.completer = Completions(campaign)
            history = campaign.history()
            return history.head_cache.edition, history.head
        return "", 0

    def _wait(self) -> str:
        """A warning that comes meanwhile is printed above the prompt."""
        with patch_stdout(raw=True):
            usual = self._terminal.err
            self._terminal.err = sys.stderr
            try:
                return self._session.prompt()
            finally:
                self._terminal.err = usual

    def _tell_what_others_did(self, history: History, *, since: int) -> None:
        moved = f"Meanwhile, another terminal has moved play to entry {history.head}."
        self._terminal.say(moved, "bold")
        numbers = history.numbers(EntryRange(since, history.head))
        for narrated in history.story(numbers[-MOST_RETOLD:], Audience.GM):
            self._terminal.passage(narrated.entry, narrated.sentences)

    def _where(self) -> str:
        world = self._current.world_if_any()
        if world is None:
            return "> "
        parts = [world.campaign.date.label]
        if encounter := world.encounter:
            parts.append(encounter.kind)
            if encounter.actor:
                parts.append(world.name_of(encounter.actor))
        else:
            parts.append(world.campaign.step)
        return " | ".join(parts) + "> "

    def _due(self) -> str:
        try:
            campaign = self._current.open()
            with campaign.visit():
                return due(campaign.history().world)
        except WarlogError as error:
            return error.message


def _typed_before() -> FileHistory | InMemoryHistory:
    """The lines that the up arrow recalls, which are kept with the user's settings."""
    try:
        folder = Path(typer.get_app_dir("warlog"))
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "history").touch(mode=0o600)
    except OSError:
        return InMemoryHistory()
    return FileHistory(folder / "history")
