"""An entry of the journal, and where in the campaign it falls."""

from __future__ import annotations

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from warlog.domain.core.events import Recorded
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.world import World

WARLOG = "(warlog)"
"""The author of the entries that warlog chose by itself."""


class Kind(StrEnum):
    """What an entry does to the journal."""

    ACTION = "action"
    """Play, a note or a correction. It has a parent and events."""
    MOVE = "move"
    """Undo, redo, goto, amend, rerun or merge. It moves the head."""
    LABEL = "label"
    """A mark, a word on a session, or a hidden note. It is on no line."""


class Moment(NamedTuple):
    """The season, mission, encounter, exchange and turn that an action belongs to."""

    season: int = 0
    mission: bool = False
    encounter: str = ""
    """Its address, such as `skirmish/y1-spring-1`."""
    exchange: int = 0
    turn: int = 0

    @classmethod
    def of(cls, world: World) -> Moment:
        if not world.founded:
            return cls()
        season = world.campaign.date.number
        in_mission = world.mission is not None
        encounter = world.encounter
        if encounter is None:
            return cls(season, in_mission)
        return cls(season, in_mission, encounter.address, encounter.exchange, encounter.turns)

    @staticmethod
    @lru_cache(maxsize=256)
    def parse(text: str) -> Moment:
        season, mission, encounter, exchange, turn = text.split(" ")
        return Moment(int(season), mission == "1", encounter, int(exchange), int(turn))

    def __str__(self) -> str:
        return f"{self.season} {self.mission:d} {self.encounter} {self.exchange} {self.turn}"

    @property
    def date(self) -> Date:
        return Date(self.season)

    @property
    def kind(self) -> str:
        """That of its encounter, if it has one."""
        kind, _, _ = self.encounter.partition("/")
        return kind

    def leading_to(self, after: Moment) -> Moment:
        """An action belongs to the moment before it, and to whatever it opens."""
        return self._replace(
            season=self.season or after.season,
            mission=self.mission or after.mission,
            encounter=self.encounter or after.encounter,
        )


class Header(NamedTuple):
    """An entry without its events, in the plain values that a row holds."""

    number: int
    kind: str
    parent: int
    """The head before this entry."""
    head: int
    """The head after it. An action is its own."""
    depth: int
    """How many actions the head's line holds."""
    origin: int
    """The action that a copy repeats, or that a label hides. One that an amendment put in is its
    own origin. Otherwise 0."""
    session: int
    """The session that an action was played in, or that is open after any other entry. Or 0."""
    time: str
    author: str
    place: str
    """Its `Moment`, as text."""
    command: str
    rolls: str

    @property
    def moment(self) -> Moment:
        return Moment.parse(self.place)

    @property
    def original(self) -> int:
        """The number of the entry that this one stands for: its origin, or its own."""
        return self.origin or self.number


class Scope(NamedTuple):
    """What a label applies to, where that is not the moment at which it was made."""

    session: int = 0
    after: int = 0
    last: int = 0
    """The actions after `after`, up to this one, belong to the session from now on."""
    void: bool = False
    """For a mark of another copy, whose name was taken when it was merged in."""


class Session(NamedTuple):
    """One evening's play."""

    number: int
    title: str
    date: str

    @property
    def heading(self) -> str:
        if self.title:
            return f"Session {self.number}: {self.title}"
        return f"Session {self.number}"


class Entry(NamedTuple):
    """One command as the journal keeps it."""

    header: Header
    events: tuple[Recorded, ...] = ()
