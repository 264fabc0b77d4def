"""The campaign as files: exports and copies to download, a check, and another copy to merge."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated
from zipfile import ZIP_DEFLATED, ZipFile

from warlog.application.exports.formats import Format, notes_of, text_of
from warlog.application.history.merge import Merge
from warlog.application.journal import safekeeping
from warlog.application.journal.history import History
from warlog.application.journal.when import range_of
from warlog.application.requests import For, From, InSession, To
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.projections.audience import Audience
from warlog.projections.exports.detail import Detail
from warlog.projections.exports.obsidian.marks import Note, with_note
from warlog.projections.narration import Sentence
from warlog.web.tasks.founding import known_by_its_name
from warlog.web.tasks.task import Bench, Outcome, Task

_ENDINGS = {
    Format.MD: ".md",
    Format.HTML: ".html",
    Format.SHEETS: " sheets.html",
    Format.OBSIDIAN: " obsidian.zip",
    Format.DISCORD: " discord.txt",
    Format.PARTYLOG: " partylog.md",
    Format.CSV: ".csv",
    Format.SCRIPT: " script.txt",
    Format.SETUP: " setup.toml",
}


class Export(Task, words="export"):
    """Download an evening, a span or the whole campaign."""

    format: Annotated[Format, Option(Takes.VALUE, "The kind of file.")] = Format.MD
    detail: Annotated[Detail, Option(Takes.VALUE, "How much a log tells.")] = Detail.STORY
    audience: For = Audience.PLAYERS
    session: InSession = None
    start: From = None
    to: To = None
    about: Annotated[str | None, Option(Takes.ABOUT, "For sheets: only this one's.")] = None

    def work(self, bench: Bench) -> Outcome:
        if self.about and self.format is not Format.SHEETS:
            raise Refused("Only the sheets can be about one hero. Choose that format.")
        audience = self.audience if bench.viewer.is_gm else bench.viewer.audience
        with bench.campaign() as campaign:
            history = campaign.history()
            span = range_of(history, self.start, self.to, self.session, audience)
            key, file = _place(bench, history, self._ending)
            if self.format is Format.OBSIDIAN:
                _zip(file, notes_of(history, span, audience, self.detail, placed={}))
            else:
                _write(file, text_of(history, self.format, span, audience, self.detail, self.about))
        return _download(key, file, audience)

    @property
    def _ending(self) -> str:
        evening = f" session {self.session}" if self.session else ""
        return evening + _ENDINGS[self.format]


class Backup(Task, words="backup"):
    """Download a verified copy of the campaign. It is safe while others are playing."""

    def work(self, bench: Bench) -> Outcome:
        with bench.campaign() as campaign:
            key, file = _place(bench, campaign.history(), ".backup")
            safekeeping.backup(campaign.journal, file, bench.watch)
        return _download(key, file, Audience.GM)


class Dump(Task, words="dump"):
    """Download the whole journal as JSON Lines, secrets and abandoned lines included."""

    def work(self, bench: Bench) -> Outcome:
        with bench.campaign() as campaign:
            key, file = _place(bench, campaign.history(), ".jsonl")
            _write(file, safekeeping.dump(campaign.journal, bench.watch))
        return _download(key, file, Audience.GM)


class Check(Task, words="check"):
    """Verify every entry's checksum and replay every line. The first bad entry is named."""

    def work(self, bench: Bench) -> Outcome:
        with bench.campaign() as campaign:
            count = safekeeping.check(campaign.journal, bench.watch)
        told = Sentence(f"The campaign is sound: {counted(count, 'entry', 'entries')}.")
        return Outcome(sentences=(told,))


class MergeACopy(Task, words="merge"):
    """Bring in the play of another copy. If both have played on, you then choose between lines."""

    writes = True

    file: Annotated[str, Argument(Takes.PATH, "A campaign file or a backup. It is only read.")]

    def work(self, bench: Bench) -> Outcome:
        chosen = bench.shelf[self.file]
        with known_by_its_name(chosen), bench.campaign() as campaign:
            report = campaign.do(Merge(file=str(chosen)), by=bench.viewer.author)
        # An indented row is a line to type. The page of lines has a button for each.
        prose = (each for each in report.sentences if not each.text.startswith(" "))
        told = [each._replace(text=each.text.replace(str(chosen), chosen.name)) for each in prose]
        return Outcome(sentences=told, page="chronicle?show=lines")


def _place(bench: Bench, history: History, ending: str) -> tuple[str, Path]:
    return bench.shelf.place_for(history.world.stronghold.name + ending)


def _write(file: Path, pieces: Iterable[str]) -> None:
    with file.open("w", encoding="utf-8", newline="") as text:
        text.writelines(pieces)


def _zip(file: Path, notes: Iterable[Note]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for note in notes:
            archive.writestr(note.path, with_note("", note))


def _download(key: str, file: Path, audience: Audience) -> Outcome:
    caution = " It holds the game master's secrets." if audience is Audience.GM else ""
    return Outcome(sentences=(Sentence(f"Here is {file.name}.{caution}"),), download=key)


TASKS: tuple[type[Task], ...] = (Export, Backup, Dump, Check, MergeACopy)
