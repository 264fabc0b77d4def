"""Every live aggregate at one entry of the log."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from warlog.domain.core.english import spaced
from warlog.domain.core.events import Aggregate, Creation, Recorded, create
from warlog.domain.model.campaign.aspects import CampaignAspects
from warlog.domain.model.campaign.campaign import Campaign
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock
from warlog.domain.model.factions.faction import EMPIRE, Faction, Role
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Mission
from warlog.domain.model.missions.quests import Quests
from warlog.domain.model.regions.region import Region
from warlog.domain.model.story.person import Person
from warlog.domain.model.story.thread import Thread
from warlog.domain.model.stronghold.stronghold import STRONGHOLD, Stronghold
from warlog.domain.model.stronghold.treasury import Treasury
from warlog.domain.model.threats.autarch import Autarch

A = TypeVar("A", bound=Aggregate)


class World:
    """The state of a campaign. It is built by replaying events, or from a checkpoint."""

    campaign: Campaign
    stronghold: Stronghold
    treasury: Treasury
    aspects: CampaignAspects
    autarch: Autarch
    quests: Quests

    def __init__(self, aggregates: Iterable[Aggregate] = ()) -> None:
        self.regions: dict[str, Region] = {}
        self.factions: dict[str, Faction] = {}
        self.heroes: dict[str, Hero] = {}
        self.people: dict[str, Person] = {}
        self.threads: dict[str, Thread] = {}
        self.mission: Mission | None = None
        self.encounter: Encounter | None = None
        self.departed: list[Aggregate] = []
        """What left the world in the latest entry, kept so that the entry can be told."""
        self._live: dict[str, Aggregate] = {}
        for aggregate in aggregates:
            self._admit(aggregate)

    def __iter__(self) -> Iterator[Aggregate]:
        return iter(self._live.values())

    @property
    def founded(self) -> bool:
        return bool(self._live)

    @property
    def complete(self) -> bool:
        """Whether it has all that founding a campaign makes."""
        has_one_of_each = all(hasattr(self, name) for name in World.__annotations__)
        return has_one_of_each and EMPIRE in self.factions

    @property
    def version(self) -> tuple[int, int]:
        """It changes with any event."""
        return len(self._live), sum(each.version for each in self._live.values())

    @property
    def empire(self) -> Faction:
        return self.factions[EMPIRE]

    @property
    def autarch_is_dead(self) -> bool:
        return THE_AUTARCH in (*self.empire.dead_leaders, *self.quests.slain)

    @property
    def powers(self) -> dict[str, Faction]:
        """The Empire and every minor faction, by id. The Resistance holds no land or army."""
        return {id: each for id, each in self.factions.items() if each.role is not Role.RESISTANCE}

    @property
    def minor_factions(self) -> list[Faction]:
        """Those that have not collapsed."""
        factions = self.factions.values()
        return [each for each in factions if each.role is Role.MINOR and not each.collapsed]

    @property
    def held(self) -> list[Region]:
        """The Stronghold's regions."""
        return [region for region in self.regions.values() if region.owner == STRONGHOLD]

    def has_fallen(self, block: StatBlock) -> bool:
        """Whether a leader or a named foe is among its faction's dead, or the slain."""
        if block.id in self.quests.slain:
            return True
        faction = self.factions.get(block.faction)
        return faction is not None and block.id in faction.dead_leaders

    def at(self, address: str) -> Aggregate:
        """A live aggregate, or one that has just departed."""
        if address in self._live:
            return self._live[address]
        return next(each for each in self.departed if each.address == address)

    def names(self) -> dict[str, str]:
        """Everything that can be spoken of by name, by id."""
        names = dict(self.encounter.names()) if self.encounter else {}
        for things in (self.regions, self.factions, self.heroes):
            names |= {id: thing.name for id, thing in things.items()}
        names[STRONGHOLD] = self.stronghold.name
        return names

    def name_of(self, id: str) -> str:
        """What anything is called. An id that nothing has is read as words."""
        if id == STRONGHOLD:
            return self.stronghold.name
        if named := self.heroes.get(id) or self.regions.get(id) or self.factions.get(id):
            return named.name
        for aggregate in (self.encounter, *self.departed, self.autarch, self.aspects):
            if aggregate is None:
                continue
            if name := aggregate.names().get(id):
                return name
        if named_in_the_story := self.people.get(id) or self.threads.get(id):
            return named_in_the_story.name
        return spaced(id).title()

    def create(self, id: str, event: Creation[A]) -> A:
        """Record an aggregate's first event, and take it in."""
        aggregate = create(id, event)
        self._admit(aggregate)
        return aggregate

    def dismiss(self, aggregate: Mission | Encounter) -> None:
        """Called by the rule that has just recorded its closing event."""
        self.departed.append(self._live.pop(aggregate.address))
        if isinstance(aggregate, Mission):
            self.mission = None
        else:
            self.encounter = None

    def replay(self, events: Iterable[Recorded]) -> None:
        """Fold in the events of one entry."""
        self.departed.clear()
        for recorded in events:
            self.apply(recorded)

    def apply(self, recorded: Recorded) -> None:
        """Fold in one stored event."""
        aggregate = recorded.mutate(self._live.get(recorded.originator_id))
        if recorded.originator_version == 1:
            self._admit(aggregate)
        elif recorded.event.closes:
            assert isinstance(aggregate, Mission | Encounter)
            self.dismiss(aggregate)

    def _admit(self, aggregate: Aggregate) -> None:
        self._live[aggregate.address] = aggregate
        match aggregate:
            case Region():
                self.regions[aggregate.id] = aggregate
            case Faction():
                self.factions[aggregate.id] = aggregate
            case Hero():
                self.heroes[aggregate.id] = aggregate
            case Person():
                self.people[aggregate.id] = aggregate
            case Thread():
                self.threads[aggregate.id] = aggregate
            case Encounter():
                self.encounter = aggregate
            case _:
                setattr(self, aggregate.kind, aggregate)
