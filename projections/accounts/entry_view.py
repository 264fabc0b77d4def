"""One entry as one audience sees it, while a line is being folded."""

from collections.abc import Container
from functools import cached_property
from typing import Any

from warlog.domain.core.events import Recorded
from warlog.domain.model.entries import Entry
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Mission
from warlog.domain.model.world import World
from warlog.projections.audience import Audience
from warlog.projections.narration import Narrator, Sentence, sentences_of


class EntryView:
    """The world moves on with the next entry, so whatever is wanted of it must be taken now."""

    def __init__(
        self, entry: Entry, world: World, audience: Audience, hidden: Container[int] = ()
    ) -> None:
        """`world` has just taken the entry in. `hidden` are the notes made secret afterwards."""
        header = entry.header
        self.number = header.number
        self.moment = header.moment
        self.session = header.session
        self.is_founding = not header.parent
        self.events = tuple(audience.events(entry.events, world, header.original in hidden))
        """An open event may still hold a name that is hidden. Take names from `name`."""
        self._world = world
        self._audience = audience

    @cached_property
    def world(self) -> World:
        """As the entry left it. For players this is a copy, so ask only when it is needed."""
        return self._audience.world(self._world)

    @cached_property
    def encounter(self) -> Encounter:
        """The one that the entry belongs to, even if it has just ended."""
        encounter = self._world.at(self.moment.encounter)
        assert isinstance(encounter, Encounter)
        return self._audience.encounter(encounter)

    @property
    def mission(self) -> Mission:
        """The one that the entry belongs to, even if it has just ended."""
        mission = self._world.at(f"mission/{self.moment.date}")
        assert isinstance(mission, Mission)
        return self._audience.mission(mission)

    def name(self, id: str) -> str:
        """What the reader calls anything, which for a hidden enemy is an alias."""
        if self._audience is Audience.PLAYERS and self.moment.encounter:
            encounter = self._world.at(self.moment.encounter)
            if isinstance(encounter, Encounter) and id in encounter.aliases():
                return encounter.aliases()[id]
        return self._world.name_of(id)

    def told(self, recorded: Recorded) -> tuple[list[Sentence], set[str]]:
        """What the log says of an event, and the keys of those whom that concerns."""
        narrator = Narrator[Any](self._world, recorded.originator_id)
        sentences = sentences_of(recorded.event, narrator)
        return list(self._audience.sentences(sentences)), narrator.about
