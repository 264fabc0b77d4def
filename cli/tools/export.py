"""`export`: part of the campaign, written for people to read or for warlog to play again."""

from functools import partial
from pathlib import Path
from typing import Annotated

from warlog.application.exports.formats import Format, notes_of, text_of
from warlog.application.journal.stray_play import stray_play_after
from warlog.application.journal.when import range_of
from warlog.application.requests import For, From, InSession, To
from warlog.cli.replies import Answer
from warlog.cli.runner import CommandRunner, Tool
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.tools.output_files import Force, Output, deliver
from warlog.cli.tools.vault_folder import Update, VaultFolder
from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import counted, listed
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import slug
from warlog.projections.audience import Audience
from warlog.projections.exports.detail import Detail

_BY_SUFFIX = {".html": Format.HTML, ".htm": Format.HTML, ".csv": Format.CSV}


class Export(Tool, words="export", example="export --session last -o evening.md"):
    """Write a session, a span or the whole campaign. It is for players unless told otherwise."""

    format: Annotated[
        Format | None, Option(Takes.VALUE, "By default md, or as -o ends.", metavar="FORMAT")
    ] = None
    detail: Annotated[
        Detail, Option(Takes.VALUE, "For md, html, discord and obsidian.", metavar="DETAIL")
    ] = Detail.STORY
    about: Annotated[
        str | None, Option(Takes.ABOUT, "For sheets: only this hero's, or the Stronghold's.")
    ] = None
    output: Output = None
    session: InSession = None
    start: From = None
    to: To = None
    audience: For = Audience.PLAYERS
    force: Force = False

    def use(self, runner: CommandRunner, invocation: Invocation) -> Answer:
        with runner.campaign.visit():
            return self._export(runner)

    def _export(self, runner: CommandRunner) -> Answer:
        history = runner.campaign.history()
        suffix = Path(self.output or "").suffix.lower()
        format = self.format or _BY_SUFFIX.get(suffix, Format.MD)
        if self.about is not None and format is not Format.SHEETS:
            raise Unreadable("--about picks one sheet to print. Add --format sheets.")
        entry_range = range_of(history, self.start, self.to, self.session, self.audience)
        wants_the_latest = slug(self.session or "") == "last"
        if wants_the_latest and (stray := stray_play_after(history, entry_range.last)):
            runner.replies.warn(stray)
        progress = partial(runner.terminal.progress, what="Exporting") if self.output else None
        with history.watched(progress):
            if format is not Format.OBSIDIAN:
                pieces = text_of(
                    history, format, entry_range, self.audience, self.detail, self.about
                )
                return {"format": format} | deliver(runner, pieces, self.output, force=self.force)
            if not self.output or self.output == "-":
                raise Unreadable("Notes for Obsidian need a folder. Name it with -o.")
            folder = VaultFolder(Path(self.output))
            notes = notes_of(history, entry_range, self.audience, self.detail, folder.placed())
        update = folder.update(notes)
        runner.mark_kept()
        runner.replies.say(f"Wrote {counted(len(notes), 'note')} in {self.output}.")
        _tell(runner, update)
        return {"format": format, "file": self.output, "others": update.others}


def _tell(runner: CommandRunner, update: Update) -> None:
    """Whatever may still give a secret away is a warning."""
    if update.removed:
        names = listed(update.removed)
        runner.replies.say(f"Removed what is not in this export, and nobody wrote in: {names}.")
    warnings = {
        "These are not in this export, so warlog's part of each was emptied. "
        "Their names, and what people wrote in them, are still there": update.emptied,
        "These had no marks, so all that they held is kept under warlog's part, "
        "with any secret that was in it": update.adopted,
        "These are from an earlier export. They were left alone, "
        "and may hold hidden notes": update.outdated,
    }
    for warning, paths in warnings.items():
        if paths:
            runner.replies.warn(f"{warning}: {listed(paths)}.")


COMMANDS = (Export,)
