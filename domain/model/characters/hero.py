"""A hero's sheet between missions."""

from __future__ import annotations

from typing import Self

from warlog.domain.core.events import Aggregate, Creation, Event, Part
from warlog.domain.core.names import slug
from warlog.domain.core.values import Choice, Value
from warlog.domain.model.fate.terms import Skill, Slot
from warlog.domain.model.fate.toughness import bonus_slots

MOST_ADVANCES = 3
HIGHEST_RANK = 99


class Trait(Choice):
    """The places for a hero's five aspects."""

    CONCEPT = "concept"
    TROUBLE = "trouble"
    LEGACY = "legacy"
    FOURTH = "fourth"
    FIFTH = "fifth"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        """The book calls the legacy a hero's Stronghold aspect."""
        is_the_books_word = slug(str(value)) == "stronghold"
        return super()._missing_("legacy" if is_the_books_word else value)


class Status(Choice):
    FREE = "free"
    CAPTIVE = "captive"
    DEAD = "dead"


class Pull(Choice):
    """Whether a tie brings fortune or misfortune."""

    HELPFUL = "helpful"
    HINDERING = "hindering"


class Tie(Value):
    """A relationship, or one half of an asset's pair: fortune or misfortune on one skill."""

    pull: Pull
    skill: Skill
    text: str
    other: str = ""


class Asset(Value):
    """A companion or an item, with a helpful and a hindering tie for each of its pairs."""

    name: str
    ties: tuple[Tie, ...] = ()


class Captivity(Value):
    """Who holds a captive."""

    captor: str = ""
    """A faction, or nothing."""
    difficulty: int = 0
    """Of a prison break, where the captor is no faction."""


class HeldStunt(Value):
    """A stunt on a hero's sheet."""

    id: str
    name: str
    source: str
    """The pick that paid for it, or nothing if it was given."""


class Consequence(Part):
    """A lasting hurt, and how far it has healed."""

    text: str
    healed: int = 0
    claimable: int = 0
    """How many of the hero's waiting recovery steps were credited while they had it."""


class Hero(Aggregate, kind="hero"):
    """One of the Stronghold's heroes. In a fight, a `Character` stands for them."""

    name: str
    veteran: bool = False
    link: str = ""
    """The Stronghold aspect that they stand for."""
    skills: dict[Skill, int] = {}
    advances: dict[Skill, int] = {}
    aspects: dict[Trait, str] = {}
    relationships: dict[Pull, Tie] = {}
    asset: Asset | None = None
    stunts: list[HeldStunt] = []
    consequences: dict[Slot, Consequence] = {}
    status: Status = Status.FREE
    captivity: Captivity | None = None
    retired: bool = False
    """Whether the table has put them aside. It is no status, since a captive stays in prison."""
    bound_to: str = ""
    """The region that they draw mana from."""
    thrall: str = ""
    """The dead hero or leader whom they have raised."""
    peak: Skill | None = None
    """The skill whose list the starting stunt comes from."""
    mastered: list[tuple[Skill, int]] = []
    """Each raise that earned a stunt."""
    waiting_advances: int = 0
    last_mission: int = 0
    lost_seasons: list[int] = []
    """Seasons since the last mission that were not downtime."""
    busy_in: int = 0
    """The last season that they spent on a prison break or a binding."""
    break_tried_in: int = 0

    def rank(self, skill: Skill) -> int:
        return self.skills.get(skill, 0)

    def has_stunt(self, id: str) -> bool:
        return any(stunt.id == id for stunt in self.stunts)

    @property
    def is_active(self) -> bool:
        """Whether they are still played: neither dead nor retired."""
        return self.status is not Status.DEAD and not self.retired

    @property
    def slots(self) -> list[Slot]:
        """The places for their consequences."""
        return [Slot.MINOR, Slot.MAJOR, Slot.SEVERE, *bonus_slots(self.rank)]

    @property
    def waiting_steps(self) -> int:
        """The recovery steps that are credited, and that a consequence could still use."""
        credited = 0
        needed = 0
        for slot, consequence in self.consequences.items():
            if consequence.claimable:
                credited = max(credited, consequence.claimable)
                needed += slot.severity.steps_to_heal - consequence.healed
        return min(credited, needed)

    def downtime_before(self, season: int) -> int:
        """How many seasons they have rested since their last mission."""
        between = set(range(self.last_mission + 1, season))
        return len(between - set(self.lost_seasons))

    def mark_advance(self, skill: Skill, cause: str) -> None:
        """One more than the skill can hold is lost."""
        marked = self.advances.get(skill, 0)
        if marked < MOST_ADVANCES:
            self.record(AdvancesMarked(skill=skill, advances=marked + 1, cause=cause))


class HeroJoined(Creation[Hero], name="hero.joined"):
    name: str
    veteran: bool = False

    def create(self, id: str) -> Hero:
        return Hero(id=id, name=self.name, veteran=self.veteran)


class HeroDescribed(Event[Hero], name="hero.described"):
    name: str
    veteran: bool = False
    link: str = ""
    peak: Skill | None = None

    def apply(self, hero: Hero) -> None:
        hero.name = self.name
        hero.veteran = self.veteran
        hero.link = self.link
        hero.peak = self.peak


