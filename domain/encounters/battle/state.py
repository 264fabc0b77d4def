"""A battle or a whole engagement, and the fight that is being played within it."""

from __future__ import annotations

from enum import Enum, auto
from typing import Self

from warlog.domain.core.events import Creation, Event, Part
from warlog.domain.core.names import find
from warlog.domain.core.values import Value
from warlog.domain.encounters.battle.blow import Blow, Opening
from warlog.domain.encounters.battle.individual import Individual, Side
from warlog.domain.encounters.battle.plan import Hotspot, Kind, Plan, Sequel
from warlog.domain.encounters.battle.zone import Area, Zone
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Stakes

ROUNDS = 5


class Stage(Enum):
    """What the table is waiting for."""

    HOTSPOT = auto()
    SET_UP = auto()
    STRUGGLE = auto()
    DEAL = auto()
    CARDS = auto()
    TURN = auto()
    WATCH = auto()
    DEFENCE = auto()
    COUNTERED = auto()
    STUNT = auto()
    SPOTTED = auto()
    PURSUIT = auto()
    AFTERMATH = auto()


class Turn(Part):
    who: str
    snap: bool
    action: bool
    surprise: bool = False


class Sighting(Value):
    who: str
    area: Area
    by: str


class Fight(Part):
    hotspot: str = ""
    plan: Plan = Plan()
    members: list[str] = []
    quarry: Side | None = None
    """The side that fled here, when this is the sequel to another fight."""

    begun: bool = False
    unaware: Side | None = None
    sprung: bool = False
    """Whether anyone has been revealed."""
    exchanges: int = 0
    round: int = 0
    """Counted through all its exchanges."""
    order: list[str] = []
    waiting: list[str] = []
    turn: Turn | None = None
    blow: Blow | None = None
    openings: list[Opening] = []
    stunts_used: list[str] = []
    spotted: list[Sighting] = []
    pool: int = 0

    ended: bool = False
    winner: Side | None = None
    closed: bool = False

    @property
    def infiltration(self) -> bool:
        return self.quarry is not None and self.plan.kind is Kind.AMBUSH

    @property
    def allows_pursuit(self) -> bool:
        return not self.infiltration and self.plan.kind in (Kind.CLASH, Kind.AMBUSH)

    @property
    def round_of_exchange(self) -> int:
        return (self.round - 1) % ROUNDS + 1

    @property
    def hands_spent(self) -> bool:
        return self.round == self.exchanges * ROUNDS


class Battle(Encounter, kind="battle"):
    hotspots: dict[str, Hotspot]
    holders: dict[str, Side | None] = {}
    """Of the hotspots that are settled."""
    roster: dict[str, Individual] = {}
    fight: Fight = Fight(closed=True)
    """The latest, which is closed between an engagement's fights."""
    sequels: list[Sequel] = []

    @property
    def engagement(self) -> bool:
        return "" not in self.hotspots

    @property
    def zone(self) -> Zone:
        return self.fight.plan.map

    @property
    def stage(self) -> Stage:
        fight = self.fight
        if fight.closed:
            return Stage.HOTSPOT if len(self.holders) < len(self.hotspots) else Stage.AFTERMATH
        if fight.ended:
            return Stage.PURSUIT
        if not fight.begun:
            return Stage.SET_UP
        if not fight.plan.kind.mapped:
            return Stage.STRUGGLE
        if fight.blow:
            return Stage.COUNTERED if fight.blow.answered else Stage.DEFENCE
        if fight.openings:
            return Stage.STUNT
        if fight.spotted:
            return Stage.SPOTTED
        if fight.turn:
            return Stage.WATCH if self.roster[fight.turn.who].side is fight.unaware else Stage.TURN
        return Stage.DEAL if fight.hands_spent else Stage.CARDS

    @property
    def actor(self) -> str | None:
        return self.fight.turn.who if self.fight.turn else None

    @property
    def turn(self) -> Turn:
        assert self.fight.turn is not None
        return self.fight.turn

    @property
    def blow(self) -> Blow:
        assert self.fight.blow is not None
        return self.fight.blow

    @property
    def acting(self) -> Individual:
        return self.roster[self.turn.who]

    def find(self, typed: str) -> Individual:
        return find(typed, self.roster, "individual")

    def members(self, side: Side | None = None) -> list[Individual]:
        """Those who came to this fight, in roster order."""
        members = (self.roster[id] for id in self.fight.members)
        return [each for each in members if side in (None, each.side)]

    def present(self, side: Side | None = None) -> list[Individual]:
        """Those in the zone, revealed or as decoys."""
        return [each for each in self.members(side) if each.places]

    def revealed(self, side: Side) -> list[tuple[Individual, Area]]:
        return [(each, each.area) for each in self.members(side) if each.area]

    def screening(self, who: Individual) -> bool:
        return who.tilted >= self.fight.round > 0

    def names(self) -> dict[str, str]:
        spots = {id: each.name for id, each in self.hotspots.items() if id}
        return spots | {id: each.name for id, each in self.roster.items()}

    def face_up(self) -> Self:
        """No decoy is secretly the true one, so the enemy's hands are all that is face down."""
        seen = self.model_copy(deep=True)
        for each in seen.roster.values():
            if each.side is Side.ENEMY:
                each.hand = []
        return seen


class BattleOpened(Creation[Battle], name="battle.opened"):
    stakes: Stakes
    in_mission: bool = False
    hotspots: tuple[Hotspot, ...]

    def create(self, id: str) -> Battle:
        hotspots = {each.id: each for each in self.hotspots}
        return Battle(id=id, stakes=self.stakes, in_mission=self.in_mission, hotspots=hotspots)


class FightOpened(Event[Battle], name="battle.fight-opened"):
    hotspot: str = ""
    plan: Plan
    members: tuple[str, ...]
    quarry: Side | None = None

    def apply(self, battle: Battle) -> None:
        battle.fight = Fight(
            hotspot=self.hotspot, plan=self.plan, members=list(self.members), quarry=self.quarry
        )
        for id in self.members:
            was = battle.roster[id]
            waves = [*was.waves, battle.hotspots[self.hotspot].wave]
            battle.roster[id] = Individual(
                profile=was.profile, hits=was.hits, markers=was.markers, waves=waves
            )
