"""`show`: the dashboard, or one part of the campaign in detail."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.journal.when import entry_at
from warlog.application.requests import At, For, Query
from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.errors import AmbiguousName, UnknownName
from warlog.domain.core.names import match
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.story.subjects import Subject
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.rules.story.subjects import every_subject, find_subject, in_the_world, namesakes
from warlog.projections.audience import Audience
from warlog.projections.page import Block, Dim, Page, Paragraph
from warlog.projections.sheets import heroes, mission, realm, stronghold, threats
from warlog.projections.sheets.dashboard import dashboard

if TYPE_CHECKING:
    from warlog.application.journal.history import History


_ENCOUNTER = "encounter"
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
    """Show the dashboard, one part in detail, or the page of anything with a name.

    The parts are encounter, stronghold, pool, army, developments, regions, factions, heroes,
    threats, aspects and mission. A name may be that of a hero, person, leader, foe, faction,
    region, thread, stunt, spell, development, unit, quest, scheme or session. KIND:NAME picks
    among namesakes.
    """

    open_to = Opening(Giver.ANY_PLAYER, "what at audience")

    what: Annotated[str | None, Argument(Takes.SUBJECT, "A part, or a name.")] = None
    at: At = None
    audience: For = Audience.GM

    @classmethod
    def choices(
        cls, field: str, game: Game, given: Mapping[str, Any], history: History
    ) -> Mapping[str, str] | None:
        if field != "what":
            return None
        parts = [_ENCOUNTER, *_SHEETS] if game.world.encounter else list(_SHEETS)
        pages = {each.key: f"{each.name} ({each.kind})" for each in every_subject(game)}
        return {part: part.capitalize() for part in parts} | pages

    def answer(self, history: History) -> Page:
        entry = entry_at(history, self.at, self.audience)
        game = history.game(entry, self.audience)
        meant = _part_or_subject(game, self.what) if self.what else None
        page = None
        if isinstance(meant, Subject):
            # Imported here, so that the dashboard need not load all that a page can hold.
            from warlog.application.story.pages import SubjectPage

            page = SubjectPage(history, game, meant, entry, self.audience)
            blocks: Iterable[Block] = page.blocks(self.what or "")
        elif meant == _ENCOUNTER:
            blocks = latest_board(history, game, entry, self.audience)
        else:
            blocks = _SHEETS[meant](game) if meant else dashboard(game)
        if entry != history.head:
            blocks = chain([Paragraph(Dim(f"As it was at entry {entry}."))], blocks)

        def data() -> dict[str, Any]:
            # Imported here, so that a person's `show` need not load the table of figures.
            from warlog.projections.state import state

            return {"entry": entry} | state(game.world) | ({"page": page.data()} if page else {})

        return Page(blocks, data)


def latest_board(history: History, game: Game, entry: int, audience: Audience) -> Iterator[Block]:
    """With no encounter running, the last is shown as it ended."""
    if game.world.encounter:
        return mission.board(game.world.encounter, game.world)
    ended = history.journal.aggregate(history.latest_encounter(entry), entry)
    assert isinstance(ended, Encounter)
    return mission.board(audience.encounter(ended), game.world)


def _part_or_subject(game: Game, typed: str) -> str | Subject:
    """The parts and the names in the world are sought first, so that `arm` stays the army."""
    parts = (*_SHEETS, _ENCOUNTER)
    spellings = [*((name, name) for name in parts), *game.world.names().items()]
    try:
        id = match(typed, spellings, "part, hero or place")
    except AmbiguousName:
        if subject := next(namesakes(game, typed), None):
            return subject
        raise
    except UnknownName:
        return find_subject(game, typed)
    return id if id in parts and id != STRONGHOLD else in_the_world(game, id)


COMMANDS = (Show,)
