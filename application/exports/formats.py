"""Gathering a stretch of the journal for an export."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from warlog.application.exports.script import script_of
from warlog.application.journal.entry_range import EntryRange
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Choice
from warlog.domain.stored import stored_fields
from warlog.projections.audience import Audience
from warlog.projections.changes import may_change_a_figure
from warlog.projections.exports.excerpt import Beat, Excerpt, Session
from warlog.projections.narration import narrate
from warlog.projections.stats import Stats

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class Format(Choice):
    MD = "md"
    HTML = "html"
    OBSIDIAN = "obsidian"
    DISCORD = "discord"
    PARTYLOG = "partylog"
    CSV = "csv"
    SCRIPT = "script"
    SETUP = "setup"


_WRITERS = {Format.MD: "markdown", Format.HTML: "webpage", Format.CSV: "spreadsheet"}


def text_of(
    history: History, format: Format, entry_range: EntryRange, audience: Audience
) -> Iterator[str]:
    """Any format but the folder of notes, a piece at a time."""
    if format in (Format.SCRIPT, Format.SETUP) and audience is not Audience.GM:
        raise Refused(f"A {format} holds the game master's secrets. Add --for gm.")
    if format is Format.SCRIPT:
        return script_of(history, entry_range)
    writer = import_module(f"warlog.projections.exports.{_WRITERS.get(format, format)}")
    if format is Format.SETUP:
        return iter([writer.export(history.game(entry_range.last))])
    pieces: Iterator[str] = writer.export(excerpt(history, entry_range, audience))
    return pieces


def notes_of(
    history: History, entry_range: EntryRange, audience: Audience
) -> Iterator[tuple[str, str]]:
    from warlog.projections.exports import obsidian

    return obsidian.export(excerpt(history, entry_range, audience))


def excerpt(history: History, entry_range: EntryRange, audience: Audience) -> Excerpt:
    numbers, hidden, sessions = (
        history.numbers(entry_range),
        history.hidden_notes(),
        sessions_of(history),
    )
    game = history.game(entry_range.last, audience)

    def beats() -> Iterator[Beat]:
        for entry, world in history.walk(numbers):
            for narrated in audience.story([narrate(entry, world, hidden)]):
                yield Beat(
                    narrated,
                    partial(audience.world, world),
                    any(map(may_change_a_figure, entry.events)),
                )

    def stats() -> Stats:
        return Stats.of(history.walk(history.numbers(EntryRange(0, entry_range.last))))

    ends = {history.header(number).session for number in (*numbers[:1], *numbers[-1:])}
    evening = sessions.get(ends.pop()) if len(ends) == 1 else None
    name = game.stronghold.name
    title = f"{name}, {evening.heading}" if evening else f"The Chronicle of {name}"
    before = history.game(entry_range.after or numbers[0], audience).world
    return Excerpt(title, before, game, sessions, beats, stats)


def sessions_of(history: History) -> dict[int, Session]:
    fields = {number: stored_fields(label.command) for number, label in history.sessions().items()}
    return {
        n: Session(n, str(each.get("title", "")), str(each.get("date", "")))
        for n, each in fields.items()
    }
