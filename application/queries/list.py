"""`list`: what there is to build, muster, hold or attempt, and what the story holds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.journal.notes import notes_to
from warlog.application.journal.when import entry_at
from warlog.application.queries.sessions import list_of_sessions
from warlog.application.requests import At, For, Query
from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Amount, Choice
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.planning import targets_by_name
from warlog.projections.audience import Audience
from warlog.projections.page import Block, Page
from warlog.projections.sheets import listings, realm, story, stronghold
from warlog.projections.sheets.mission import missions_in_full
from warlog.projections.sheets.missions import Order, Search, every_mission, folded_missions
from warlog.projections.sheets.notes import all_notes

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class Listed(Choice):
    DEVELOPMENTS = "developments"
    UNITS = "units"
    REGIONS = "regions"
    MISSIONS = "missions"
    NPCS = "npcs"
    THREADS = "threads"
    NOTES = "notes"
    SESSIONS = "sessions"
    STUNTS = "stunts"
    FOES = "foes"


Sheet = Callable[[Game], Iterable[Block]]
Data = Callable[[Game], listings.Rows]

_OF_THE_GAME: dict[Listed, tuple[Sheet, Data]] = {
    Listed.DEVELOPMENTS: (stronghold.developments, listings.developments),
    Listed.UNITS: (stronghold.units, listings.units),
    Listed.REGIONS: (realm.regions, listings.regions),
    Listed.NPCS: (story.people, listings.people),
    Listed.THREADS: (story.threads, listings.threads),
}


class List(Query, words="list", example="list missions"):
    """List what there is, what it costs and what is within reach.

    The lists are developments, units, regions, missions, npcs, threads, notes, sessions, stunts
    and foes. Of the missions, only the easiest of each type are shown until an option asks for
    others.
    """

    open_to = Opening(
        Giver.ANY_PLAYER, "what about type conflict max_difficulty sort all full at audience"
    )

    what: Annotated[Listed, Argument(Takes.SUBJECT, "Which list.")]
    about: Annotated[
        str | None,
        Argument(Takes.TARGET, "Only missions about this faction, place or leader.", "NAME"),
    ] = None
    type: Annotated[
        tuple[MissionType, ...],
        Option(Takes.VALUE, "Only missions of this type.", "TYPE", commas=True),
    ] = ()
    conflict: Annotated[
        tuple[Conflict, ...], Option(Takes.CONFLICT, "Only missions decided so.", commas=True)
    ] = ()
    max_difficulty: Annotated[Amount | None, Option(Takes.NUMBER, "Only missions up to this.")] = (
        None
    )
    sort: Annotated[Order | None, Option(Takes.VALUE, "The order of the missions.", "BY")] = None
    all: Annotated[bool, Switch("Every mission, with none folded away.")] = False
    full: Annotated[bool, Switch("Each mission's stakes, opposition and best heroes.")] = False
    at: At = None
    audience: For = Audience.GM

    @classmethod
    def choices(
        cls, field: str, game: Game, given: Mapping[str, Any], history: History
    ) -> Mapping[str, str] | None:
        if field != "about":
            return None
        is_of_missions = given.get("what") == Listed.MISSIONS
        return targets_by_name(game, given.get("type", ())) if is_of_missions else {}

    def answer(self, history: History) -> Page:
        entry = entry_at(history, self.at, self.audience)
        game = history.game(entry, self.audience)
        if self.what is Listed.MISSIONS:
            return self._missions(game)
        if self._search != Search() or self.full:
            raise Unreadable("Only `list missions` takes a name, a filter, --sort or --full.")
        if self.what is Listed.NOTES:
            notes = notes_to(history.journal, history.labels, entry, self.audience)
            return Page(all_notes(game, notes), lambda: {"notes": [n.data(game) for n in notes]})
        if self.what is Listed.SESSIONS:
            return list_of_sessions(history, entry)
        sheet, data = _OF_THE_GAME.get(self.what) or _of_the_book(self.what)
        return Page(sheet(game), lambda: {self.what.value: data(game)})

    @property
    def _search(self) -> Search:
        return Search(self.about, self.type, self.conflict, self.max_difficulty, self.sort)

    def _missions(self, game: Game) -> Page:
        briefs = self._search.among(game)
        if self.full and briefs:
            blocks = missions_in_full(game, briefs)
        elif self.all or self._search != Search():
            blocks = every_mission(game, briefs)
        else:
            blocks = folded_missions(game, briefs)
        return Page(blocks, lambda: {"missions": listings.missions(game, briefs)})


def _of_the_book(what: Listed) -> tuple[Sheet, Data]:
    # Imported here, since they load the rules of the Fate fights.
    from warlog.projections.sheets.book import foes, stunts

    return (stunts.stunts, stunts.rows) if what is Listed.STUNTS else (foes.foes, foes.rows)


COMMANDS = (List,)
