"""`why`: how a figure came to be what it is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.journal.when import entry_at
from warlog.application.requests import At, For, Query
from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import signed
from warlog.domain.core.names import slug
from warlog.domain.model.entries import Entry
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.assignment import built_shorthand
from warlog.domain.rules.figures.paths import Place
from warlog.domain.rules.figures.running import any_place_at, is_running
from warlog.projections import changes
from warlog.projections.audience import Audience
from warlog.projections.narration import FigureChange
from warlog.projections.page import Block, Page, Paragraph, Strong, Table, by_sign

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class Why(Query, words="why", example="why stability"):
    """Trace a figure to the entries that made it."""

    open_to = Opening(Giver.ANY_PLAYER, "figure at audience")

    figure: Annotated[
        str, Argument(Takes.FIGURE, "Any key that `set` takes, such as units.militia.")
    ]
    at: At = None
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        entry = entry_at(history, self.at, self.audience)
        game = history.game(entry, self.audience)
        place = self._place(game)
        entries = history.entries(history.line_to(entry))
        steps = list(self.audience.changes(self._trace(game.world, place, entries)))

        def data() -> dict[str, Any]:
            return {
                "figure": str(place),
                "value": place.read(game.world),
                "steps": [_step_data(step) for step in steps],
            }

        return Page(_blocks(game.world, place, steps), data)

    def _trace(
        self, world: World, place: Place, entries: Iterable[Entry]
    ) -> Iterator[FigureChange]:
        if not is_running(place):
            return changes.trace(place, entries, self.audience)
        holder = world.mission if place.path[0] == "mission" else world.encounter
        assert holder is not None, "a running figure is found only while it runs"
        return changes.trace_running(place, entries, holder.address, self.audience)

    def _place(self, game: Game) -> Place:
        """A region's name alone means its owner, and a faction's its disposition."""
        id = slug(self.figure)
        if id in game.world.regions:
            key = f"owner.{self.figure}"
        elif any(faction.id == id for faction in game.world.minor_factions):
            key = f"disposition.{self.figure}"
        elif "." in self.figure:
            key = self.figure
        else:
            key = ".".join(self.figure.split())
        # `set` writes a short key out together with its value, and here any value will do.
        if assignment := built_shorthand(key, "yes"):
            key = assignment[0]
        return any_place_at(game, key.split("."))


def _blocks(world: World, place: Place, steps: list[FigureChange]) -> Iterator[Block]:
    value = place.read(world)
    is_plural = is_running(place) and place.words.endswith("s")
    is_a_count = place.figure.name in ("advances", "waiting_advances")
    verb = ":" if is_plural or is_a_count or isinstance(value, bool | list | dict) else " is"
    spoken = changes.spoken(place, value, world)
    yield Paragraph(Strong(f"{changes.title(place, world)}{verb} {spoken}."))
    if steps:
        yield Table((), [_step_row(world, place, step) for step in steps])
    else:
        yield Paragraph("Nothing has changed it.")


def _step_row(world: World, place: Place, step: FigureChange) -> tuple[str, ...]:
    if step.by:
        change = by_sign(signed(step.by), step.by)
    else:
        change = changes.spoken(place, step.after, world)
    cause = f"{step.cause}: {step.why}" if step.why else step.cause
    return f"#{step.entry}", step.moment.date.label, change, cause


def _step_data(step: FigureChange) -> dict[str, Any]:
    data = {
        "entry": step.entry,
        "season": str(step.moment.date),
        "change": step.by,
        "value": step.after,
        "cause": step.cause,
    }
    if step.why:
        data["why"] = step.why
    return data


COMMANDS = (Why,)
