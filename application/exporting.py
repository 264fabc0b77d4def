"""Gathering a stretch of the journal for an export."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from warlog.application.scripting import script_of
from warlog.application.stretch import Stretch
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Choice
from warlog.domain.stored import stored_fields
from warlog.projections.audience import Audience
from warlog.projections.changes import lasts
from warlog.projections.exports.excerpt import Beat, Excerpt, Session
from warlog.projections.narration import narrate
from warlog.projections.stats import Stats

if TYPE_CHECKING:
    from warlog.application.past import Past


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


def text_of(past: Past, format: Format, stretch: Stretch, audience: Audience) -> Iterator[str]:
    """Any format but the folder of notes, a piece at a time."""
    if format in (Format.SCRIPT, Format.SETUP) and audience is not Audience.GM:
        raise Refused(f"A {format} holds the game master's secrets. Add --for gm.")
    if format is Format.SCRIPT:
        return script_of(past, stretch)
    writer = import_module(f"warlog.projections.exports.{_WRITERS.get(format, format)}")
    if format is Format.SETUP:
        return iter([writer.export(past.game(stretch.last))])
    pieces: Iterator[str] = writer.export(excerpt(past, stretch, audience))
    return pieces


def notes_of(past: Past, stretch: Stretch, audience: Audience) -> Iterator[tuple[str, str]]:
    from warlog.projections.exports import obsidian

    return obsidian.export(excerpt(past, stretch, audience))


def excerpt(past: Past, stretch: Stretch, audience: Audience) -> Excerpt:
    numbers, hidden, sessions = past.numbers(stretch), past.hidden_notes(), sessions_of(past)
    game = past.game(stretch.last, audience)

    def beats() -> Iterator[Beat]:
        for entry, world in past.walk(numbers):
            for told in audience.story([narrate(entry, world, hidden)]):
                yield Beat(told, partial(audience.world, world), any(map(lasts, entry.events)))

    def stats() -> Stats:
        return Stats.of(past.walk(past.numbers(Stretch(0, stretch.last))))

    ends = {past.header(number).session for number in (*numbers[:1], *numbers[-1:])}
    evening = sessions.get(ends.pop()) if len(ends) == 1 else None
    name = game.stronghold.name
    title = f"{name}, {evening.heading}" if evening else f"The Chronicle of {name}"
    before = past.game(stretch.after or numbers[0], audience).world
    return Excerpt(title, before, game, sessions, beats, stats)


def sessions_of(past: Past) -> dict[int, Session]:
    fields = {number: stored_fields(label.command) for number, label in past.sessions().items()}
    return {
        n: Session(n, str(each.get("title", "")), str(each.get("date", "")))
        for n, each in fields.items()
    }
