"""`export`, and `demo`, which ends with one."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from warlog import examples
from warlog.application.exporting import Format, notes_of, text_of
from warlog.application.requests import For, From, InSession, To
from warlog.application.stretch import Stretch
from warlog.application.when import stretch_of
from warlog.cli.output import write_folder, write_text
from warlog.cli.scripts import Script
from warlog.cli.tool import Force, Output, Tool
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Unreadable
from warlog.projections.audience import Audience

if TYPE_CHECKING:
    from warlog.cli.desk import Desk
    from warlog.cli.parsing import Invocation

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

    def use(self, desk: Desk, line: Invocation) -> dict[str, Any]:
        with desk.campaign.visit():
            return self._export(desk)

    def _export(self, desk: Desk) -> dict[str, Any]:
        past = desk.campaign.past()
        format = self.format or _BY_SUFFIX.get(Path(self.output or "").suffix.lower(), Format.MD)
        stretch = stretch_of(past, self.start, self.to, self.session, self.audience)
        with past.watched(
            partial(desk.terminal.progress, what="Exporting") if self.output else None
        ):
            if format is not Format.OBSIDIAN:
                pieces = text_of(past, format, stretch, self.audience)
                return {"format": format} | deliver(desk, pieces, self.output, force=self.force)
            if not self.output:
                raise Unreadable("Notes for Obsidian need a folder. Name it with -o.")
            notes = dict(notes_of(past, stretch, self.audience))
        others = write_folder(Path(self.output), notes, force=self.force)
        desk.mark_kept()
        desk.say(f"Wrote {len(notes)} notes in {self.output}.")
        if others:
            desk.say(f"These were left alone, and may hold hidden notes: {listed(others)}.")
        return {"format": format, "file": self.output, "others": others}


class Demo(Tool, words="demo", example="demo example.warlog"):
    """Play the example campaign through the real commands, and print its chronicle."""

    file: Annotated[str | None, Argument(Takes.PATH, "Keep the campaign here, to explore.")] = None

    def use(self, desk: Desk, line: Invocation) -> dict[str, Any]:
        from warlog.application.campaign import Campaign

        target = self.file or desk.named
        script = Script(DEMO.read_text("utf-8"), DEMO.parent, "demo", desk.warn)
        with Campaign.draft(target) if target else closing(Campaign.in_memory()) as campaign:
            script.play(campaign, None, desk.terminal)
            past = campaign.past()
            text = list(text_of(past, Format.MD, Stretch(0, past.head), Audience.PLAYERS))
        if target:
            desk.mark_kept()
        return {"entry": past.head, "file": target} | deliver(desk, text, None, force=False)


def deliver(
    desk: Desk, pieces: Iterable[str], output: str | None, *, force: bool
) -> dict[str, Any]:
    if output and output != "-":
        write_text(Path(output), pieces, force=force)
        desk.mark_kept()
        desk.say(f"Wrote {output}.")
        return {"file": output}
    if desk.json:
        return {"text": "".join(pieces)}
    desk.terminal.out.writelines(pieces)
    return {}


COMMANDS = (Export, Demo)
