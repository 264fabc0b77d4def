"""Opening an encounter, in a mission or standing alone."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, ClassVar, Self, TypeVar

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.events import Creation
from warlog.domain.core.names import find
from warlog.domain.core.values import Amount, Choice, Name
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.campaign.campaign import EncounterOpened, PreparationDropped, Remarked
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Stakes
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer, Rolling

E = TypeVar("E", bound=Encounter)

DEFAULT_DIFFICULTY = 4
_GIVEN_BY_A_MISSION = ("title", "difficulty", "against", "region", "before")


class Role(Choice):
    """Which side of an attack the Stronghold is on."""

    ATTACKER = "attacker"
    DEFENDER = "defender"


OurRole = Annotated[
    Role | None, Option(Takes.VALUE, "The Stronghold's, if not the usual.", metavar="ROLE")
]


def attacks_as(role: Role | None) -> bool | None:
    """Whether the Stronghold attacks in this role. None if no role was given."""
    if role is None:
        return None
    return role is Role.ATTACKER


class Start(Rolling, GameCommand):
    """Open an encounter: a mission's conflict, or one that stands alone."""

    conflict: ClassVar[Conflict]
    """What it counts as when it stands alone."""
    for_any_conflict: ClassVar[bool] = False

    title: Annotated[Name | None, Option(Takes.TEXT, "What to call one that stands alone.")] = None
    difficulty: Annotated[
        Amount | None, Option(Takes.NUMBER, "For one that stands alone. Default 4.")
    ] = None
    against: Annotated[
        str | None, Option(Takes.FACTION, "The enemy, in one that stands alone.")
    ] = None
    region: Annotated[str | None, Option(Takes.REGION, "Where one stands alone.", flag="in")] = None

    @property
    def is_told_by_the_board(self) -> bool:
        """Each kind declares its own --quick."""
        return bool(getattr(self, "quick", False))

    @classmethod
    def place_in_next(cls) -> int:
        """A mission's own conflict is offered before those that could stand in for it."""
        return 1 if cls.for_any_conflict else 0

    @classmethod
    def why_not_start(cls, game: Game) -> str | None:
        """Why this kind cannot be the conflict of the mission that is under way."""
        mission = game.world.mission
        if mission is None:
            return None
        if game.campaign.step is not Step.MISSION:
            return "The heroes have not set out. Start the mission first."
        if mission.result:
            return "The mission's conflict has been played."
        if not cls.for_any_conflict and mission.brief.conflict is not cls.conflict:
            return f"This mission's conflict is {mission.brief.conflict}."
        return None

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return {} if game.world.mission and field in _GIVEN_BY_A_MISSION else None

    @contextmanager
    def as_prepared(self, game: Game, *, unless: bool) -> Iterator[Self]:
        """Itself with the mission's prepared file, which is used up. `unless` sets that aside."""
        campaign = game.campaign
        mission = game.world.mission
        preparation = campaign.preparation_for(mission.brief.plan) if mission else None
        if preparation is None or self.why_not_start(game):
            yield self
            return
        if unless or preparation.kind != self.words.split()[0]:
            unused = f"What was prepared for a bare `{preparation.kind} start` is not used."
            campaign.record(Remarked(text=unused))
            yield self
            return
        campaign.record(PreparationDropped(plan=preparation.plan, used=True))
        try:
            yield self.but(file=preparation.file)
        except (Refused, Unreadable) as error:
            raise Refused(
                f"It cannot start from what was prepared. {error.message}\n"
                "Prepare it again, use `mission prepare --discard`, or start with --quick."
            ) from None

    def cautions(self, game: Game) -> Iterator[str]:
        """What is allowed, but unusual for the difficulty, in the encounter that it has opened."""
        return iter(())

    def offered(self, game: Game, what: str) -> Offer:
        """This command as an offer to play `what`."""
        if game.world.mission:
            return Offer(self, f"Play {what}")
        return Offer(self, f"Play {what}, standing alone", asks=True)

    def stakes(self, game: Game, *, attacking: bool | None = None) -> Stakes:
        """The mission's, or else those typed. `attacking` overrules the Stronghold's usual role."""
        if reason := self.why_not_start(game):
            raise Refused(reason)
        mission = game.world.mission
        if mission is None:
            stakes = self._typed_stakes(game.world)
        elif self.title or self.against or self.region or self.difficulty is not None:
            raise Refused("The mission gives the title, difficulty, enemy and region.")
        else:
            stakes = mission.brief.stakes
        return stakes if attacking is None else stakes.but(attacking=attacking)

    def _typed_stakes(self, world: World) -> Stakes:
        kind = self.words.split()[0]
        return Stakes(
            title=self.title or kind.title(),
            conflict=self.conflict,
            difficulty=DEFAULT_DIFFICULTY if self.difficulty is None else self.difficulty,
            enemy=find(self.against, world.factions, "faction").id if self.against else "",
            region=find(self.region, world.regions, "region").id if self.region else "",
        )


def require_not_empty(file: str | None, flag: str) -> None:
    """An empty file is a mistake, and is not the same as none."""
    if file is not None and not file.strip():
        raise Unreadable(f"The file given to {flag} is empty.")


def open_encounter(game: Game, opened: Creation[E]) -> E:
    """Create it, under an id that counts the season's encounters: `y1-spring-2`."""
    campaign = game.campaign
    campaign.record(EncounterOpened())
    return game.world.create(f"{campaign.date}-{campaign.encounters}", opened)
