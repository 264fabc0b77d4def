"""Questions about the past: `why`, `diff`, `lines` and `stats`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.when import entry_at
from warlog.application.requests import At, For, Query
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import counted, listed, signed
from warlog.domain.core.names import slug
from warlog.domain.model.entries import Kind
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.assignment import built_shorthand
from warlog.domain.rules.figures.paths import Place, place_at
from warlog.projections import changes
from warlog.projections.audience import Audience
from warlog.projections.narration import FigureChange
from warlog.projections.page import Block, Bullets, Good, Page, Paragraph, Strong, Table, by_sign
from warlog.projections.stats import Stats

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class Why(Query, words="why", example="why stability"):
    """Trace a figure to the entries that made it."""

    figure: Annotated[
        str, Argument(Takes.FIGURE, "Any key that `set` takes, such as units.militia.")
    ]
    at: At = None
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        entry = entry_at(history, self.at, self.audience)
        game = history.game(entry, self.audience)
        place = self._place(game)
        line = history.entries(history.numbers(EntryRange(0, entry)))
        steps = list(self.audience.steps(changes.trace(place, line)))

        def data() -> dict[str, Any]:
            narrated = [
                {"entry": each.entry, "season": str(each.moment.date), "change": each.by}
                | {"value": each.after, "cause": each.cause}
                | ({"why": each.why} if each.why else {})
                for each in steps
            ]
            return {"figure": str(place), "value": place.read(game.world), "steps": narrated}

        return Page(self._blocks(game, place, steps), data)

    def _place(self, game: Game) -> Place:
        dotted = self.figure if "." in self.figure else ".".join(self.figure.split())
        if slug(self.figure) in game.world.regions:
            dotted = f"owner.{self.figure}"
        elif slug(self.figure) in (each.id for each in game.world.minor_factions):
            dotted = f"disposition.{self.figure}"
        return place_at(game, (built_shorthand(dotted, "yes") or [dotted])[0].split("."))

    def _blocks(self, game: Game, place: Place, steps: list[FigureChange]) -> Iterator[Block]:
        world = game.world
        value = place.read(world)
        verb = ":" if isinstance(value, list | dict) else " is"
        now = changes.written(place, value, world)
        yield Paragraph(Strong(f"{changes.title(place, world)}{verb} {now}."))
        rows = [
            (
                f"#{step.entry}",
                step.moment.date.label,
                by_sign(signed(step.by), step.by)
                if step.by
                else changes.written(place, step.after, world),
                f"{step.cause}: {step.why}" if step.why else step.cause,
            )
            for step in steps
        ]
        yield Table((), rows) if rows else Paragraph("Nothing has changed it.")


class Diff(Query, words="diff", example="diff y1-spring"):
    """Tell what changed between two moments."""

    start: Annotated[str, Argument(Takes.WHEN, "The earlier moment.")]
    end: Annotated[str | None, Argument(Takes.WHEN, "The later one. By default, the present.")] = (
        None
    )
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        first, last = (entry_at(history, when, self.audience) for when in (self.start, self.end))
        before, after = (history.game(entry, self.audience).world for entry in (first, last))
        found = list(changes.changes(changes.snapshot(before), changes.snapshot(after)))
        sentences = [changes.sentence(each, after) for each in found]
        opening = f"From entry {first} to entry {last}{':' if found else ', no figure changed.'}"

        def data() -> dict[str, Any]:
            narrated = [
                {
                    "figure": str(each.place),
                    "before": each.before,
                    "after": each.after,
                    "text": text,
                }
                for each, text in zip(found, sentences, strict=True)
            ]
            return {"from": first, "to": last, "changes": narrated}

        return Page([Paragraph(Strong(opening)), Bullets(sentences)], data)


class Lines(Query, words="lines", example="lines"):
    """List every line of play by its last entry. `goto` takes up any of them."""

    def answer(self, history: History) -> Page:
        standing = set(history.journal.back_from(history.head))
        marks = history.marks()
        forks: dict[int, tuple[int, int]] = {}
        ends: dict[int, str] = {}
        for header in history.journal.headers(range(1, history.tip.number + 1)):
            if header.kind == Kind.ACTION:
                fork, length = forks.get(header.parent, (header.parent, 0))
                if header.number not in standing:
                    forks[header.number] = fork, length + 1
                if header.parent != history.head:
                    ends.pop(header.parent, None)
                ends[header.number] = header.moment.date.label
        lines = [
            {"entry": end, "current": end == history.head, "season": season}
            | {"left_at": forks[end][0] if end in forks else None}
            | {"length": forks[end][1] if end in forks else history.tip.depth}
            for end, season in ends.items()
        ]
        rows = [
            (
                f"#{end}",
                season,
                f"{counted(forks[end][1], 'entry', 'entries')} after #{forks[end][0]}"
                if end in forks
                else Good("the present line"),
            )
            for end, season in ends.items()
        ]
        marked = listed(f"{name} (#{entry})" for name, entry in marks.values())
        blocks: list[Block] = [Table(("Ends at", "In", "Line"), rows)]
        blocks += [Paragraph(f"Marks: {marked}.")] if marks else []
        entries = {id: mark.entry for id, mark in marks.items()}
        return Page(blocks, lambda: {"lines": lines, "marks": entries})


class ShowStats(Query, words="stats", example="stats"):
    """Chart stability, regions and army by season, and show each player's luck."""

    def answer(self, history: History) -> Page:
        stats = Stats.of(history.walk(history.numbers(EntryRange(0, history.head))))
        return Page(stats.blocks(), stats.data)


COMMANDS = (Why, Diff, Lines, ShowStats)
