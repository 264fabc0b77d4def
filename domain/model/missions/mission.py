"""A mission, from the picking of its heroes to its result."""

from __future__ import annotations

from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.core.values import Choice, Value
from warlog.domain.model.campaign.mission_plan import MissionPlan
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.regions.region import Troops

ISSUES = 5
ISSUES_TO_WIN = 3


class Verdict(Choice):
    """How a conflict went for the Stronghold."""

    SUCCESS = "success"
    FAILURE = "failure"

    @classmethod
    def of(cls, success: bool) -> Verdict:
        return cls.SUCCESS if success else cls.FAILURE


class Stakes(Value):
    """What a fight is over, whether or not it belongs to a mission."""

    title: str
    conflict: Conflict
    difficulty: int
    enemy: str = ""
    """The faction on the other side, if any."""
    region: str = ""
    """The region fought over, if any."""
    attacking: bool = True
    """Whether the Stronghold is the attacker."""


class Brief(Stakes):
    """A legal plan with all that follows from its target."""

    plan: MissionPlan

    @property
    def stakes(self) -> Stakes:
        return Stakes(**{name: getattr(self, name) for name in Stakes.model_fields})


class Seat(Value):
    """A player's hero, and what the two set out with."""

    hero: str
    player: str
    fate_points: int
    mana: int = 0


class Result(Value):
    """How a conflict went, whether it was played here or typed in."""

    success: bool
    casualties: tuple[Troops, ...] = ()
    captured: tuple[str, ...] = ()
    excused: tuple[str, ...] = ()
    """Captives who cannot be traced to the Stronghold."""
    killed: tuple[str, ...] = ()
    issues: int | None = None
    unresolved: tuple[str, ...] = ()
    pledged: tuple[Troops, ...] = ()
    """Units that factions promise for the next step of the Severing."""
    pledgers: tuple[str, ...] = ()
    """The faction behind each issue of A Call to Arms, won or not, where it was played here."""
    rampart_fell: bool = False
    fielded: tuple[str, ...] | None = None
    """The kinds of the Stronghold's units that saw warfare, where that is known."""


class Mission(Aggregate, kind="mission"):
    """The season's mission, while it is under way."""

    brief: Brief
    seats: dict[str, Seat]
    """By the id of the hero."""
    party: tuple[Character, ...] = ()
    """The heroes as the challenge phase left them."""
    aspects: tuple[Aspect, ...] = ()
    completed: int | None = None
    """Challenges completed, once the challenge phase has been played here."""
    result: Result | None = None
    """The conflict's result, while it waits for a choice of the table's."""

    @property
    def title(self) -> str:
        return self.brief.title

    def names(self) -> dict[str, str]:
        return {self.id: self.brief.title}

    def restate(self, **changes: object) -> None:
        """Record a ruling. `changes` are fields of `MissionRuled`."""
        now = MissionRuled(
            brief=self.brief,
            seats=tuple(self.seats.values()),
            party=self.party,
            aspects=self.aspects,
            completed=self.completed,
        )
        self.record(now.but(**changes))


class PartyPicked(Creation[Mission], name="mission.party-picked"):
    brief: Brief
    seats: tuple[Seat, ...]

    def create(self, id: str) -> Mission:
        return Mission(id=id, brief=self.brief, seats={seat.hero: seat for seat in self.seats})


class MissionOpened(Event[Mission], name="mission.opened"):
    retrained: tuple[Seat, ...] = ()
    """Those whose mana has changed since they were picked."""

    def apply(self, mission: Mission) -> None:
        mission.seats |= {seat.hero: seat for seat in self.retrained}


def autarchs_bonus(heroes: int, completed: int) -> int:
    """Her extra fate points: one for each hero, for each challenge short of one a hero."""
    return heroes * max(0, heroes - completed)


class ChallengesPlayed(Event[Mission], name="mission.challenges-played"):
    completed: int
    party: tuple[Character, ...]
    aspects: tuple[Aspect, ...] = ()

    def apply(self, mission: Mission) -> None:
        mission.completed = self.completed
        mission.party = self.party
        mission.aspects = self.aspects


class MissionRuled(Event[Mission], name="mission.ruled"):
    """All that the table can correct of a mission, as it stands after the ruling."""

    brief: Brief
    seats: tuple[Seat, ...]
    party: tuple[Character, ...] = ()
    aspects: tuple[Aspect, ...] = ()
    completed: int | None = None

    def apply(self, mission: Mission) -> None:
        mission.brief = self.brief
        mission.seats = {seat.hero: seat for seat in self.seats}
        mission.party = self.party
        mission.aspects = self.aspects
        mission.completed = self.completed


class ConflictDecided(Event[Mission], name="mission.conflict-decided"):
    result: Result
    attacking: bool

    def apply(self, mission: Mission) -> None:
        mission.result = self.result
        mission.brief = mission.brief.but(attacking=self.attacking)


class MissionEnded(Event[Mission], name="mission.ended"):
    title: str
    success: bool
    issues: int | None = None

    closes = True


class MissionBrokenOff(Event[Mission], name="mission.broken-off"):
    """The campaign ended under it, so it has no result."""

    title: str

    closes = True
