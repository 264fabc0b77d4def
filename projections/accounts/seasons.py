"""What happened in each season, in the order in which it happened."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from warlog.domain.core.events import Recorded
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.campaign.campaign import NoteMade, NoteRevealed
from warlog.domain.model.missions.mission import (
    Brief,
    MissionBrokenOff,
    MissionEnded,
    Seat,
)
from warlog.domain.model.story.person import PersonRevealed
from warlog.domain.model.story.subjects import without_links
from warlog.domain.model.story.thread import ThreadClosed
from warlog.projections.accounts.asides import Aside, aside_for
from warlog.projections.accounts.encounters import Accountant, EncounterAccount, accountant_for
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.ledger import UPKEEP, Ledger, is_kept
from warlog.projections.page import Quote


class Part(Enum):
    """A place in a season's story that is filled from its ledger."""

    UPKEEP = auto()


@dataclass
class MissionAccount:
    brief: Brief
    first_entry: int
    seats: tuple[Seat, ...] = ()
    items: list["Item"] = field(default_factory=list)
    ending: MissionEnded | MissionBrokenOff | None = None
    ledger: Ledger = field(default_factory=Ledger)
    """What changed while it was under way."""

    @property
    def success(self) -> bool | None:
        """None while it is under way, or if it was broken off."""
        return self.ending.success if isinstance(self.ending, MissionEnded) else None

    @property
    def encounters(self) -> list[EncounterAccount]:
        return [each for each in self.items if isinstance(each, EncounterAccount)]


Item = Quote | Aside | Part | MissionAccount | EncounterAccount


class Founding(NamedTuple):
    """What the realm began with."""

    players: tuple[str, ...]
    regions: int
    heroes: tuple[str, ...]
    """Those whom a set-up file brought."""


@dataclass
class SeasonAccount:
    date: Date
    first_entry: int
    last_entry: int = 0
    sessions: list[int] = field(default_factory=list)
    founding: Founding | None = None
    items: list[Item] = field(default_factory=list)
    ledger: Ledger = field(default_factory=Ledger)

    @property
    def missions(self) -> list[MissionAccount]:
        return [each for each in self.items if isinstance(each, MissionAccount)]

    @property
    def lone_encounters(self) -> list[EncounterAccount]:
        """Those that belong to no mission."""
        return [each for each in self.items if isinstance(each, EncounterAccount)]

    @property
    def encounters(self) -> list[EncounterAccount]:
        in_missions = [each for mission in self.missions for each in mission.encounters]
        return [*in_missions, *self.lone_encounters]

    @property
    def everything(self) -> list[Item]:
        """Its items, with each mission followed by its own."""
        flat: list[Item] = []
        for item in self.items:
            flat += [item, *item.items] if isinstance(item, MissionAccount) else [item]
        return flat


class Chronicler:
    """Sorts the entries of a line into accounts. A season that is returned to is told twice."""

    def __init__(self) -> None:
        self.seasons: list[SeasonAccount] = []
        self._mission: MissionAccount | None = None
        self._accountant: Accountant | None = None
        self._latest: EntryView | None = None

    def see(self, view: EntryView) -> None:
        self._latest = view
        if not view.events:
            return
        season = self._season_of(view)
        if view.is_founding:
            world = view.world
            heroes = tuple(hero.name for hero in world.heroes.values())
            season.founding = Founding(tuple(world.campaign.players), len(world.held), heroes)
            return
        self._follow_the_mission(view, season)
        self._follow_the_encounter(view)
        for recorded in view.events:
            self._take(view, recorded, season)

    def close(self) -> list[SeasonAccount]:
        """Call it while the world still stands at the last entry."""
        if self._accountant and self._latest:
            self._accountant.close(self._latest)
        return self.seasons

    @property
    def _items(self) -> list[Item]:
        """Where whatever happens now is told."""
        return self._mission.items if self._mission else self.seasons[-1].items

    def _season_of(self, view: EntryView) -> SeasonAccount:
        if not self.seasons or self.seasons[-1].date != view.moment.date:
            self.seasons.append(SeasonAccount(view.moment.date, view.number))
        season = self.seasons[-1]
        season.last_entry = view.number
        if view.session and view.session not in season.sessions:
            season.sessions.append(view.session)
        return season

    def _follow_the_mission(self, view: EntryView, season: SeasonAccount) -> None:
        if not view.moment.mission:
            self._mission = None
            return
        is_new = self._mission is None or self._mission.ending is not None
        has_changed = any(each.originator_id.startswith("mission/") for each in view.events)
        if not (is_new or has_changed):
            return
        mission = view.mission
        if self._mission is None or is_new:
            self._mission = MissionAccount(mission.brief, view.number)
            season.items.append(self._mission)
        self._mission.brief = mission.brief
        self._mission.seats = tuple(mission.seats.values())

    def _follow_the_encounter(self, view: EntryView) -> None:
        if not view.moment.encounter:
            return
        if self._accountant is None or self._accountant.account.address != view.moment.encounter:
            self._accountant = accountant_for(view)
            self._items.append(self._accountant.account)
        self._accountant.see(view)
        if self._accountant.account.over:
            self._accountant.close(view)
            self._accountant = None

    def _take(self, view: EntryView, recorded: Recorded, season: SeasonAccount) -> None:
        event = recorded.event
        if is_kept(event):
            season.ledger.facts.append(recorded)
            if self._mission:
                self._mission.ledger.facts.append(recorded)
        if isinstance(event, UPKEEP) and not self._mission and Part.UPKEEP not in season.items:
            season.items.append(Part.UPKEEP)
        if isinstance(event, MissionEnded | MissionBrokenOff) and self._mission:
            self._mission.ending = event
        if aside := aside_for(view, recorded):
            self._items.insert(self._place_for(view, recorded), aside)
        if isinstance(event, NoteMade):
            self._items.append(Quote(without_links(event.text), event.secret))
        elif isinstance(event, NoteRevealed):
            self._items.append(Quote(without_links(event.text)))
        elif isinstance(event, ThreadClosed) and event.how and aside:
            self._items.append(Quote(event.how, aside.secret))

    def _place_for(self, view: EntryView, recorded: Recorded) -> int:
        """Someone who comes to light by joining a fight is told of before it, not after."""
        address = view.moment.encounter
        is_in_the_fight = any(each.originator_id == address for each in view.events)
        if isinstance(recorded.event, PersonRevealed) and is_in_the_fight:
            for place, item in enumerate(self._items):
                if isinstance(item, EncounterAccount) and item.address == address:
                    return place
        return len(self._items)


def seasons_of(views: Iterable[EntryView]) -> list[SeasonAccount]:
    """The accounts of some entries of one line."""
    chronicler = Chronicler()
    for view in views:
        chronicler.see(view)
    return chronicler.close()
