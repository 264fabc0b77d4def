"""The one door through which anything reaches the players. Only what is listed passes.

`strip.py` is the door. The lists that it goes by are in `lists/`.
"""

from collections.abc import Iterable, Iterator

from warlog.domain.core.events import Recorded
from warlog.domain.core.values import Choice
from warlog.domain.model.campaign.campaign import NoteMade
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Mission
from warlog.domain.model.world import World
from warlog.projections.narration import FigureChange, NarratedEntry, Sentence


class Audience(Choice):
    """Who is reading. Each method gives a thing as they may see it."""

    PLAYERS = "players"
    GM = "gm"

    # Every command loads this module and few need the lists, so `strip` is imported late.

    def world(self, world: World) -> World:
        if self is Audience.GM:
            return world
        from warlog.projections.audience.strip import strip_world

        return strip_world(world)

    def encounter(self, encounter: Encounter) -> Encounter:
        if self is Audience.GM:
            return encounter
        from warlog.projections.audience.strip import strip_aggregate

        return strip_aggregate(encounter)

    def mission(self, mission: Mission) -> Mission:
        if self is Audience.GM:
            return mission
        from warlog.projections.audience.strip import strip_aggregate

        return strip_aggregate(mission)

    def events(self, events: Iterable[Recorded], world: World, hidden: bool) -> Iterator[Recorded]:
        """Those of one entry. With `hidden`, its note was made secret afterwards."""
        if hidden:
            events = map(_as_secret, events)
        if self is Audience.GM:
            return iter(events)
        from warlog.projections.audience.strip import strip_events

        return strip_events(events, world)

    def story(self, story: Iterable[NarratedEntry]) -> Iterator[NarratedEntry]:
        if self is Audience.GM:
            return iter(story)
        from warlog.projections.audience.strip import strip_entry

        return (entry for entry in map(strip_entry, story) if entry.sentences)

    def sentences(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        if self is Audience.GM:
            return iter(sentences)
        from warlog.projections.audience.strip import strip_sentences

        return strip_sentences(sentences)

    def changes(self, changes: Iterable[FigureChange]) -> Iterator[FigureChange]:
        if self is Audience.GM:
            return iter(changes)
        from warlog.projections.audience.strip import strip_change

        return map(strip_change, changes)


def _as_secret(recorded: Recorded) -> Recorded:
    if not isinstance(recorded.event, NoteMade):
        return recorded
    return recorded._replace(event=recorded.event.but(secret=True))
