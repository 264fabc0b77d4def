"""`export`, and `demo`, which ends with one."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from warlog import examples
from warlog.application.exports.formats import Format, notes_of, text_of
from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.when import range_of
from warlog.application.requests import For, From, InSession, To
from warlog.cli.tool import Force, Output, Tool
from warlog.cli.tools.output_files import write_folder, write_text
from warlog.cli.tools.run import Script
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Unreadable
from warlog.projections.audience import Audience

if TYPE_CHECKING:
    from warlog.cli.runner import CommandRunner
    from warlog.cli.syntax.parsing import Invocation

DEMO = Path(examples.__file__).with_name("highmoor.txt")

_BY_SUFFIX = {".html": Format.HTML, ".htm": Format.HTML, ".csv": Format.CSV}


class Export(Tool, words="export", example="export --session last -o evening.md"):
    """Write a session, a span or the whole campaign. It is for players unless told otherwise."""

    format: Annotated[
        Format | None, Option(Takes.VALUE, "By default md, or as -o ends.", metavar="FORMAT")
    ] = None
    output: Output = None
    session: InSession = None
    start: From = None
    to: To = None
    audience: For = Audience.PLAYERS
    force: Force = False

    def use(self, runner: CommandRunner, line: Invocation) -> dict[str, Any]:
        with runner.campaign.visit():
            return self._export(runner)

    def _export(self, runner: CommandRunner) -> dict[str, Any]:
        history = runner.campaign.history()
        format = self.format or _BY_SUFFIX.get(Path(self.output or "").suffix.lower(), Format.MD)
        entry_range = range_of(history, self.start, self.to, self.session, self.audience)
        with history.watched(
            partial(runner.terminal.progress, what="Exporting") if self.output else None
        ):
            if format is not Format.OBSIDIAN:
                pieces = text_of(history, format, entry_range, self.audience)
                return {"format": format} | deliver(runner, pieces, self.output, force=self.force)
            if not self.output:
                raise Unreadable("Notes for Obsidian need a folder. Name it with -o.")
            notes = dict(notes_of(history, entry_range, self.audience))
        others = write_folder(Path(self.output), notes, force=self.force)
        runner.mark_kept()
        runner.say(f"Wrote {len(notes)} notes in {self.output}.")
        if others:
            runner.say(f"These were left alone, and may hold hidden notes: {listed(others)}.")
        return {"format": format, "file": self.output, "others": others}


class Demo(Tool, words="demo", example="demo example.warlog"):
    """Play the example campaign through the real commands, and print its chronicle."""

    file: Annotated[str | None, Argument(Takes.PATH, "Keep the campaign here, to explore.")] = None

    def use(self, runner: CommandRunner, line: Invocation) -> dict[str, Any]:
        from warlog.application.campaign import Campaign

        target = self.file or runner.named
        script = Script(DEMO.read_text("utf-8"), DEMO.parent, "demo", runner.warn)
        with Campaign.draft(target) if target else closing(Campaign.in_memory()) as campaign:
            script.play(campaign, None, runner.terminal)
            history = campaign.history()
            text = list(text_of(history, Format.MD, EntryRange(0, history.head), Audience.PLAYERS))
        if target:
            runner.mark_kept()
        return {"entry": history.head, "file": target} | deliver(runner, text, None, force=False)


def deliver(
    runner: CommandRunner, pieces: Iterable[str], output: str | None, *, force: bool
) -> dict[str, Any]:
    if output and output != "-":
        write_text(Path(output), pieces, force=force)
        runner.mark_kept()
        runner.say(f"Wrote {output}.")
        return {"file": output}
    if runner.json:
        return {"text": "".join(pieces)}
    runner.terminal.out.writelines(pieces)
    return {}


COMMANDS = (Export, Demo)
