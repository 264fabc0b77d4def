"""The formats of `export`, and the part of the journal that each is given to write."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from warlog.application.exports.script import script_of
from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.when import range_of
from warlog.application.story.views import views_of
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Choice
from warlog.domain.model.entries import Session
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.world import World
from warlog.projections.accounts.seasons import SeasonAccount, seasons_of
from warlog.projections.audience import Audience
from warlog.projections.changes import may_change_a_figure
from warlog.projections.exports.detail import Detail
from warlog.projections.exports.excerpt import Beat, Excerpt
from warlog.projections.narration import narrate
from warlog.projections.stats import Stats

if TYPE_CHECKING:
    from warlog.application.journal.history import History
    from warlog.projections.exports.obsidian.marks import Note


class Format(Choice):
    """What `export` can write."""

    MD = "md"
    HTML = "html"
    SHEETS = "sheets"
    OBSIDIAN = "obsidian"
    DISCORD = "discord"
    PARTYLOG = "partylog"
    CSV = "csv"
    SCRIPT = "script"
    SETUP = "setup"


# The modules of warlog.projections.exports. Only the one that is wanted is loaded.
_WRITERS = {
    Format.MD: "markdown",
    Format.HTML: "webpage",
    Format.SHEETS: "printed_sheets",
    Format.OBSIDIAN: "obsidian.vault",
    Format.DISCORD: "discord",
    Format.PARTYLOG: "partylog",
    Format.CSV: "spreadsheet",
    Format.SETUP: "setup",
}


def text_of(
    history: History,
    format: Format,
    entry_range: EntryRange,
    audience: Audience,
    detail: Detail = Detail.STORY,
    about: str | None = None,
) -> Iterator[str]:
    """Any format but the folder of notes, a piece at a time. `about` picks one of the sheets."""
    if format in (Format.SCRIPT, Format.SETUP) and audience is not Audience.GM:
        raise Refused(f"A {format} holds the game master's secrets. Add --for gm.")
    if format is Format.SCRIPT:
        return script_of(history, entry_range)
    writer = _writer(format)
    if format is Format.SETUP:
        return iter([writer.export(history.game(entry_range.last))])
    if format is Format.SHEETS:
        return iter([writer.export(history.game(entry_range.last, audience), about)])
    pieces: Iterator[str] = writer.export(excerpt_of(history, entry_range, audience, detail))
    return pieces


def notes_of(
    history: History,
    entry_range: EntryRange,
    audience: Audience,
    detail: Detail,
    placed: Mapping[str, str],
) -> list[Note]:
    """The notes for Obsidian. `placed` are the paths of those in the folder, by their keys."""
    # This brings the database with it, which `export --help` has no need of.
    from warlog.application.journal.notes import notes_to

    last = entry_range.last
    excerpt = excerpt_of(history, EntryRange(0, last), audience, detail)
    views = views_of(history, history.line_to(last), audience)
    filed = notes_to(history.journal, history.labels, last, audience)
    vault = _writer(Format.OBSIDIAN).Vault(excerpt, views, filed, placed, entry_range.after)
    return list(vault.notes())


def _writer(format: Format) -> ModuleType:
    return import_module(f"warlog.projections.exports.{_WRITERS[format]}")


def excerpt_of(
    history: History, entry_range: EntryRange, audience: Audience, detail: Detail
) -> Excerpt:
    """A range of entries, as the audience may know it."""
    numbers = history.numbers(entry_range)
    hidden = history.labels.hidden_notes
    game = history.game(entry_range.last, audience)

    def encounter_of(world: World, address: str) -> Encounter:
        encounter = world.at(address)
        assert isinstance(encounter, Encounter)
        return audience.encounter(encounter)

    def beats() -> Iterator[Beat]:
        for entry, world in history.walk(numbers):
            for narrated in audience.story([narrate(entry, world, hidden)]):
                yield Beat(
                    narrated,
                    partial(audience.world, world),
                    any(map(may_change_a_figure, entry.events)),
                    partial(encounter_of, world, narrated.moment.encounter),
                )

    def seasons() -> list[SeasonAccount]:
        return seasons_of(views_of(history, numbers, audience))

    def stats() -> Stats:
        return Stats.of(history.walk(history.line_to(entry_range.last)))

    name = game.stronghold.name
    sessions = history.labels.sessions
    session = _whole_session(history, numbers)
    title = f"{name}, {session.heading}" if session else f"The Chronicle of {name}"
    before = history.game(entry_range.after or numbers[0], audience).world
    return Excerpt(title, before, game, sessions, beats, seasons, stats, detail, session)


def _whole_session(history: History, numbers: list[int]) -> Session | None:
    """The session whose play the entries are, if they are all of it and nothing else."""
    number = history.labels.session_of(history.header(numbers[-1])) if numbers else 0
    if number not in history.labels.sessions:
        return None
    its_own = history.numbers(range_of(history, None, None, str(number), Audience.GM))
    return history.labels.sessions[number] if its_own == numbers else None
