"""Opening and closing an encounter, in a mission or standing alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import Field, field_validator

from warlog.domain import encounters
from warlog.domain.campaign.campaign import EncounterOpened
from warlog.domain.campaign.ending import judge_campaign
from warlog.domain.characters.opposition import THE_AUTARCH
from warlog.domain.commands import Argument, Command, Offer, Option, Rolling
from warlog.domain.encounters.encounter import Encounter, EncounterEnded
from warlog.domain.errors import Refused, Unreadable
from warlog.domain.events import Creation
from warlog.domain.fate.terms import Conflict
from warlog.domain.game import Game
from warlog.domain.missions.aftermath import SLAIN, count_the_cost, settle_mission
from warlog.domain.missions.casualties import still_held
from warlog.domain.missions.mission import ConflictDecided, Result, Stakes, Verdict
from warlog.domain.missions.picks import Picks, needs_a_choice, read_picks
from warlog.domain.names import find
from warlog.domain.seasons.calendar import Step
from warlog.domain.values import Amount, Choice, Name

DEFAULT_DIFFICULTY = 4

E = TypeVar("E", bound=Encounter)


@dataclass(frozen=True)
class Rules:
    """How the season sees one kind of encounter. Each kind's `rules` module has one, `RULES`."""

    start: type["Start"]
    allows: Callable[[Any], Sequence[type[Command]]]
    """The commands that the encounter accepts now, the most sensible first."""
    due: Callable[[Any], str]
    """What it is waiting for, as a sentence."""
    wrap_up: Callable[[Game, Any, bool | None], Result]
    """Write back what outlasts it, given who won, and report the result."""


class Role(Choice):
    ATTACKER = "attacker"
    DEFENDER = "defender"


OurRole = Annotated[Role | None, Option("ROLE", "The Stronghold's, if not the usual.")]


def attacks_as(role: Role | None) -> bool | None:
    return role is Role.ATTACKER if role else None


def rules_of(kind: str) -> Rules:
    rules: Rules = encounters.load(kind).RULES
    return rules


def running(game: Game, kind: type[E]) -> E:
    encounter = game.world.encounter
    assert isinstance(encounter, kind), "a command runs only when its encounter allows it"
    return encounter


class Start(Rolling):
    """Open an encounter: a mission's conflict, or one that stands alone."""

    conflict: ClassVar[Conflict]
    """What it counts as when it stands alone."""
    for_any_conflict: ClassVar[bool] = False

    title: Annotated[Name | None, Option("TEXT", "What to call one that stands alone.")] = None
    difficulty: Annotated[Amount | None, Option("N", "For one that stands alone. Default 4.")] = (
        None
    )
    against: Annotated[str | None, Option("FACTION", "The enemy, in one that stands alone.")] = None
    region: Annotated[str | None, Option("REGION", "Where one stands alone.", flag="in")] = None

    @classmethod
    def place_in_next(cls) -> int:
        """A mission's own conflict is offered before those that could stand in for it."""
        return cls.for_any_conflict

    @classmethod
    def bar(cls, game: Game) -> str | None:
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

    def offered(self, game: Game, what: str) -> Offer:
        return Offer(self, f"Play {what}{'' if game.world.mission else ', standing alone'}")

    def stakes(self, game: Game, *, attacking: bool | None = None) -> Stakes:
        """`attacking` overrules the usual role of the Stronghold."""
        if reason := self.bar(game):
            raise Refused(reason)
        world = game.world
        if world.mission is None:
            stakes = Stakes(
                title=self.title or self.words.split()[0].title(),
                conflict=self.conflict,
                difficulty=DEFAULT_DIFFICULTY if self.difficulty is None else self.difficulty,
                enemy=find(self.against, world.factions, "faction").id if self.against else "",
                region=find(self.region, world.regions, "region").id if self.region else "",
            )
        elif self.title or self.against or self.region or self.difficulty is not None:
            raise Refused("The mission gives the title, difficulty, enemy and region.")
        else:
            stakes = world.mission.brief.stakes
        return stakes if attacking is None else stakes.but(attacking=attacking)


def refuse_if_empty(file: str | None, flag: str) -> None:
    if file is not None and not file.strip():
        raise Unreadable(f"The file given to {flag} is empty.")


def open_encounter(game: Game, opened: Creation[E]) -> E:
    campaign = game.campaign
    campaign.record(EncounterOpened())
    return game.world.create(f"{campaign.date}-{campaign.encounters}", opened)


def close(game: Game, won: bool | None, how: str) -> Result:
    """End the running encounter and report its result, leaving the mission as it is."""
    encounter = running(game, Encounter)
    result = rules_of(encounter.kind).wrap_up(game, encounter, won)
    result = result.but(casualties=still_held(game.world, result.casualties))
    encounter.record(EncounterEnded(won=won, how=how))
    game.world.dismiss(encounter)
    return result


def break_off(game: Game, success: bool) -> Result:
    return close(game, success, "The table settled the rest")


def conclude(game: Game, won: bool | None, how: str) -> None:
    """End the running encounter, and let its result flow into the campaign in this same entry."""
    stakes = running(game, Encounter).stakes
    result, mission = close(game, won, how), game.world.mission
    if mission is None:
        count_the_cost(game, stakes, result)
        if THE_AUTARCH in result.killed:
            judge_campaign(game, SLAIN)
        return
    mission.record(ConflictDecided(result=result, attacking=stakes.attacking))
    if not needs_a_choice(game, mission, result.success):
        settle_mission(game, mission, result, read_picks(game, mission, result.success, Picks()))


class End(Rolling):
    """Break the encounter off with the result that the table gives it."""

    needs_a_verdict: ClassVar[bool] = True

    verdict: Annotated[
        Verdict | None,
        Argument("RESULT", "How it went for the Stronghold's side."),
        Field(validate_default=True),
    ] = None

    @field_validator("verdict")
    @classmethod
    def _given_if_needed(cls, verdict: Verdict | None) -> Verdict | None:
        if verdict is None and cls.needs_a_verdict:
            raise Unreadable("say how it went, with success or failure")
        return verdict

    def run(self, game: Game) -> None:
        conclude(game, self.verdict is Verdict.SUCCESS, "The table settled the rest")

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for verdict in Verdict:
            yield Offer(cls(verdict=verdict), f"Settle the rest at the table, as a {verdict}")
