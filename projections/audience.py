"""The one door through which anything reaches the players. Only what is listed here passes."""

from collections.abc import Iterable, Iterator

from warlog.domain.core.events import Aggregate
from warlog.domain.core.values import Choice
from warlog.domain.model.campaign.campaign import Campaign
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.world import World
from warlog.projections.narration import FigureChange, NarratedEntry

_OPEN_KINDS = (
    *("stronghold", "treasury", "aspects", "autarch", "quests"),
    *("region", "faction", "hero", "mission"),
)
_OPEN_IN_CAMPAIGN = (
    *("id", "players", "autarch_player", "options", "date", "step", "spotlight", "spotlit"),
    *("plan", "capital_fallen", "outcome", "discards"),
)


class Audience(Choice):
    PLAYERS = "players"
    GM = "gm"

    def world(self, world: World) -> World:
        if self is Audience.GM:
            return world
        return World(seen for aggregate in world if (seen := _face_up(aggregate)))

    def story(self, story: Iterable[NarratedEntry]) -> Iterator[NarratedEntry]:
        if self is Audience.GM:
            return iter(story)
        return (heard for heard in map(_aloud, story) if heard.sentences)

    def encounter(self, encounter: Encounter) -> Encounter:
        return encounter if self is Audience.GM else encounter.face_up()

    def steps(self, steps: Iterable[FigureChange]) -> Iterator[FigureChange]:
        if self is Audience.GM:
            return iter(steps)
        return (FigureChange(s.entry, s.moment, s.before, s.after, s.cause, why="") for s in steps)


def _face_up(aggregate: Aggregate) -> Aggregate | None:
    if isinstance(aggregate, Encounter):
        return aggregate.face_up()
    if isinstance(aggregate, Campaign):
        figures = {name: getattr(aggregate, name) for name in _OPEN_IN_CAMPAIGN}
        return Campaign(seed=0, pack="", **figures)
    return aggregate if aggregate.kind in _OPEN_KINDS else None


def _aloud(narrated: NarratedEntry) -> NarratedEntry:
    lines = tuple(line for line in narrated.sentences if not line.secret)
    return NarratedEntry(
        entry=narrated.entry,
        moment=narrated.moment,
        session=narrated.session,
        sentences=lines,
        rolls=tuple(roll for roll in narrated.rolls if not roll.secret),
        about=narrated.about if len(lines) == len(narrated.sentences) else frozenset(),
        names=frozenset(
            name for name in narrated.names if any(name in line.text for line in lines)
        ),
        mission=narrated.mission,
        encounter=narrated.encounter,
        header=None,
    )
