"""Questions about the present: `show`, `next` and `list`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.when import entry_at
from warlog.application.requests import At, For, Query
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match
from warlog.domain.core.values import Choice
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.start_encounter import Start
from warlog.domain.steps import due, offers
from warlog.projections.audience import Audience
from warlog.projections.command_line import line_for
from warlog.projections.narration import Weight
from warlog.projections.page import Block, Dim, Heading, Page, Paragraph, Pasteable, Strong, Table
from warlog.projections.sheets import heroes, listings, mission, realm, stronghold, threats
from warlog.projections.sheets.dashboard import dashboard
from warlog.projections.state import state

if TYPE_CHECKING:
    from warlog.application.journal.history import History

SHEETS: dict[str, Callable[[Game], Iterable[Block]]] = {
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
        then = [Paragraph(Dim(f"As it was at entry {entry}."))] if entry != history.head else []
        blocks = self.part(history, game, entry) if self.what else dashboard(game)
        return Page(chain(then, blocks), lambda: {"entry": entry} | state(game.world))

    def part(self, history: History, game: Game, entry: int) -> Iterable[Block]:
        world = game.world
        parts = [(name, name) for name in (*SHEETS, "encounter")]
        id = match(self.what or "", [*parts, *world.names().items()], "part, hero or place")
        if id in SHEETS:
            return SHEETS[id](game)
        if hero := world.heroes.get(id):
            return heroes.sheet(game, hero)
        if region := world.regions.get(id):
            return chain(realm.region(game, region), self._history(history, id, entry))
        if faction := world.factions.get(id):
            return chain(realm.faction(game, faction), self._history(history, id, entry))
        return self._board(history, game, entry)

    def _board(self, history: History, game: Game, entry: int) -> Iterator[Block]:
        """With none running, the last is shown as it ended."""
        if game.world.encounter:
            return mission.board(game.world.encounter, game.world)
        addresses = (header.moment.encounter for header in history.backwards(entry))
        if not (latest := next(filter(None, addresses), None)):
            raise Refused("There has been no encounter yet.")
        ended = history.journal.aggregate(latest, entry)
        assert isinstance(ended, Encounter)
        return mission.board(self.audience.encounter(ended), game.world)

    def _history(self, history: History, id: str, entry: int) -> Iterator[Block]:
        story = history.story(history.numbers(EntryRange(0, entry)), self.audience)
        name = history.world_at(entry).name_of(id)
        rows = [
            (f"#{narrated.entry}", narrated.moment.date.label, line.text)
            for narrated in story
            if id in narrated.about
            for line in narrated.sentences
            if line.weight is Weight.NOTE
            or (name in line.text and line.weight is not Weight.DETAIL)
        ]
        if rows:
            yield Heading("History")
            yield Table((), rows)


class Next(Query, words="next", example="next"):
    """Say what is due, and every kind of play that would be accepted now."""

    def answer(self, history: History) -> Page:
        game = history.game()
        offered = list(offers(game))

        def data() -> dict[str, Any]:
            actions = [{"command": line_for(o.command), "summary": o.summary} for o in offered]
            return {"entry": history.head, "due": due(game.world), "actions": actions}

        return Page(self._blocks(game, offered), data)

    def _blocks(self, game: Game, offered: list[Offer]) -> Iterator[Block]:
        """Fights that stand alone are always open, and would bury the season's own play."""
        alone = [o for o in offered if isinstance(o.command, Start) and not game.world.mission]
        yield Paragraph(Strong(due(game.world)))
        shown = [offer for offer in offered if offer not in alone]
        yield Table((), [(Pasteable(line_for(each.command)), Dim(each.summary)) for each in shown])
        if kinds := dict.fromkeys(offer.command.words for offer in alone):
            yield Paragraph(Dim(f"An encounter can also stand alone: {either(kinds)}."))


class Listed(Choice):
    DEVELOPMENTS = "developments"
    UNITS = "units"
    REGIONS = "regions"
    MISSIONS = "missions"


class List(Query, words="list", example="list missions"):
    """List what there is, what it costs and what is within reach."""

    what: Annotated[Listed, Argument(Takes.SUBJECT, "Which list.")]

    def answer(self, history: History) -> Page:
        game = history.game()
        blocks, rows = {
            Listed.DEVELOPMENTS: (stronghold.developments, listings.developments),
            Listed.UNITS: (stronghold.units, listings.units),
            Listed.REGIONS: (realm.regions, listings.regions),
            Listed.MISSIONS: (realm.missions, listings.missions),
        }[self.what]
        return Page(blocks(game), lambda: {self.what.value: rows(game)})


COMMANDS = (Show, Next, List)
