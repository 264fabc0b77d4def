"""Someone whom the table has made up, or what it has added to a leader or a named foe."""

from __future__ import annotations

from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Value
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.terms import Slot


class Profile(Value):
    """All that is known of a person."""

    name: str
    faction: str = ""
    region: str = ""
    """Where they are to be found."""
    aspects: tuple[str, ...] = ()
    tier: Tier = Tier.LEADER
    skills: Tally = Tally()
    stunts: tuple[str, ...] = ()
    consequences: tuple[tuple[Slot, str], ...] = ()
    dead: bool = False


class Person(Aggregate, kind="person"):
    """One who is `listed` has the id of a stat block, and the profile holds only what is added."""

    profile: Profile
    listed: bool = False
    secret: bool = False
    met_in: str = ""
    """The encounter in which they were a made-up foe when they became a person."""
    hurt_in: int | None = None
    """The number of the season of their latest consequence."""

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def is_secret(self) -> bool:
        return self.secret

    def rank(self, skill: str) -> int:
        return self.profile.skills[skill]

    def restate(self, cause: str = "", **changes: object) -> None:
        """Change some of the profile. Nothing is recorded if it stays the same."""
        profile = Profile.model_validate(dict(self.profile) | changes)
        if profile != self.profile:
            self.record(PersonChanged(was=self.profile, profile=profile, cause=cause))


class PersonMet(Creation[Person], name="person.met"):
    profile: Profile
    listed: bool = False
    secret: bool = False
    met_in: str = ""

    def create(self, id: str) -> Person:
        return Person(id=id, **dict(self))


class PersonChanged(Event[Person], name="person.changed"):
    was: Profile
    profile: Profile
    cause: str = ""

    def apply(self, person: Person) -> None:
        person.profile = self.profile


class PersonHurt(Event[Person], name="person.hurt"):
    """When they took a consequence. The consequence itself is a change to the profile."""

    season: int

    def apply(self, person: Person) -> None:
        person.hurt_in = self.season


class PersonRevealed(Event[Person], name="person.revealed"):
    secret: bool = False
    """True only when a correction hides them again."""

    def apply(self, person: Person) -> None:
        person.secret = self.secret