class HeroRenamed(Event[Hero], name="hero.renamed"):
    """For the story. The name itself changes with the hero's description."""

    was: str
    name: str


class SkillsPlaced(Event[Hero], name="hero.skills-placed"):
    ranks: tuple[tuple[Skill, int], ...]
    peak: Skill | None = None

    def apply(self, hero: Hero) -> None:
        placed = hero.skills | dict(self.ranks)
        hero.skills = {skill: rank for skill, rank in placed.items() if rank}
        hero.peak = self.peak


class SkillRaised(Event[Hero], name="hero.skill-raised"):
    skill: Skill
    rank: int

    def apply(self, hero: Hero) -> None:
        hero.skills[self.skill] = self.rank
        hero.advances.pop(self.skill, None)


class MasteryChanged(Event[Hero], name="hero.mastery-changed"):
    mastered: tuple[tuple[Skill, int], ...]

    def apply(self, hero: Hero) -> None:
        hero.mastered = list(self.mastered)


class AdvancesMarked(Event[Hero], name="hero.advances-marked"):
    skill: Skill
    advances: int
    cause: str

    def apply(self, hero: Hero) -> None:
        marked = hero.advances | {self.skill: self.advances}
        hero.advances = {skill: count for skill, count in marked.items() if count}


class AdvancesWaiting(Event[Hero], name="hero.advances-waiting"):
    waiting: int

    def apply(self, hero: Hero) -> None:
        hero.waiting_advances = self.waiting


class RestCredited(Event[Hero], name="hero.rest-credited"):
    """So many advances, and as many recovery steps, now wait to be placed."""

    seasons: int
    downtime: bool

    def apply(self, hero: Hero) -> None:
        hero.waiting_advances += self.seasons
        for consequence in hero.consequences.values():
            consequence.claimable += self.seasons


class SeasonsMarked(Event[Hero], name="hero.seasons-marked"):
    last_mission: int
    lost_seasons: tuple[int, ...] = ()
    busy_in: int = 0

    def apply(self, hero: Hero) -> None:
        hero.last_mission = self.last_mission
        hero.busy_in = self.busy_in
        hero.lost_seasons = list(self.lost_seasons)


class TraitWorded(Event[Hero], name="hero.trait-worded"):
    trait: Trait
    text: str

    def apply(self, hero: Hero) -> None:
        worded = hero.aspects | {self.trait: self.text}
        hero.aspects = {trait: text for trait, text in worded.items() if text}


class RelationshipFormed(Event[Hero], name="hero.relationship-formed"):
    tie: Tie

    def apply(self, hero: Hero) -> None:
        hero.relationships[self.tie.pull] = self.tie


class AssetChanged(Event[Hero], name="hero.asset-changed"):
    asset: Asset | None

    def apply(self, hero: Hero) -> None:
        hero.asset = self.asset


class StuntLearned(Event[Hero], name="hero.stunt-learned"):
    stunt: HeldStunt

    def apply(self, hero: Hero) -> None:
        hero.stunts.append(self.stunt)


class StuntStruck(Event[Hero], name="hero.stunt-struck"):
    stunt: HeldStunt

    def apply(self, hero: Hero) -> None:
        hero.stunts.remove(self.stunt)


class StuntRenamed(Event[Hero], name="hero.stunt-renamed"):
    was: HeldStunt
    name: str

    def apply(self, hero: Hero) -> None:
        hero.stunts[hero.stunts.index(self.was)] = self.was.but(name=self.name)


class BondChanged(Event[Hero], name="hero.bond-changed"):
    region: str

    def apply(self, hero: Hero) -> None:
        hero.bound_to = self.region


class ThrallRaised(Event[Hero], name="hero.thrall-raised"):
    thrall: str

    def apply(self, hero: Hero) -> None:
        hero.thrall = self.thrall


class HeroHurt(Event[Hero], name="hero.hurt"):
    slot: Slot
    text: str
    healed: int = 0
    claimable: int = 0

    def apply(self, hero: Hero) -> None:
        hurt = Consequence(text=self.text, healed=self.healed, claimable=self.claimable)
        hero.consequences[self.slot] = hurt


class RecoveryMade(Event[Hero], name="hero.recovery-made"):
    slot: Slot
    text: str
    cleared: bool
    step_was_open_to: tuple[Slot, ...] = ()

    def apply(self, hero: Hero) -> None:
        for slot in self.step_was_open_to:
            hero.consequences[slot].claimable -= 1
        hero.consequences[self.slot].healed += 1
        if self.cleared:
            del hero.consequences[self.slot]


class StatusChanged(Event[Hero], name="hero.status-changed"):
    status: Status
    cause: str
    captivity: Captivity | None = None

    def apply(self, hero: Hero) -> None:
        hero.status = self.status
        hero.captivity = self.captivity


class HeroRetired(Event[Hero], name="hero.retired"):
    retired: bool = True

    def apply(self, hero: Hero) -> None:
        hero.retired = self.retired


class BreakTried(Event[Hero], name="hero.break-tried"):
    season: int
    team: tuple[str, ...]
    draws: tuple[int, ...]
    modifiers: tuple[tuple[str, int], ...]
    total: int
    against: int

    def apply(self, hero: Hero) -> None:
        hero.break_tried_in = self.season
