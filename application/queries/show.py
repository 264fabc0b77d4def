"""`show`: the dashboard, or one part of the campaign in detail."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Annotated

from warlog.application.journal.when import entry_at
from warlog.application.requests import At, For, Query
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.names import match
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.projections.audience import Audience
from warlog.projections.narration import NarratedEntry, Weight
from warlog.projections.page import Block, Dim, Heading, Page, Paragraph, Table
from warlog.projections.sheets import heroes, mission, realm, stronghold, threats
from warlog.projections.sheets.dashboard import dashboard
from warlog.projections.state import state

if TYPE_CHECKING:
    from warlog.application.journal.history import History


_SHEETS: dict[str, Callable[[Game], Iterable[Block]]] = {
    "stronghold": stronghold.stronghold,
    "pool": stronghold.pool,
    "army": stronghold.units,
    "units": stronghold.units,
    "developments": stronghold.developments,
    "regions": realm.regions,
    "factions": realm.factions,
    "heroes": heroes.roster,
    "threats": threats.threats,
    "schemes": threats.threats,
    "aspects": threats.aspects,
    "mission": mission.mission,
}


class Show(Query, words="show", example="show echo-lake"):
    """Show the dashboard, or one part in detail.

    The parts are encounter, stronghold, pool, army, developments, regions, factions, heroes,
    threats, aspects and mission, and any hero, region or faction by name.
    """

    what: Annotated[str | None, Argument(Takes.SUBJECT, "A part, or a name.")] = None
    at: At = None
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        entry = entry_at(history, self.at, self.audience)
        game = history.game(entry, self.audience)
        blocks = self.part(history, game, entry) if self.what else dashboard(game)
        if entry != history.head:
            blocks = chain([Paragraph(Dim(f"As it was at entry {entry}."))], blocks)
        return Page(blocks, lambda: {"entry": entry} | state(game.world))

    def part(self, history: History, game: Game, entry: int) -> Iterable[Block]:
        """The sheet that `what` names, for the game as it stood at the entry."""
        world = game.world
        parts = [(name, name) for name in (*_SHEETS, "encounter")]
        id = match(self.what or "", [*parts, *world.names().items()], "part, hero or place")
        if id in _SHEETS:
            return _SHEETS[id](game)
        if hero := world.heroes.get(id):
            return heroes.sheet(game, hero)
        if region := world.regions.get(id):
            return chain(realm.region(game, region), self._chronicle(history, id, entry))
        if faction := world.factions.get(id):
            return chain(realm.faction(game, faction), self._chronicle(history, id, entry))
        return self._board(history, game, entry)

    def _board(self, history: History, game: Game, entry: int) -> Iterator[Block]:
        """With none running, the last is shown as it ended."""
        if game.world.encounter:
            return mission.board(game.world.encounter, game.world)
        ended = history.journal.aggregate(history.latest_encounter(entry), entry)
        assert isinstance(ended, Encounter)
        return mission.board(self.audience.encounter(ended), game.world)

    def _chronicle(self, history: History, id: str, entry: int) -> Iterator[Block]:
        """What has been told of a region or a faction."""
        story = history.story(history.line_to(entry), self.audience)
        name = history.world_at(entry).name_of(id)
        rows = []
        for narrated in story:
            if id in narrated.about:
                for text in _mentions(narrated, name):
                    rows.append((f"#{narrated.entry}", narrated.moment.date.label, text))
        if rows:
            yield Heading("History")
            yield Table((), rows)


def _mentions(narrated: NarratedEntry, name: str) -> Iterator[str]:
    """An entry's notes, and those of its other sentences that hold the name and are no detail."""
    for sentence in narrated.sentences:
        is_named = name in sentence.text and sentence.weight is not Weight.DETAIL
        if is_named or sentence.weight is Weight.NOTE:
            yield sentence.text


COMMANDS = (Show,)
