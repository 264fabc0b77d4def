"""What an export is made from. It has already passed through its audience's door."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from warlog.domain.model.entries import Session
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.world import World
from warlog.projections.accounts.seasons import SeasonAccount
from warlog.projections.exports.detail import Detail
from warlog.projections.narration import NarratedEntry
from warlog.projections.stats import Stats


class Beat(NamedTuple):
    """One entry of an excerpt."""

    narrated: NarratedEntry
    world: Callable[[], World]
    """As that entry left it. Ask before taking the next beat."""
    lasting: bool
    """Whether it may have changed a lasting figure."""
    encounter: Callable[[], Encounter]
    """The one that the entry belongs to, if any, even if it has just ended. Ask as for `world`."""


@dataclass(frozen=True)
class Excerpt:
    """A range of entries. Each call of `beats`, `seasons` or `stats` reads the journal again."""

    title: str
    before: World
    game: Game
    """As the last entry left it."""
    sessions: Mapping[int, Session]
    beats: Callable[[], Iterator[Beat]]
    seasons: Callable[[], list[SeasonAccount]]
    stats: Callable[[], Stats]
    detail: Detail = Detail.STORY
    session: Session | None = None
    """The evening that it is, if it is exactly one."""
