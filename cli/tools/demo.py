"""`demo`: the example campaign, played from its script."""

import io
from pathlib import Path
from typing import Annotated

from warlog import application, examples
from warlog.application.exports.formats import Format, text_of
from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.history import Watch
from warlog.cli.console.terminal import Terminal
from warlog.cli.replies import Answer
from warlog.cli.runner import CommandRunner, Tool
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.tools.output_files import deliver
from warlog.cli.tools.scripts import Script
from warlog.domain.core.declarations import Argument, Takes
from warlog.projections.audience import Audience

DEMO = Path(examples.__file__).with_name("highmoor.txt")


def play_the_demo(
    campaign: application.Campaign, watch: Watch | None = None, terminal: Terminal | None = None
) -> None:
    """Into an empty campaign. The watch, or else the terminal, shows the progress."""
    terminal = terminal or Terminal(io.StringIO(), io.StringIO())
    script = Script(DEMO.read_text("utf-8"), DEMO.parent, "demo", terminal.complain)
    script.play(campaign, terminal, watch=watch)


class Demo(Tool, words="demo", example="demo example.warlog"):
    """Play the example campaign through the real commands, and print its chronicle."""

    file: Annotated[str | None, Argument(Takes.PATH, "Keep the campaign here, to explore.")] = None

    def use(self, runner: CommandRunner, invocation: Invocation) -> Answer:
        target = self.file or runner.current.named
        fresh = application.Campaign.draft(target) if target else application.Campaign.in_memory()
        with fresh as campaign:
            play_the_demo(campaign, terminal=runner.terminal)
            history = campaign.history()
            whole = EntryRange(0, history.head)
            chronicle = list(text_of(history, Format.MD, whole, Audience.PLAYERS))
        if target:
            runner.mark_kept()
        return {"entry": history.head, "file": target} | deliver(runner, chronicle)


COMMANDS = (Demo,)
