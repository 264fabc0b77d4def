"""A battle or a whole engagement, and the fight that is being played within it."""

from __future__ import annotations

from enum import Enum, auto

from warlog.domain.core.events import Part
from warlog.domain.core.names import find
from warlog.domain.core.values import Value
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.blow import Blow, Opening
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.pieces.outcomes import Sequel
from warlog.domain.encounters.battle.pieces.terms import Hotspot, Kind, Terms
from warlog.domain.encounters.battle.pieces.zone import Zone
from warlog.domain.model.missions.encounter import Encounter

ROUNDS = 5
"""In an exchange, and so also the cards in a hand."""


def round_of_exchange(round: int) -> int:
    """The number from 1 to 5 of a round that is counted through all of a fight's exchanges."""
    return (round - 1) % ROUNDS + 1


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
    """Whose turn it is, and whether its snap and its action are still to be taken."""

    who: str
    snap: bool
    action: bool
    surprise: bool = False


class Sighting(Value):
    """A decoy that has been spotted, which its owner must give up or be revealed at."""

    who: str
    area: Area
    by: str


class Fight(Part):
    """The play for one hotspot, or for a sequel to it."""

    hotspot: str = ""
    plan: Terms = Terms()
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
    """Whether its pursuit is over too."""

    @property
    def infiltration(self) -> bool:
        """Whether it is a hunt for those who slipped out of an earlier fight unseen."""
        return self.quarry is not None and self.plan.kind is Kind.AMBUSH

    @property
    def allows_pursuit(self) -> bool:
        return not self.infiltration and self.plan.kind in (Kind.CLASH, Kind.AMBUSH)

    @property
    def hands_spent(self) -> bool:
        """Whether the last cards of this exchange have been played."""
        return self.rounds_left == 0

    @property
    def rounds_left(self) -> int:
        """Those of this exchange whose cards are still to be played."""
        return self.exchanges * ROUNDS - self.round

    @property
    def running(self) -> bool:
        """Whether it is being set up or played."""
        return not (self.ended or self.closed)

    @property
    def on_the_map(self) -> bool:
        """Whether play in the zone has begun, and not ended."""
        return self.running and self.begun and self.plan.kind.mapped


class Battle(Encounter, kind="battle"):
    """One fight or, in an engagement, several that share a roster."""

    hotspots: dict[str, Hotspot]
    holders: dict[str, Side | None] = {}
    """Of the hotspots that are settled."""
    roster: dict[str, Individual] = {}
    fight: Fight = Fight(closed=True)
    """The latest, which is closed between an engagement's fights."""
    sequels: list[Sequel] = []

    @property
    def engagement(self) -> bool:
        """Whether it turns on named hotspots, and is not a single battle."""
        return "" not in self.hotspots

    @property
    def terms(self) -> Terms:
        return self.fight.plan

    @property
    def zone(self) -> Zone:
        return self.terms.map

    @property
    def stage(self) -> Stage:
        fight = self.fight
        if fight.closed:
            return Stage.HOTSPOT if len(self.holders) < len(self.hotspots) else Stage.AFTERMATH
        if fight.ended:
            return Stage.PURSUIT
        if not fight.begun:
            return Stage.SET_UP
        if not self.terms.kind.mapped:
            return Stage.STRUGGLE
        if fight.blow:
            return Stage.COUNTERED if fight.blow.answered else Stage.DEFENCE
        if fight.openings:
            return Stage.STUNT
        if fight.spotted:
            return Stage.SPOTTED
        if fight.turn:
            return Stage.WATCH if self.acting.side is fight.unaware else Stage.TURN
        return Stage.DEAL if fight.hands_spent else Stage.CARDS

    @property
    def awaits_an_answer(self) -> bool:
        return self.stage in (Stage.WATCH, Stage.DEFENCE, Stage.COUNTERED, Stage.STUNT)

    @property
    def actor(self) -> str | None:
        return self.fight.turn.who if self.fight.turn else None

    @property
    def in_a_round(self) -> bool:
        """Whether someone is acting, or is still to act on the cards that have been shown."""
        return bool(self.fight.turn) or any(self.roster[id].places for id in self.fight.waiting)

    @property
    def turn(self) -> Turn:
        """For a stage in which it is someone's turn."""
        assert self.fight.turn is not None
        return self.fight.turn

    @property
    def acting(self) -> Individual:
        return self.roster[self.turn.who]

    @property
    def blow(self) -> Blow:
        """For a stage in which an attack is being answered."""
        assert self.fight.blow is not None
        return self.fight.blow

    @property
    def attacker(self) -> Individual:
        return self.roster[self.blow.attack.attacker]

    @property
    def defender(self) -> Individual:
        return self.roster[self.blow.attack.target]

    def find(self, typed: str) -> Individual:
        return find(typed, self.roster, "individual")

    def members(self, side: Side | None = None) -> list[Individual]:
        """Those who came to this fight, in roster order."""
        members = (self.roster[id] for id in self.fight.members)
        return [each for each in members if side is None or each.side is side]

    def fighting(self, side: Side | None = None) -> list[Individual]:
        """Those who still have a part in this fight, whether or not they are placed."""
        return [each for each in self.members(side) if each.fighting]

    def present(self, side: Side | None = None) -> list[Individual]:
        """Those in the zone, revealed or as decoys."""
        return [each for each in self.members(side) if each.places]

    def revealed(self, side: Side) -> list[tuple[Individual, Area]]:
        """Those of a side who stand in the open, each with its area."""
        return [(each, each.area) for each in self.members(side) if each.area]

    def screening(self, who: Individual) -> bool:
        """It lasts until the card after the tilted one is played."""
        return 0 < self.fight.round <= who.tilted

    def names(self) -> dict[str, str]:
        hotspots = {id: each.name for id, each in self.hotspots.items() if id}
        return hotspots | {id: each.name for id, each in self.roster.items()}

    def aliases(self) -> dict[str, str]:
        return {id: each.alias for id, each in self.roster.items() if each.alias}
